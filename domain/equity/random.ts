import { hashParts } from '../fairness/hash.ts';

/** Marsaglia's xorshift128, giving whole numbers below a bound. It samples deals, and never deals a real hand. */
export function randomBelow(seed: string): (bound: number) => number {
  const bytes = hashParts('tapis-equity', seed);
  const words = new DataView(bytes.buffer, bytes.byteOffset);
  const state = Int32Array.from([0, 4, 8, 12], (offset) => words.getInt32(offset));
  let oldest = 0;
  return (bound) => {
    const [first = 0, last = 0] = [state[oldest], state[(oldest + 3) & 3]];
    const mixed = first ^ (first << 11);
    const word = last ^ (last >>> 19) ^ mixed ^ (mixed >>> 8);
    state[oldest] = word;
    oldest = (oldest + 1) & 3;
    return Math.floor(((word >>> 0) / 2 ** 32) * bound);
  };
}
