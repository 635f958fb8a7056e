import type { Card } from './card.ts';
import { combinations } from './combinations.ts';
import { groupStrength, highStrength, NO_WHEEL } from './high-strength.ts';
import {
  aceLowRank,
  heldThrice,
  heldTwice,
  holdingOf,
  NO_HAND,
  type SearchableRanking,
  weighingAll,
} from './holding.ts';
import { groupedHand, type MadeHand, madeHand } from './made-hand.ts';
import { acesLow, lowest, NO_RANKS, only, type RankSet, sizeOf } from './rank-set.ts';
import type { RankedHand } from './ranking.ts';
import { HAND_SIZE, HIGH_CARD, inverted, packStrength } from './strength.ts';

/** Aces are low, straights and flushes are ignored, and pairs count against a hand. */
export const aceToFive = aceLowRanking(aceToFiveStrength);

/** As ace-to-five, but only five different ranks of eight or lower make a hand. */
export const eightOrBetter = aceLowRanking(eightOrBetterStrength);

/** The worst high hand wins. Aces are only high, so A-2-3-4-5 is no straight. */
export const deuceToSeven: SearchableRanking = {
  strength: deuceToSevenStrength,
  strengthOf: (own, board) => worstHighHand([...own, ...board]).strength,
  best(own, board) {
    const { cards, strength } = worstHighHand([...own, ...board]);
    return lowHand(madeHand(inverted(strength), cards, NO_WHEEL), strength);
  },
};

/** The lowest ranks may make a straight or a flush, so every five have to be tried. */
function worstHighHand(held: readonly Card[]): { cards: readonly Card[]; strength: number } {
  return combinations(held, HAND_SIZE)
    .map((cards) => ({ cards, strength: deuceToSevenStrength(...holdingOf(cards)) }))
    .reduce((best, next) => (next.strength > best.strength ? next : best));
}

/** A rank plays twice only when the different ranks have run out, and likewise a third and fourth time. */
function aceToFiveStrength(clubs: RankSet, diamonds: RankSet, hearts: RankSet, spades: RankSet): number {
  let wanted = HAND_SIZE;
  const ranks = lowest(acesLow(clubs | diamonds | hearts | spades), wanted);
  wanted -= sizeOf(ranks);
  const pairs = lowest(acesLow(heldTwice(clubs, diamonds, hearts, spades)), wanted);
  wanted -= sizeOf(pairs);
  const trips = lowest(acesLow(heldThrice(clubs, diamonds, hearts, spades)), wanted);
  wanted -= sizeOf(trips);
  const quads = lowest(acesLow(clubs & diamonds & hearts & spades), wanted);
  return inverted(groupStrength(ranks, pairs, trips, quads));
}

const BELOW_NINE: RankSet = acesLow(only('9')) - 1;

function eightOrBetterStrength(clubs: RankSet, diamonds: RankSet, hearts: RankSet, spades: RankSet): number {
  const ranks = acesLow(clubs | diamonds | hearts | spades) & BELOW_NINE;
  if (sizeOf(ranks) < HAND_SIZE) return NO_HAND;
  return inverted(packStrength(HIGH_CARD, NO_RANKS, lowest(ranks, HAND_SIZE)));
}

function deuceToSevenStrength(clubs: RankSet, diamonds: RankSet, hearts: RankSet, spades: RankSet): number {
  return inverted(highStrength(clubs, diamonds, hearts, spades, NO_WHEEL));
}

function aceLowRanking(strengthOf: SearchableRanking['strength']): SearchableRanking {
  return {
    strength: strengthOf,
    strengthOf: weighingAll(strengthOf),
    best(own, board) {
      const held = [...own, ...board];
      const strength = strengthOf(...holdingOf(held));
      if (strength === NO_HAND) return null;
      return lowHand(groupedHand(inverted(strength), held, aceLowRank), strength);
    },
  };
}

function lowHand({ category, cards }: MadeHand, strength: number): RankedHand {
  return { category: category === 'high-card' ? 'low' : category, cards, strength };
}
