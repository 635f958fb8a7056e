import type { Card } from '../cards/card.ts';
import { at } from '../invariant.ts';
import { sum } from '../sum.ts';
import type { Variant } from '../variants/variant.ts';
import { equityOf } from './equity.ts';

/** The cards that everyone can see, once the hands are face up. */
export interface FaceUp {
  readonly hands: readonly (readonly Card[])[];
  /** One or two, as they stand. Stud has one, which is empty unless the last card is shared. */
  readonly boards: readonly (readonly Card[])[];
  /** The up cards of folded hands. */
  readonly dead: readonly Card[];
}

export interface Chance {
  /** Of a pot that all the hands contest: the mean of `boards`. */
  readonly share: number;
  readonly boards: readonly number[];
}

/**
 * Chances are worked out while a move is answered, so a sampled board weighs this many hands however many there are.
 * That is within two points heads-up, and about four at a full table.
 */
const HANDS_WEIGHED = 5000;

/** What a table shows for each hand after an all-in. The same cards always give the same figures. */
export function chancesOf(variant: Variant, { hands, boards, dead }: FaceUp): Chance[] {
  const haste = { samples: Math.ceil(HANDS_WEIGHED / hands.length), isHurried: true };
  const byBoard: number[][] = [];
  for (const board of boards) {
    const others = boards.flat().filter((card) => !board.includes(card));
    const known = board.join() === at(boards, 0).join() ? byBoard[0] : undefined;
    byBoard.push(known ?? equityOf(variant, hands, { board, dead: [...dead, ...others], ...haste }).shares);
  }
  return hands.map((_, hand) => {
    const shares = byBoard.map((each) => at(each, hand));
    return { share: sum(shares, (share) => share) / shares.length, boards: shares };
  });
}
