import { type Card, rankOf, suitOf } from './card.ts';
import { ALL_RANKS, acesLow, type RankSet } from './rank-set.ts';
import type { Ranking } from './ranking.ts';

/** Cards as the ranks held in each suit, a form in which a few bit operations find any poker hand. */
export type Holding = readonly [clubs: RankSet, diamonds: RankSet, hearts: RankSet, spades: RankSet];

/** Weaker than every hand. */
export const NO_HAND = -1;

/** A ranking that can weigh a hand without building it, for searches that try many and keep one. */
export interface SearchableRanking extends Ranking {
  /** The strength that `best` gives these cards, of which there are five at most, or `NO_HAND`. */
  strength(clubs: RankSet, diamonds: RankSet, hearts: RankSet, spades: RankSet): number;
}

export function holdingOf(cards: readonly Card[]): Holding {
  const suits: [RankSet, RankSet, RankSet, RankSet] = [0, 0, 0, 0];
  for (const card of cards) {
    const suit = suitOf(card);
    suits[suit] = (suits[suit] ?? 0) | aceHighRank(card);
  }
  return suits;
}

/** The second suit of a word, when cards are gathered in two words of two suits each. */
const SUIT_SHIFT = 16;

/** A card's bit in its word. */
export function bitOf(card: Card): number {
  return 1 << (rankOf(card) + SUIT_SHIFT * (suitOf(card) & 1));
}

/** All ones for a card of the second word, the hearts' and spades'. A mask spares a branch that cannot be predicted. */
export function majorMask(card: Card): number {
  return -(suitOf(card) >> 1);
}

export function weighWords(strength: SearchableRanking['strength'], minors: number, majors: number): number {
  return strength(minors & ALL_RANKS, minors >> SUIT_SHIFT, majors & ALL_RANKS, majors >> SUIT_SHIFT);
}

/** `strengthOf` for a ranking whose `strength` finds the best five of seven cards by itself. It allocates nothing. */
export function weighingAll(strength: SearchableRanking['strength']): Ranking['strengthOf'] {
  return (own, board) => {
    let minors = 0;
    let majors = 0;
    for (const card of own) {
      minors |= bitOf(card) & ~majorMask(card);
      majors |= bitOf(card) & majorMask(card);
    }
    for (const card of board) {
      minors |= bitOf(card) & ~majorMask(card);
      majors |= bitOf(card) & majorMask(card);
    }
    return weighWords(strength, minors, majors);
  };
}

export function aceHighRank(card: Card): RankSet {
  return 1 << rankOf(card);
}

export function aceLowRank(card: Card): RankSet {
  return acesLow(aceHighRank(card));
}

export function heldTwice(clubs: RankSet, diamonds: RankSet, hearts: RankSet, spades: RankSet): RankSet {
  return (clubs & diamonds) | (hearts & spades) | ((clubs | diamonds) & (hearts | spades));
}

export function heldThrice(clubs: RankSet, diamonds: RankSet, hearts: RankSet, spades: RankSet): RankSet {
  return (clubs & diamonds & (hearts | spades)) | (hearts & spades & (clubs | diamonds));
}
