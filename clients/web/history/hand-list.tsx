import type { HandSummary } from '../../sdk/index.ts';
import { PlayingCard } from '../felt/playing-card.tsx';
import { moment } from '../words/format.ts';
import { words } from '../words/language.ts';
import { winnersOf } from '../words/namesakes.ts';

interface HandListProps {
  readonly linkTo: (hand: number) => string;
  readonly hands: readonly HandSummary[];
  readonly shown: number | undefined;
}

export function HandList({ linkTo, hands, shown }: HandListProps) {
  const { table, games, formats } = words();
  return (
    <ol>
      {hands.map((hand) => (
        <li key={hand.number}>
          <a class="past-hand" href={linkTo(hand.number)} aria-current={hand.number === shown}>
            <strong>{table.hand(hand.number)}</strong>
            <span class="hint">{moment(hand.startedAt)}</span>
            {(hand.variant || hand.bombPot) && (
              <span class="dealt-as">
                {[hand.variant && games[hand.variant], hand.bombPot && formats.bombPot]
                  .filter(Boolean)
                  .join(' · ')}
              </span>
            )}
            <span>{winnersOf(hand).join(', ')}</span>
            <MiniBoards hand={hand} />
          </a>
        </li>
      ))}
    </ol>
  );
}

export function MiniBoards({ hand: { board, boards = [board] } }: { readonly hand: HandSummary }) {
  return (
    <span class="mini-boards">
      {boards.map((cards, index) => (
        <span key={index} class="mini-board">
          {cards.map((card) => (
            <PlayingCard key={card} card={card} />
          ))}
        </span>
      ))}
    </span>
  );
}
