import { expect, test } from 'vitest';
import { expectedMs } from '../../../clients/web/tournaments/form/estimate.ts';

const level = (bigBlind, more = {}) => ({
  stakes: { smallBlind: bigBlind / 2, bigBlind, ante: 0, smallBet: bigBlind, bigBet: 2 * bigBlind, ...more },
  minutes: 20,
});
const levels = [level(100), level(200), { breakMinutes: 15 }, level(500), level(1000)];

test.each([
  ['ends halfway through the level at which the chips make 20 big blinds', 4, {}, 30],
  ['counts the breaks on the way', 10, {}, 65],
  ['goes up the ladder after the last level', 30, {}, 105],
  ['counts the chips that rebuys bring', 10, { rebuys: 1 }, 85],
  ['counts the chips that the add-on brings', 4, { addOn: { chips: 1000 } }, 65],
  ['is shortened by a big-blind ante', 3, { levels: levels.with(0, level(100, { bigBlindAnte: 100 })) }, 10],
])("a tournament's estimate %s", (_, players, plan, minutes) => {
  expect(expectedMs({ levels, startingStack: 1000, ...plan }, players)).toBe(minutes * 60_000);
});
