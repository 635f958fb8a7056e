import type { Card } from '../cards/card.ts';
import type { Ranking } from '../cards/ranking.ts';

export const VARIANT_NAMES = [
  'holdem',
  'omaha',
  'five-card-draw',
  'stud',
  'omaha-hi-lo',
  'stud-hi-lo',
  'razz',
  'short-deck',
  'deuce-seven-single-draw',
  'deuce-seven-triple-draw',
  'badugi',
  'five-card-omaha',
  'five-card-omaha-hi-lo',
] as const;
export type VariantName = (typeof VARIANT_NAMES)[number];

export const LIMITS = ['no-limit', 'pot-limit', 'fixed-limit'] as const;
export type Limit = (typeof LIMITS)[number];

/** Cards are dealt or drawn, and then a round is bet. */
export interface Street {
  readonly name: string;
  readonly down?: number;
  readonly up?: number;
  readonly board?: number;
  readonly draw?: true;
  /** The size of a fixed-limit bet. */
  readonly bet: 'small' | 'big';
  /** An open pair lets any player make the big bet. */
  readonly bigBetOnOpenPair?: true;
}

interface Game {
  readonly name: VariantName;
  readonly title: string;
  readonly maxSeats: number;
  readonly deck: readonly Card[];
  readonly streets: readonly Street[];
  /** Each takes an equal part of every pot in which somebody has such a hand. The first always has one. */
  readonly rankings: readonly [Ranking, ...Ranking[]];
}

/** The button decides the order of play. */
export interface BlindGame extends Game {
  readonly forcedBets: 'blinds';
}

/** The up cards decide the order of play: the worst brings in, and later the best showing hand opens. */
export interface StudGame extends Game {
  readonly forcedBets: 'bring-in';
  readonly bringsIn: 'lowest' | 'highest';
}

export type Variant = BlindGame | StudGame;
