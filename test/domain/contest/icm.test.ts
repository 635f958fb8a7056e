import fc from 'fast-check';
import { expect, test } from 'vitest';
import { icmShares } from '../../../domain/contest/icm.ts';
import { sitAndGoOf } from '../../support/scripted-table.ts';

test.each([
  [
    [4200, 200, 100],
    [100, 60, 40],
    [97, 55, 48],
  ],
  [
    [5000, 3000, 2000],
    [500, 300, 200],
    [384, 327, 289],
  ],
  [
    [10, 10, 10],
    [100, 0, 0],
    [34, 33, 33],
  ],
  [
    [3000, 1000],
    [200, 0],
    [150, 50],
  ],
])('stacks of %j share prizes of %j as %j', (stacks, prizes, shares) => {
  expect(icmShares(stacks, prizes)).toEqual(shares);
});

test('every chip is paid, and nobody gets more than first prize or less than the last', () => {
  const players = fc.array(fc.tuple(fc.integer({ min: 1, max: 1e9 }), fc.nat(1e9)), {
    minLength: 2,
    maxLength: 10,
  });
  fc.assert(
    fc.property(players, (rows) => {
      const prizes = rows.map(([, prize]) => prize).sort((a, b) => b - a);
      const shares = icmShares(
        rows.map(([stack]) => stack),
        prizes,
      );
      expect(shares.reduce((a, b) => a + b)).toBe(prizes.reduce((a, b) => a + b));
      expect(shares.filter((share) => share > prizes[0] || share < prizes.at(-1))).toEqual([]);
    }),
  );
});

test.each([
  [2, [97, 55, 48]],
  [1, [115, 43, 42]],
])('a sit-and-go closed early, by rules revision %i, pays %j', (rules, paid) => {
  const table = sitAndGoOf(4, { sitAndGo: { entry: 50, startingStack: 1125, prizes: [50, 30, 20] } });
  const stacks = [4200, 200, 100];
  const seats = stacks.map((stack, seat) => ({ ...table.state.seats[seat], stack }));
  Object.assign(table, { rules, state: { ...table.state, seats } });
  const finishers = table.decide('host', { type: 'close' }).filter(({ type }) => type === 'playerFinished');
  expect(finishers.map(({ prize }) => prize)).toEqual(paid);
});
