import { apportion } from '../apportion.ts';
import { at } from '../invariant.ts';
import { sum } from '../sum.ts';
import { icmShares } from './icm.ts';

/** ICM doubles its work with each player. */
const MOST_BY_ICM = 10;

/** What the survivors of a tournament that stops are paid. Their stacks come largest first. */
export function survivorsShares(stacks: readonly number[], payouts: readonly number[]): number[] {
  const prizes = stacks.map((_, place) => payouts[place] ?? 0);
  return stacks.length <= MOST_BY_ICM ? icmShares(stacks, prizes) : sharesByChips(stacks, prizes);
}

/** Each gets the lowest prize still to be won, and the rest goes by chips. Nobody gets more than first prize. */
function sharesByChips(stacks: readonly number[], prizes: readonly number[]): number[] {
  const sure = at(prizes, prizes.length - 1);
  const most = at(prizes, 0) - sure;
  let rest = sum(prizes, (prize) => prize - sure);
  let chips = sum(stacks, (stack) => stack);
  let capped = 0;
  // A product of two chip amounts can pass 2^53.
  while (BigInt(rest) * BigInt(at(stacks, capped)) > BigInt(most) * BigInt(chips)) {
    rest -= most;
    chips -= at(stacks, capped++);
  }
  const shares = [...new Array<number>(capped).fill(most), ...apportion(rest, stacks.slice(capped))];
  return shares.map((share) => sure + share);
}
