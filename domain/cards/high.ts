import { FIVE_HIGH_WHEEL, highStrength, NINE_HIGH_WHEEL } from './high-strength.ts';
import { holdingOf, type SearchableRanking, weighingAll } from './holding.ts';
import { madeHand } from './made-hand.ts';
import type { RankSet } from './rank-set.ts';
import { FLUSH, FULL_HOUSE, kindOf, withKind } from './strength.ts';

export const high = highRanking(FIVE_HIGH_WHEEL, (strength) => strength);

/** Sixes to aces. A-6-7-8-9 is a straight, a flush beats a full house, and a straight still beats trips. */
export const shortDeckHigh = highRanking(NINE_HIGH_WHEEL, flushOverFullHouse);

/** Seven cards never hold both, so the swap changes who wins but not which five cards play. */
function flushOverFullHouse(strength: number): number {
  const kind = kindOf(strength);
  if (kind === FLUSH) return withKind(strength, FULL_HOUSE);
  if (kind === FULL_HOUSE) return withKind(strength, FLUSH);
  return strength;
}

function highRanking(wheel: RankSet, reorder: (strength: number) => number): SearchableRanking {
  const strength: SearchableRanking['strength'] = (clubs, diamonds, hearts, spades) =>
    reorder(highStrength(clubs, diamonds, hearts, spades, wheel));
  return {
    strength,
    strengthOf: weighingAll(strength),
    best(own, board) {
      const held = [...own, ...board];
      const strength = highStrength(...holdingOf(held), wheel);
      const { category, cards } = madeHand(strength, held, wheel);
      return { category, cards, strength: reorder(strength) };
    },
  };
}
