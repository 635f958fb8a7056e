import { type Card, isKnown, rankOf } from '../../../cards/card.ts';
import type { RankedHand } from '../../../cards/ranking.ts';
import { at } from '../../../invariant.ts';
import type { HandHistory } from '../../../protocol/play/hand-history.ts';
import type { VariantName } from '../../../variants/variant.ts';
import { VARIANTS } from '../../../variants/variants.ts';
import { heldAfter } from '../facts.ts';

const RANK_WORDS = 'Deuce Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace'.split(' ');
const LOWBALL: readonly VariantName[] = ['razz', 'deuce-seven-single-draw', 'deuce-seven-triple-draw'];

/** The best hands of a seat that reached the showdown: one, or in hi-lo two if it has a low. */
export function bestHandsOf(
  { variant, events }: HandHistory,
  seat: number,
  board: readonly Card[],
): RankedHand[] {
  const own = heldAfter(events, seat).filter(isKnown);
  return VARIANTS[variant].rankings.flatMap((ranking) => ranking.best(own, board) ?? []);
}

export function isHiLo({ variant }: HandHistory): boolean {
  return VARIANTS[variant].rankings.length > 1;
}

export function describeHand(history: HandHistory, seat: number, board: readonly Card[]): string {
  const [best, low] = bestHandsOf(history, seat, board).map(inWords);
  if (isHiLo(history)) return `HI: ${best}${low ? `; LO: ${low}` : ''}`;
  return `${LOWBALL.includes(history.variant) ? 'Lo: ' : ''}${best}`;
}

function singular(card: Card): string {
  return at(RANK_WORDS, rankOf(card));
}

function inWords({ category, cards }: RankedHand): string {
  const one = (index: number) => singular(at(cards, index));
  const many = (index: number) => (one(index) === 'Six' ? 'Sixes' : `${one(index)}s`);
  const ranks = cards.map((card) => card.charAt(0)).join(',');
  switch (category) {
    case 'high-card':
      return `high card ${one(0)}`;
    case 'pair':
      return `a pair of ${many(0)}`;
    case 'two-pair':
      return `two pair, ${many(0)} and ${many(2)}`;
    case 'three-of-a-kind':
      return `three of a kind, ${many(0)}`;
    case 'straight':
      return `a straight, ${one(4)} to ${one(0)}`;
    case 'flush':
      return `a flush, ${one(0)} high`;
    case 'full-house':
      return `a full house, ${many(0)} full of ${many(3)}`;
    case 'four-of-a-kind':
      return `four of a kind, ${many(0)}`;
    case 'straight-flush':
      return `a straight flush, ${one(4)} to ${one(0)}`;
    case 'royal-flush':
      return 'a Royal Flush';
    case 'low':
      return ranks;
    case 'one-card':
    case 'two-card':
    case 'three-card':
      return `${cards.length}-card: ${ranks}`;
    case 'badugi':
      return `Badugi: ${ranks}`;
  }
}
