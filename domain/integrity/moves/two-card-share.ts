import type { Card } from '../../cards/card.ts';
import { bitOf, majorMask, type SearchableRanking, weighWords } from '../../cards/holding.ts';
import { randomBelow } from '../../equity/random.ts';
import { at } from '../../invariant.ts';

const BOARD_SIZE = 5;

const dealings = new Map<string, Uint8Array>();

/** Places in the deck, `gaps` for each deal. They do not depend on the cards, so each size of deal is drawn once. */
function dealingOf(deckSize: number, gaps: number, samples: number): Uint8Array {
  const key = `${deckSize} ${gaps} ${samples}`;
  const known = dealings.get(key);
  if (known) return known;
  const places = Array.from({ length: deckSize }, (_, place) => place);
  const below = randomBelow('');
  const dealing =
    gaps === 1
      ? Uint8Array.from(places)
      : new Uint8Array(gaps * samples).map((_, index) => {
          const top = index % gaps;
          const picked = top + below(deckSize - top);
          [places[top], places[picked]] = [at(places, picked), at(places, top)];
          return at(places, top);
        });
  dealings.set(key, dealing);
  return dealing;
}

function wordsOf(cards: readonly Card[]): { minors: number; majors: number } {
  let [minors, majors] = [0, 0];
  for (const card of cards) {
    minors |= bitOf(card) & ~majorMask(card);
    majors |= bitOf(card) & majorMask(card);
  }
  return { minors, majors };
}

/**
 * The first of `sampleShares` for hold'em, from the same deals. It works on bits and not cards, since the general
 * way took half of a report's time. `other` has two cards or none.
 */
export function twoCardShare(
  { strength }: SearchableRanking,
  deck: readonly Card[],
  [own, other, board]: readonly [readonly Card[], readonly Card[], readonly Card[]],
  samples: number,
): number {
  const [mine, theirs, common] = [wordsOf(own), wordsOf(other), wordsOf(board)];
  const seen = wordsOf([...own, ...other, ...board]);
  const minorsLeft: number[] = [];
  const majorsLeft: number[] = [];
  for (const card of deck) {
    const [bit, mask] = [bitOf(card), majorMask(card)];
    if (bit & (mask ? seen.majors : seen.minors)) continue;
    minorsLeft.push(bit & ~mask);
    majorsLeft.push(bit & mask);
  }
  const unseen = own.length - other.length;
  const gaps = unseen + BOARD_SIZE - board.length;
  const dealing = dealingOf(minorsLeft.length, gaps, samples);
  const deals = gaps === 0 ? 1 : dealing.length / gaps;

  let won = 0;
  for (let deal = 0; deal < deals; deal++) {
    let { minors, majors } = common;
    let { minors: theirMinors, majors: theirMajors } = theirs;
    for (let gap = 0; gap < gaps; gap++) {
      const place = dealing[deal * gaps + gap] ?? 0;
      if (gap < unseen) {
        theirMinors |= minorsLeft[place] ?? 0;
        theirMajors |= majorsLeft[place] ?? 0;
      } else {
        minors |= minorsLeft[place] ?? 0;
        majors |= majorsLeft[place] ?? 0;
      }
    }
    const lead =
      weighWords(strength, minors | mine.minors, majors | mine.majors) -
      weighWords(strength, minors | theirMinors, majors | theirMajors);
    won += (Math.sign(lead) + 1) / 2;
  }
  return won / deals;
}
