import type { Card } from '../../../domain/cards/card.ts';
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
  return (
    <ol>
      {hands.map((hand) => (
        <li key={hand.number}>
          <a class="past-hand" href={linkTo(hand.number)} aria-current={hand.number === shown}>
            <strong>{words().table.hand(hand.number)}</strong>
            <span class="hint">{moment(hand.startedAt)}</span>
            <span>{winnersOf(hand).join(', ')}</span>
            <MiniCards cards={hand.board} />
          </a>
        </li>
      ))}
    </ol>
  );
}

export function MiniCards({ cards }: { readonly cards: readonly Card[] }) {
  return (
    <span class="mini-board">
      {cards.map((card) => (
        <PlayingCard key={card} card={card} />
      ))}
    </span>
  );
}
