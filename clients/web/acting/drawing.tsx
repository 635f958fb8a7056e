import type { Card, Move, SeatView, TableView } from '../../sdk/index.ts';
import type { Discards } from '../felt/seat-cards.tsx';
import type { LiveTable } from '../session/live-table.ts';
import { words } from '../words/language.ts';
import { MoveButton } from './move-button.tsx';
import { useMoveKeys } from './use-move-keys.ts';

/** The cards picked for this turn's draw, or undefined when the turn is not one. */
export function discardsOf(
  { discards }: LiveTable,
  turn: NonNullable<TableView['you']>['turn'] | undefined,
): Discards | undefined {
  const choice = discards.value;
  if (!turn?.moves.some(({ type }) => type === 'draw')) return undefined;
  const picked = choice?.turnId === turn.id ? choice.cards : [];
  const toggle = (card: Card) => {
    discards.value = {
      turnId: turn.id,
      cards: picked.includes(card) ? picked.filter((other) => other !== card) : [...picked, card],
    };
  };
  return { picked, toggle };
}

interface DrawingProps {
  readonly own: SeatView;
  readonly discards: Discards;
  readonly play: (move: Move) => void;
}

export function Drawing({ own, discards: { picked, toggle }, play }: DrawingProps) {
  const { act } = words();
  const draw = () => play({ type: 'draw', discard: picked });
  useMoveKeys(
    { d: draw },
    Object.fromEntries(own.cards.map((card, index) => [index + 1, () => card && toggle(card)])),
  );
  return (
    <div class="turn-controls">
      <p class="prompt">{act.pickDiscards}</p>
      <div class="moves">
        <MoveButton tone="call" label={act.discard(picked.length)} shortcut="D" onClick={draw} />
      </div>
    </div>
  );
}
