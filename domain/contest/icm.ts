import { apportion } from '../apportion.ts';
import { at } from '../invariant.ts';
import { sum } from '../sum.ts';

/** Fine enough that no pool loses a chip to it, and exact in a double. */
const PRECISION = 2 ** 48;

/**
 * Shares out the prizes by the independent chip model. A player's chance of the best place left is their share
 * of the chips of those not yet placed. Each set of placed players is visited once, so ten players take 1,024 steps.
 */
export function icmShares(stacks: readonly number[], prizes: readonly number[]): number[] {
  const pool = sum(prizes, (prize) => prize);
  const values = stacks.map(() => 0);
  // By the set of players who took the best places, as bits.
  const chances = Array.from({ length: 2 ** stacks.length }, (_, placed): number => (placed === 0 ? 1 : 0));
  for (const placed of chances.keys()) {
    const left = [...stacks.keys()].filter((player) => !(placed & (1 << player)));
    const chips = sum(left, (player) => at(stacks, player));
    const prize = prizes[stacks.length - left.length] ?? 0;
    for (const player of left) {
      const chance = (at(chances, placed) * at(stacks, player)) / chips;
      values[player] = at(values, player) + chance * prize;
      chances[placed | (1 << player)] = at(chances, placed | (1 << player)) + chance;
    }
  }
  if (pool === 0) return values;
  // Equal stacks take one value, so that rounding in the sums cannot decide who gets an odd chip.
  return apportion(
    pool,
    stacks.map((stack) => Math.round((at(values, stacks.indexOf(stack)) / pool) * PRECISION)),
  );
}
