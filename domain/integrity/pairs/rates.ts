import type { Counts } from './counts.ts';

export interface Rate {
  readonly times: number;
  readonly chances: number;
}

export const NEVER: Rate = { times: 0, chances: 0 };

/** A situation takes two places: its chances, then its times. */
export function count(counts: Counts, situation: number, wasTaken: boolean): void {
  counts.add(2 * situation);
  if (wasTaken) counts.add(2 * situation + 1);
}

export function rateIn(counts: Counts, situation: number): Rate {
  return { chances: counts.get(2 * situation), times: counts.get(2 * situation + 1) };
}

export function situationsIn(counts: Counts): number[] {
  return counts.entries().flatMap(([place]) => (place % 2 === 0 ? place / 2 : []));
}

export function plus(one: Rate, other: Rate): Rate {
  return { times: one.times + other.times, chances: one.chances + other.chances };
}

export function without(whole: Rate, part: Rate): Rate {
  return { times: whole.times - part.times, chances: whole.chances - part.chances };
}

/** A rate that leans on `usual` as if that had been seen in `weight` more chances. */
export function leaning({ times, chances }: Rate, usual: number, weight: number): number {
  return (times + usual * weight) / (chances + weight);
}

/** The rate whose odds are `factor` times as great. */
export function raised(rate: number, factor: number): number {
  return (factor * rate) / (1 + (factor - 1) * rate);
}
