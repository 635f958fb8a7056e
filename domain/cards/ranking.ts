import type { Card } from './card.ts';

/** Stable codes, which clients put into words. */
export const HAND_CATEGORIES = [
  'high-card',
  'pair',
  'two-pair',
  'three-of-a-kind',
  'straight',
  'flush',
  'full-house',
  'four-of-a-kind',
  'straight-flush',
  'royal-flush',
  /** A lowball hand with nothing against it. A spoiled one is named for its pair, straight or flush. */
  'low',
  'one-card',
  'two-card',
  'three-card',
  'badugi',
] as const;

export type HandCategory = (typeof HAND_CATEGORIES)[number];

export interface RankedHand {
  readonly category: HandCategory;
  /** The cards that play, in the order that they are compared. */
  readonly cards: readonly Card[];
  /** Within one ranking the greater strength wins, in lowball too, and equal strengths tie. */
  readonly strength: number;
}

export interface Ranking {
  /**
   * The best hand in a player's cards and the board, or null if none qualifies. Fewer cards than a full
   * hand are ranked as they stand, with no straights or flushes, which serves early streets and stud's
   * showing hands.
   */
  best(own: readonly Card[], board: readonly Card[]): RankedHand | null;
  /** That hand's strength alone, or `NO_HAND`. It is all that a showdown needs. */
  strengthOf(own: readonly Card[], board: readonly Card[]): number;
}
