import type { Card } from '../cards/card.ts';
import { HAND_SIZE } from '../cards/strength.ts';
import { at } from '../invariant.ts';
import { sum } from '../sum.ts';
import { boardSizeOf, handSizeOf } from '../variants/boards.ts';
import type { Variant } from '../variants/variant.ts';
import { forEachDistinctBoard } from './distinct-boards.ts';
import { randomBelow } from './random.ts';
import { tallyOf } from './tally.ts';

export interface EquityOptions {
  readonly board?: readonly Card[] | undefined;
  /** Out of the deck, and nobody's. */
  readonly dead?: readonly Card[] | undefined;
  /** These two matter only where deals are sampled. */
  readonly seed?: string | undefined;
  readonly samples?: number | undefined;
  /** Samples even heads-up before the flop, where counting every board takes tens of milliseconds. */
  readonly isHurried?: boolean;
}

export interface Equity {
  /** Each hand's mean share of the pot. They add up to 1. */
  readonly shares: number[];
  /** 0 when every deal was counted. Otherwise each share is within this of the truth, 19 times in 20. */
  readonly error: number;
}

const USUAL_SAMPLES = 20_000;
const MOST_TO_ENUMERATE = 2;
const DEVIATIONS_FOR_95_PERCENT = 1.96;

/** A place that a card is still to fill. */
interface Gap {
  readonly pile: Card[];
  readonly index: number;
}

/** Only stud ends with a card for each player, which a short deck replaces with one for all. */
export function mayShareLastCard({ streets }: Variant): boolean {
  return streets.length > 1 && streets.at(-1)?.down !== undefined;
}

/** How many cards each hand and the board end with, when `available` cards are not dead. */
export function finalSizes(variant: Variant, hands: number, board: number, available: number) {
  const isShort = board > 0 || hands * handSizeOf(variant) > available;
  const shared = mayShareLastCard(variant) && isShort ? 1 : 0;
  return { hand: handSizeOf(variant) - shared, board: boardSizeOf(variant) + shared };
}

/** Deals whatever the hands and the board lack, with no more betting or drawing. It trusts its input. */
export function equityOf(
  variant: Variant,
  given: readonly (readonly Card[])[],
  { board: dealt = [], dead = [], seed = '', samples = USUAL_SAMPLES, isHurried }: EquityOptions = {},
): Equity {
  const { deck, sizes, hands, gaps, tally, showDown } = layOut(variant, given, dealt, dead);
  if (gaps.length <= MOST_TO_ENUMERATE) dealEveryWay(gaps, deck, showDown);
  else if (!isHurried && isHeadsUpBeforeFlop(given, dealt, sizes))
    forEachDistinctBoard(hands, deck, tally.add);
  else {
    dealAtRandom(gaps, deck, { seed, samples }, showDown);
    // An outcome that no sample met may still come up 3 times in that many.
    const error = Math.max(DEVIATIONS_FOR_95_PERCENT * Math.sqrt(tally.variance() / samples), 3 / samples);
    return { shares: tally.shares(), error };
  }
  return { shares: tally.shares(), error: 0 };
}

/** A rough answer at a fixed cost, for a caller that needs very many. Only a last card is dealt every way. */
export function sampleShares(
  variant: Variant,
  given: readonly (readonly Card[])[],
  board: readonly Card[],
  samples: number,
): number[] {
  const { deck, gaps, tally, showDown } = layOut(variant, given, board, []);
  if (gaps.length <= 1) dealEveryWay(gaps, deck, showDown);
  else dealAtRandom(gaps, deck, { seed: '', samples }, showDown);
  return tally.shares();
}

function layOut(
  variant: Variant,
  given: readonly (readonly Card[])[],
  dealt: readonly Card[],
  dead: readonly Card[],
) {
  const seen = new Set([...given.flat(), ...dealt, ...dead]);
  const deck = variant.deck.filter((card) => !seen.has(card));
  const sizes = finalSizes(variant, given.length, dealt.length, variant.deck.length - dead.length);
  const [hands, board] = [given.map((cards) => [...cards]), [...dealt]];
  const gaps = [...hands.flatMap((cards) => gapsIn(cards, sizes.hand)), ...gapsIn(board, sizes.board)];
  const tally = tallyOf(variant.rankings, hands);
  return { deck, sizes, hands, gaps, tally, showDown: () => tally.add(board, 1) };
}

function gapsIn(pile: Card[], size: number): Gap[] {
  return Array.from({ length: size - pile.length }, (_, gap) => ({ pile, index: pile.length + gap }));
}

function isHeadsUpBeforeFlop(
  hands: readonly (readonly Card[])[],
  board: readonly Card[],
  sizes: ReturnType<typeof finalSizes>,
): boolean {
  const isTwoAgainstTwo = sizes.hand === 2 && hands.length === 2 && sum(hands, ({ length }) => length) === 4;
  return isTwoAgainstTwo && sizes.board === HAND_SIZE && board.length === 0;
}

function dealEveryWay(gaps: readonly Gap[], deck: readonly Card[], showDown: () => void): void {
  const [gap, ...rest] = gaps;
  if (!gap) showDown();
  else
    deck.forEach((card, place) => {
      gap.pile[gap.index] = card;
      // Within one pile, the order of the cards is nothing.
      const left =
        rest[0]?.pile === gap.pile ? deck.slice(place + 1) : rest[0] ? deck.toSpliced(place, 1) : deck;
      dealEveryWay(rest, left, showDown);
    });
}

/** Shuffles `deck` in place, only as far as it deals. */
function dealAtRandom(
  gaps: readonly Gap[],
  deck: Card[],
  { seed, samples }: { readonly seed: string; readonly samples: number },
  showDown: () => void,
): void {
  const below = randomBelow(seed);
  for (let sample = 0; sample < samples; sample++) {
    gaps.forEach(({ pile, index }, top) => {
      const picked = top + below(deck.length - top);
      const card = at(deck, picked);
      deck[picked] = at(deck, top);
      deck[top] = card;
      pile[index] = card;
    });
    showDown();
  }
}
