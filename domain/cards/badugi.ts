import { type Card, suitOf } from './card.ts';
import { combinations } from './combinations.ts';
import { aceLowRank, NO_HAND } from './holding.ts';
import { ALL_RANKS, NO_RANKS, RANK_BITS, type RankSet, sizeOf } from './rank-set.ts';
import type { HandCategory, RankedHand, Ranking } from './ranking.ts';

const SIZES: readonly { size: number; category: HandCategory }[] = [
  { size: 4, category: 'badugi' },
  { size: 3, category: 'three-card' },
  { size: 2, category: 'two-card' },
  { size: 1, category: 'one-card' },
];

/** The most cards of different ranks and suits win, then the lowest, with aces low. */
export const badugi: Ranking = {
  best(own, board) {
    const held = [...own, ...board].sort((a, b) => aceLowRank(b) - aceLowRank(a));
    for (const { size, category } of SIZES) {
      let best: RankedHand | null = null;
      for (const cards of combinations(held, size)) {
        const ranks = ranksOf(cards);
        if (sizeOf(ranks) < size || suitCount(cards) < size) continue;
        const strength = (size << RANK_BITS) | (ALL_RANKS - ranks);
        if (!best || strength > best.strength) best = { category, cards, strength };
      }
      if (best) return best;
    }
    return null;
  },
  strengthOf: (own, board) => badugi.best(own, board)?.strength ?? NO_HAND,
};

function ranksOf(cards: readonly Card[]): RankSet {
  return cards.reduce((ranks, card) => ranks | aceLowRank(card), NO_RANKS);
}

function suitCount(cards: readonly Card[]): number {
  return new Set(cards.map(suitOf)).size;
}
