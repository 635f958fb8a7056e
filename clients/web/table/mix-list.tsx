import { gamesOf } from '../../../domain/contest/mix.ts';
import { stakesLabel } from '../words/format.ts';
import { gameLabel } from '../words/game-names.ts';
import { words } from '../words/language.ts';

interface MixListProps {
  readonly settings: Parameters<typeof gamesOf>[0];
  /** Where it is, the stakes are the levels', and are not given here. */
  readonly isByLevel: boolean;
}

/** The games of a mix in order, each with its rules, and when one follows another. */
export function MixList({ settings, isByLevel }: MixListProps) {
  const { mix } = settings;
  if (!mix) return null;
  const { changes, rules } = words().formats;
  const handsEach = typeof mix === 'string' ? undefined : mix.handsEach;
  return (
    <div class="mix-list">
      <p>{isByLevel ? changes.byLevel : handsEach ? changes.byHands(handsEach) : changes.byRound}</p>
      <ol>
        {gamesOf(settings).map((game, index) => (
          <li key={index}>
            <strong>
              {gameLabel(game)}
              {!isByLevel && ` · ${stakesLabel(game.stakes, game.limit)}`}
            </strong>
            <p class="hint">{rules[game.variant]}</p>
          </li>
        ))}
      </ol>
    </div>
  );
}
