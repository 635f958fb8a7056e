import { sum } from '../sum.ts';

const LEAST_ENTRIES = 4;
const SCORING_PERCENT = 34;

/** Points are added up in millionths, so that the order of adding cannot change a total. */
export const UNITS_PER_POINT = 1_000_000;

/**
 * What each place earns in a tournament, in units. The best third or so share a point for each entry, in proportion
 * to 1/√place. Players who tie have one place, and share the points of that one and those after it.
 */
export function pointsByPlace(entries: number, places: readonly number[]): (place: number) => number {
  const scoring = entries < LEAST_ENTRIES ? 0 : Math.floor((SCORING_PERCENT * entries) / 100);
  const weights = Array.from({ length: scoring }, (_, index) => 1 / Math.sqrt(index + 1));
  const total = sum(weights, (weight) => weight);
  const tied = new Map<number, number>();
  for (const place of places) tied.set(place, (tied.get(place) ?? 0) + 1);
  return (place) => {
    const count = tied.get(place) ?? 1;
    const shared = sum(weights.slice(place - 1, place - 1 + count), (weight) => weight);
    return shared && Math.round((UNITS_PER_POINT * entries * shared) / total / count);
  };
}
