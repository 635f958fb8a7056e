import type { Card } from '../../../domain/cards/card.ts';
import type { Game } from '../../../domain/protocol/play/table-settings.ts';
import type { BestHand } from '../../../domain/protocol/play/table-view.ts';
import { sum } from '../../../domain/sum.ts';
import { VARIANTS } from '../../../domain/variants/variants.ts';
import type { HandSummary, SeatView } from '../../sdk/index.ts';

export type Award = HandSummary['awards'][number];

export interface SceneSeat
  extends Pick<
    SeatView,
    | 'seat'
    | 'playerId'
    | 'name'
    | 'stack'
    | 'bet'
    | 'status'
    | 'cards'
    | 'upCards'
    | 'lastAction'
    | 'bounty'
    | 'runsItTwice'
  > {
  readonly hasShown: boolean;
}

export interface Pot {
  readonly amount: number;
  readonly seats: readonly number[];
}

export interface Chance {
  readonly seat: number;
  /** Of the pot, from 0 to 1. */
  readonly share: number;
}

/** What lies on the felt at one moment. The live table and the replayer both draw one of these. */
export interface Scene extends Game {
  readonly seatCount: number;
  readonly hand: number | null;

  readonly button: number | null;
  readonly seats: readonly SceneSeat[];
  /** Whole boards, so two runs share their first cards. */
  readonly boards: readonly (readonly Card[])[];
  readonly isRunTwice: boolean;
  readonly isBombPot: boolean;
  readonly isShowdown: boolean;
  /** Those of an all-in, until the next card comes. */
  readonly chances: readonly Chance[];
  /** Those still to pay, which follow the first `potsPaid`. */
  readonly pots: readonly Pot[];
  readonly potsPaid: number;
  /** The bets that have just been pushed into the pot, for their last journey. */
  readonly swept: readonly { readonly seat: number; readonly amount: number }[];
  readonly awards: readonly Award[];
}

export const NO_HAND = {
  hand: null,

  button: null,
  boards: [[]],
  isRunTwice: false,
  isBombPot: false,
  isShowdown: false,
  chances: [],
  pots: [],
  potsPaid: 0,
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
  /** Undefined unless there was a showdown on two. */
  readonly board: number | undefined;
  readonly half: Award['half'];
  readonly pots: readonly number[];
  /** Null for a pot that was won without showing. */
  readonly hand: Pick<BestHand, 'category' | 'cards'> | null;
}

/** A hand that everyone else has folded to wins the whole pot, and not one board or the other. */
export function boardWon({ isShowdown, boards }: Scene, { board = 0 }: Pick<Award, 'board'>): Win['board'] {
  return isShowdown && boards.length > 1 ? board : undefined;
}

/** What a winner has shown, as that board and half of a pot rank it. */
export function handShown(scene: Scene, { seat, half, board = 0 }: Award): Win['hand'] {
  const { cards = [], upCards = [], hasShown = false } = seatIn(scene, seat) ?? {};
  const ranking = VARIANTS[scene.variant].rankings[half === 'low' ? 1 : 0];
  return (
    (hasShown &&
      ranking?.best(
        [...cards, ...upCards].filter((card) => card !== null),
        scene.boards[board] ?? [],
      )) ||
    null
  );
}

/** One for each winner, board and half, whatever the number of pots. The high half comes first. */
export function winsIn(scene: Scene): Win[] {
  const wins = scene.awards.flatMap((award): Win | [] => {
    const awards = scene.awards.filter(
      ({ seat, board, half }) => seat === award.seat && board === award.board && half === award.half,
    );
    const seat = seatIn(scene, award.seat);
    if (!seat || award !== awards[0]) return [];
    return {
      seat,
      board: boardWon(scene, award),
      half: award.half,
      hand: handShown(scene, award),
      pots: awards.map(({ pot }) => pot),
      amount: sum(awards, ({ amount }) => amount),
    };
  });
  return wins.sort((a, b) => Number(a.half === 'low') - Number(b.half === 'low'));
}

export function cardsThatWon(wins: readonly Win[]): ReadonlySet<Card> | undefined {
  const cards = wins.flatMap(({ hand }) => hand?.cards ?? []);
  return cards.length > 0 ? new Set(cards) : undefined;
}
