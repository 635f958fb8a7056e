import fc from 'fast-check';
import { expect, test } from 'vitest';
import { payoutsOf, tiedPrizes } from '../../../domain/contest/payouts.ts';
import { sum } from '../../../domain/sum.ts';

const total = (amounts) => sum(amounts, (amount) => amount);
const rises = (prizes) => prizes.some((prize, place) => prize > prizes[place - 1]);
const usual = (entries, entry = 100, added = 0) =>
  payoutsOf({ entries, entry, pool: entries * entry + added, prizes: null });

/** 10,000 players may each enter eleven times. */
const MOST_ENTRIES = 110_000;
const anEntry = fc.oneof(fc.integer({ min: 1, max: 10 }), fc.integer({ min: 1, max: 1e9 }));
const extraChips = fc.oneof(fc.constant(0), fc.nat(1e9));

test.each([
  [2, [200]],
  [4, [400]],
  [5, [325, 175]],
  [6, [390, 210]],
  [7, [350, 210, 140]],
  [23, [1150, 690, 460]],
])("up to 23 entries the prizes are a sit-and-go's: %i entries of 100 pay %j", (entries, prizes) => {
  expect(usual(entries)).toEqual(prizes);
});

test.each([
  [24, 4],
  [29, 4],
  [30, 5],
  [100, 15],
  [1003, 150],
  [10_000, 1500],
])('beyond that, 15 in 100 entries are paid, rounded: of %i, %i', (entries, paid) => {
  expect(usual(entries)).toHaveLength(paid);
});

function expectSound(entries, entry, added) {
  const prizes = usual(entries, entry, added);
  expect([total(prizes), rises(prizes)]).toEqual([entries * entry + added, false]);
  if (entries > 23) expect(prizes.at(-1)).toBeGreaterThanOrEqual(1.5 * entry);
}

test('prizes add up to the pool and never rise with the place, and the least is one and a half entries', () => {
  for (let entries = 2; entries <= 500; entries++) expectSound(entries, 1 + (entries % 7), 0);
  const entries = fc.integer({ min: 2, max: 12_000 });
  fc.assert(fc.property(entries, fc.oneof(fc.constant(0), anEntry), extraChips, expectSound));
});

test('the winner of a field of 1,000 or more gets 12% to 20%', () => {
  const entries = fc.oneof(
    fc.integer({ min: 1000, max: 10_000 }),
    fc.integer({ min: 1000, max: MOST_ENTRIES }),
  );
  const edges = [1000, 10_000, MOST_ENTRIES].flatMap((count) =>
    [1, 3, 100].map((entry) => [count, entry, 0]),
  );
  fc.assert(
    fc.property(entries, anEntry, extraChips, (count, entry, added) => {
      const prizes = usual(count, entry, added);
      expect(prizes[0] / total(prizes)).toBeGreaterThanOrEqual(0.12);
      expect(prizes[0] / total(prizes)).toBeLessThanOrEqual(0.2);
    }),
    { numRuns: 40, examples: edges },
  );
});

test.each([
  [105, [50, 30, 20], [53, 31, 21]],
  [101, [50, 50], [51, 50]],
  [10_000, [33.34, 33.33, 33.33], [3334, 3333, 3333]],
])(
  "a pool of %i at the creator's %j is divided by largest remainder, ties to the higher place",
  (pool, prizes, paid) => {
    expect(payoutsOf({ entries: 100, entry: 1, pool, prizes })).toEqual(paid);
  },
);

test('with fewer entries than percentages, the places that exist share the whole pool', () => {
  expect(payoutsOf({ entries: 2, entry: 400, pool: 800, prizes: [50, 30, 20] })).toEqual([500, 300]);
});

test("players who tie share their places' prizes, the unpaid places among them", () => {
  expect(tiedPrizes([500, 300, 200], 2, 3)).toEqual([167, 167, 166]);
});
