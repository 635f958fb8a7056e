import { at } from '../invariant.ts';
import type { Card } from './card.ts';
import { combinations } from './combinations.ts';
import { bitOf, majorMask, NO_HAND, type SearchableRanking, weighWords } from './holding.ts';
import type { Ranking } from './ranking.ts';

/**
 * Omaha's rule: a hand is exactly so many of a player's own cards with exactly so many of the board. While
 * the board is shorter than that, all of it plays.
 */
export function usingExactly(
  counts: { readonly hole: number; readonly board: number },
  ranking: SearchableRanking,
): Ranking {
  function strengthOf(own: readonly Card[], board: readonly Card[]): number {
    const boardChoices = choices(board, counts.board);
    let best = NO_HAND;
    for (const a of choices(own, counts.hole)) {
      for (const b of boardChoices) {
        best = Math.max(best, weighWords(ranking.strength, a.minors | b.minors, a.majors | b.majors));
      }
    }
    return best;
  }

  return {
    strengthOf,
    best(own, board) {
      const strength = strengthOf(own, board);
      if (strength === NO_HAND) return null;
      const boardChoices = combinations(board, counts.board);
      for (const fromOwn of combinations(own, counts.hole)) {
        const fromBoard = boardChoices.find((cards) => ranking.strengthOf(fromOwn, cards) === strength);
        if (fromBoard) return ranking.best(fromOwn, fromBoard);
      }
      return null;
    },
  };
}

interface Choice {
  readonly minors: number;
  readonly majors: number;
}

/** As `combinations`, with each gathered in its two words. */
function choices(cards: readonly Card[], count: number): Choice[] {
  const found: Choice[] = [];
  const chooseFrom = (start: number, wanted: number, minors: number, majors: number): void => {
    if (wanted === 0) found.push({ minors, majors });
    for (let index = start; wanted > 0 && index + wanted <= cards.length; index++) {
      const card = at(cards, index);
      const [bit, mask] = [bitOf(card), majorMask(card)];
      chooseFrom(index + 1, wanted - 1, minors | (bit & ~mask), majors | (bit & mask));
    }
  };
  chooseFrom(0, Math.min(count, cards.length), 0, 0);
  return found;
}
