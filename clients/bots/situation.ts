import type { Card } from '../../domain/cards/card.ts';
import { invariant } from '../../domain/invariant.ts';
import { sum } from '../../domain/sum.ts';
import type { Variant } from '../../domain/variants/variant.ts';
import { VARIANTS } from '../../domain/variants/variants.ts';
import type { SeatView, TableView } from '../sdk/index.ts';

/** What a snapshot tells a player who is in a hand. */
export interface Situation {
  readonly variant: Variant;
  /** An index into the variant's streets. */
  readonly street: number;
  readonly me: SeatView;
  /** Those who still hold cards. */
  readonly opponents: readonly SeatView[];
  readonly boards: readonly (readonly Card[])[];
  /** Every card that has been seen in this hand, folded up cards included. */
  readonly seen: readonly Card[];
  /** With this round's bets, and without the part of them that this player's stack cannot match. */
  readonly pot: number;
}

export function visibleCards({ cards, upCards }: SeatView): Card[] {
  return [...cards.filter((card) => card !== null), ...upCards];
}

export function situationOf({ settings, seats, hand, you }: TableView): Situation {
  const me = seats.find(({ seat }) => seat === you?.seat);
  invariant(hand && me, 'a player who must act is seated in a hand');
  const variant = VARIANTS[hand.variant ?? settings.variant];
  const { boards = [hand.board] } = hand;
  const isLive = ({ cards, status, lastAction }: SeatView) =>
    cards.length > 0 && status !== 'folded' && lastAction?.type !== 'fold';
  return {
    variant,
    street: variant.streets.findIndex(({ name }) => name === hand.street),
    me,
    opponents: seats.filter((seat) => seat !== me && isLive(seat)),
    boards,
    seen: [...boards.flat(), ...seats.flatMap(visibleCards)],
    pot: sum(hand.pots, ({ amount }) => amount) + sum(seats, ({ bet }) => Math.min(bet, me.bet + me.stack)),
  };
}

export function drawsFrom({ streets }: Variant, street: number): number {
  return streets.slice(street).filter(({ draw }) => draw).length;
}
