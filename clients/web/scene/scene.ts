import type { Card } from '../../../domain/cards/card.ts';
import type { BestHand } from '../../../domain/protocol/play/table-view.ts';
import { sum } from '../../../domain/sum.ts';
import type { VariantName } from '../../../domain/variants/variant.ts';
import { VARIANTS } from '../../../domain/variants/variants.ts';
import type { HandSummary, SeatView } from '../../sdk/index.ts';

export type Award = HandSummary['awards'][number];

export interface SceneSeat
  extends Pick<
    SeatView,
    'seat' | 'playerId' | 'name' | 'stack' | 'bet' | 'status' | 'cards' | 'upCards' | 'lastAction' | 'bounty'
  > {
  readonly hasShown: boolean;
}

export interface Pot {
  readonly amount: number;
  readonly seats: readonly number[];
}

/** What lies on the felt at one moment. The live table and the replayer both draw one of these. */
export interface Scene {
  readonly variant: VariantName;
  readonly seatCount: number;
  readonly hand: number | null;

  readonly button: number | null;
  readonly seats: readonly SceneSeat[];
  readonly board: readonly Card[];
  readonly pots: readonly Pot[];
  /** The bets that have just been pushed into the pot, for their last journey. */
  readonly swept: readonly { readonly seat: number; readonly amount: number }[];
  readonly awards: readonly Award[];
}

export const NO_HAND = {
  hand: null,

  button: null,
  board: [],
  pots: [],
  swept: [],
  awards: [],
} as const;
export const NOT_DEALT = { bet: 0, cards: [], upCards: [], lastAction: null, hasShown: false } as const;

export function seatIn(scene: Scene, seat: number): SceneSeat | undefined {
  return scene.seats.find((taken) => taken.seat === seat);
}

export function priceIn({ seats }: { readonly seats: readonly { readonly bet: number }[] }): number {
  return Math.max(0, ...seats.map(({ bet }) => bet));
}

export function chipsInMiddle({
  pots,
  seats,
}: Pick<Scene, 'pots'> & { readonly seats: readonly { readonly bet: number }[] }): number {
  return sum(pots, ({ amount }) => amount) + sum(seats, ({ bet }) => bet);
}

export interface Win {
  readonly seat: SceneSeat;
  readonly amount: number;
  readonly half: Award['half'];
  readonly pots: readonly number[];
  /** Null for a pot that was won without showing. */
  readonly hand: Pick<BestHand, 'category' | 'cards'> | null;
}

/** What a seat has shown, as that half of a pot ranks it. */
export function handShown(scene: Scene, seat: number, half: Award['half']): Win['hand'] {
  const { cards = [], upCards = [], hasShown = false } = seatIn(scene, seat) ?? {};
  const ranking = VARIANTS[scene.variant].rankings[half === 'low' ? 1 : 0];
  return (
    (hasShown &&
      ranking?.best(
        [...cards, ...upCards].filter((card) => card !== null),
        scene.board,
      )) ||
    null
  );
}

/** One for each winner and half, whatever the number of pots. */
export function winsIn(scene: Scene): Win[] {
  return scene.seats.flatMap((seat) =>
    ([undefined, 'high', 'low'] as const).flatMap((half) => {
      const awards = scene.awards.filter((award) => award.seat === seat.seat && award.half === half);
      if (awards.length === 0) return [];
      return {
        seat,
        half,
        hand: handShown(scene, seat.seat, half),
        pots: awards.map(({ pot }) => pot),
        amount: sum(awards, ({ amount }) => amount),
      };
    }),
  );
}
