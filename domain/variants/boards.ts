import { sum } from '../sum.ts';
import type { Variant } from './variant.ts';

/** How many cards a player ends with. */
export function handSizeOf({ streets }: Variant): number {
  return sum(streets, ({ down = 0, up = 0 }) => down + up);
}

export function boardSizeOf({ streets }: Variant): number {
  return sum(streets, ({ board = 0 }) => board);
}

/** Only such a game can have two boards, a second run or a bomb pot. */
export function hasBoard(variant: Variant): boolean {
  return boardSizeOf(variant) > 0;
}

/** The most players who can be dealt in beside so many boards, with a burn before each later street. */
export function maxSeatsWith(variant: Variant, boards: number): number {
  if (!hasBoard(variant)) return variant.maxSeats;
  const spare = variant.deck.length - boards * boardSizeOf(variant) - (variant.streets.length - 1);
  return Math.min(variant.maxSeats, Math.floor(spare / handSizeOf(variant)));
}
