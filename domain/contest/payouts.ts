import { apportion } from '../apportion.ts';
import { at } from '../invariant.ts';
import { sum } from '../sum.ts';

const LARGEST_SMALL_FIELD = 23;
const PERCENT_PAID = 15;
const LEAST_PERCENT_FOR_FIRST = 12;
/** Fine enough for any pool, and the sum of 2^12 such weights is exact in a double. */
const PRECISION = 2 ** 40;

export function sitAndGoPercentages(entries: number): number[] {
  return entries <= 4 ? [100] : entries <= 6 ? [65, 35] : [50, 30, 20];
}

export interface Field {
  readonly entries: number;
  readonly pool: number;
  /** What one entry costs. */
  readonly entry: number;
  /** The creator's percentages, if any. */
  readonly prizes: readonly number[] | null;
}

/** Percentages may have two decimals. */
export function hundredthsOf(percent: number): number {
  return Math.round(percent * 100);
}

/** The chips for each paid place. With fewer entries than percentages, the places that exist share the pool. */
export function payoutsOf(field: Field): number[] {
  const { entries, pool, prizes } = field;
  if (!prizes && entries > LARGEST_SMALL_FIELD) return largeFieldPayouts(field);
  const percentages = (prizes ?? sitAndGoPercentages(entries)).slice(0, Math.max(1, entries));
  return apportion(pool, percentages.map(hundredthsOf));
}

/**
 * Each paid place gets one and a half entries, and the rest goes by 1 / place^1.125. That gives the winner 18% of
 * a field of 1,000 and 14% of 10,000. It is taken by square roots, which unlike powers are the same on every machine.
 */
function largeFieldPayouts({ entries, pool, entry }: Field): number[] {
  const paid = Math.round((entries * PERCENT_PAID) / 100);
  const least = Math.max(Math.ceil(1.5 * entry), Math.floor((1.5 * pool) / entries));
  const weights = Array.from({ length: paid }, (_, index) =>
    Math.round(PRECISION / ((index + 1) * Math.sqrt(Math.sqrt(Math.sqrt(index + 1))))),
  );
  const rest = pool - paid * least;
  const shares = apportion(rest, weights);
  // An entry of one chip rounds the least up to two, which in the largest fields leaves the winner short.
  const first = Math.ceil((pool * LEAST_PERCENT_FOR_FIRST) / 100) - least;
  const raised = at(shares, 0) < first ? [first, ...apportion(rest - first, weights.slice(1))] : shares;
  return raised.map((share) => least + share);
}

/** What `count` players who tie from `place` down each win. Odd chips go to the first of them. */
export function tiedPrizes(payouts: readonly number[], place: number, count: number): number[] {
  const chips = sum(payouts.slice(place - 1, place - 1 + count), (prize) => prize);
  return apportion(chips, new Array<number>(count).fill(1));
}
