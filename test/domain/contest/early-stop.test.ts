import fc from 'fast-check';
import { expect, test } from 'vitest';
import { survivorsShares } from '../../../domain/contest/early-stop.ts';
import { payoutsOf } from '../../../domain/contest/payouts.ts';
import { sum } from '../../../domain/sum.ts';

const total = (amounts) => sum(amounts, (amount) => amount);
const times = (count, value) => new Array(count).fill(value);

test('ten survivors are paid by ICM, and eleven by their chips', () => {
  // With half of the chips, the leader is first half the time, and second in 9 of 17 of the rest.
  expect(survivorsShares([900, ...times(9, 100)], [1020, 680])[0]).toBe(510 + 180);
  expect(survivorsShares([1000, ...times(10, 100)], [1020, 680])).toEqual([850, ...times(10, 85)]);
});

test('more than ten each get the lowest prize still to be won, and the rest goes by chips', () => {
  const payouts = [700, 500, ...times(9, 100), 60, 60];
  expect(survivorsShares([3000, 2500, ...times(9, 500)], payouts)).toEqual([400, 350, ...times(9, 150)]);
});

test('nobody gets more than first prize, and what is over goes to the others by chips', () => {
  expect(survivorsShares([90_000, 9000, ...times(10, 100)], [500, 300, 200, 100])).toEqual([
    500,
    500,
    ...times(10, 10),
  ]);
});

test('in any field, the survivors get all that is still to be won, and more chips never get less', () => {
  const stack = fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 1e11 }));
  const survivors = fc.array(stack, { minLength: 1, maxLength: 300, size: 'max' });
  const few = fc.array(stack, { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(fc.oneof(few, survivors), fc.nat(3000), fc.nat(1e9), (drawn, busted, entry) => {
      const [stacks, entries] = [drawn.toSorted((a, b) => b - a), drawn.length + busted];
      const payouts = payoutsOf({ entries, entry, pool: entries * entry, prizes: null });
      const shares = survivorsShares(stacks, payouts);
      expect(total(shares)).toBe(total(payouts.slice(0, stacks.length)));
      expect(shares).toEqual(shares.toSorted((a, b) => b - a));
      expect(shares[0]).toBeLessThanOrEqual(payouts[0]);
      expect(shares.at(-1)).toBeGreaterThanOrEqual(payouts[stacks.length - 1] ?? 0);
    }),
  );
});
