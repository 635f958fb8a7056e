import { type GameName, gameOfLevel, gamesOf } from '../../../domain/contest/mix.ts';
import { at } from '../../../domain/invariant.ts';
import { hasBoard } from '../../../domain/variants/boards.ts';
import { VARIANTS } from '../../../domain/variants/variants.ts';
import type { TableView } from '../../sdk/index.ts';
import { gameAt } from '../scene/live-scene.ts';
import { classes } from '../ui/classes.ts';
import { gameLabel } from '../words/game-names.ts';
import { words } from '../words/language.ts';

type NextHand = NonNullable<TableView['nextHand']>;

const isSameGame = (one: GameName, other: Partial<GameName> | null) =>
  one.variant === other?.variant && one.limit === other.limit;

/**
 * At a table whose hands differ, what this one is, or between hands the next. It lies just above the controls,
 * which a phone scrolls to at each turn.
 */
export function GameStrip({ table }: { readonly table: TableView }) {
  const { settings, hand, lastHand, nextHand, status } = table;
  if (!nextHand) return null;
  const { formats } = words();
  const game = hand ? gameAt(table) : nextHand;
  const isBombPot = (hand ?? nextHand).bombPot === true;
  const boards = hand ? (hand.boards?.length ?? 1) : nextHand.boards;
  const isNewGame = settings.mix !== undefined && !isSameGame(game, lastHand);
  const isNews = (isNewGame || isBombPot) && status !== 'closed';
  const named = isNewGame ? formats.newGame(gameLabel(game)) : gameLabel(game);
  const title = [isBombPot && formats.bombPot, (settings.mix || !isBombPot) && named];
  const rules = [
    (isNewGame || !isBombPot) && formats.rules[game.variant],
    isBombPot && formats.bombPotRule(settings.bombPots?.ante ?? 0),
    isBombPot && boards > 1 && formats.twoBoardsRule,
  ];
  const number = hand?.number ?? table.nextDeck.hand;
  return (
    <section
      class={classes('game-strip', isNews && 'news', isNews && isBombPot && 'bomb')}
      aria-label={formats.present}
    >
      {/* A screen reader speaks an alert as it appears, so there is a new one for each hand that is news. */}
      <p key={isNews && number} role={isNews ? 'alert' : undefined}>
        <strong>{title.filter(Boolean).join(' · ')}</strong> <span>{rules.filter(Boolean).join(' ')}</span>
      </p>
      <p class={classes('ahead', !hand && 'between')}>
        {hand ? whatFollows(table, nextHand) : status !== 'closed' && formats.nextHand}
      </p>
    </section>
  );
}

/** The nearest change after the hand in play. */
function whatFollows(table: TableView, next: NextHand): string | undefined {
  const { formats, games } = words();
  const { settings, tournament } = table;
  const present = gameAt(table);
  const nameOf = (game: GameName) =>
    game.variant === present.variant ? gameLabel(game) : games[game.variant];
  if (next.bombPot) return formats.next(formats.bombPot);
  if (!isSameGame(next, present)) return formats.next(nameOf(next));
  if (tournament)
    return formats.nextLevel(nameOf(gameOfLevel(settings, { ...tournament, level: tournament.level + 1 })));
  const { game = 0, handsLeft = Infinity, handsToBombPot = Infinity } = next;
  if (handsToBombPot < handsLeft && hasBoard(VARIANTS[next.variant]))
    return formats.after(formats.bombPot, handsToBombPot + 1);
  const all = gamesOf(settings);
  return settings.mix && formats.after(nameOf(at(all, (game + 1) % all.length)), handsLeft + 1);
}
