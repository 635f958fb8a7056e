import { expect, test } from 'vitest';
import { DRY_BOARD } from '../../support/rigged-deck.ts';
import { emptyTable, HOUR, MINUTE, sitAndGoOf, tableOf } from '../../support/scripted-table.ts';

const A_LOSES = { A: 'QhQd', B: 'AhAd', C: 'KhKd', board: DRY_BOARD };
const IN_PLAY = {
  refused: 'chips-remaining',
  message: 'You still have chips in play.',
  reason: 'chips-in-play',
};

function leaveAWith(balance, table) {
  table.tellWallet('A', { type: 'adjust', amount: balance - table.wallet('A').balance, reason: 'test' });
  return table;
}

test.each([
  [19, 1600, {}],
  [0, 1600, {}],
  [99, 500, { refillBelow: 100, refillTo: 500 }],
])('a player who has run out, with %i chips, may refill to %i', (left, balance, room) => {
  const table = leaveAWith(left, emptyTable({ room }));
  table.refill('A');
  expect(table.wallet('A').balance).toBe(balance);
});

test('a player with 20 chips has not run out', () => {
  expect(leaveAWith(20, emptyTable()).refill('A')).toEqual({
    refused: 'chips-remaining',
    message: 'You have 20 chips; a refill needs fewer than 20.',
    reason: 'refill-not-needed',
    details: { below: 20 },
  });
});

test('a refill is never automatic', () => {
  const table = tableOf({ A: 1600, B: 1600 }).deal(A_LOSES).play('A raise 1600, B call');
  table.wait(24 * HOUR);
  expect(table.wallet('A')).toEqual({ balance: 0, inPlay: 0, refill: { allowed: true, availableAt: null } });
});

test.each([
  [4 * HOUR, {}],
  [10 * MINUTE, { refillCooldownMinutes: 10 }],
])('at most one refill in %i ms, counted from the last refill', (cooldown, room) => {
  const table = leaveAWith(0, emptyTable({ room }));
  table.wait(HOUR);
  table.refill('A');
  expect(table.refill('A').refused).toBe('chips-remaining');
  table.wait(cooldown - 1);
  expect(leaveAWith(0, table).refill('A')).toEqual({
    refused: 'refill-cooldown',
    message: 'Your next refill is in 1 minute.',
  });
  expect(table.wallet('A').refill).toEqual({ allowed: false, availableAt: HOUR + cooldown });
  table.wait(1);
  expect(table.wallet('A').refill).toEqual({ allowed: true, availableAt: null });
  expect(table.refill('A')).toEqual([
    { type: 'refilled', amount: 1600, balance: 1600, nextRefillAt: HOUR + 2 * cooldown },
  ]);
});

test('a stack blocks a refill', () => {
  expect(tableOf({ A: 1600 }).refill('A')).toEqual(IN_PLAY);
});

test('a live pot blocks a refill', () => {
  expect(tableOf({ A: 1600, B: 1600 }).deal().play('A raise 1600').refill('A')).toEqual(IN_PLAY);
});

test('chips added during the hand that emptied the stack block a refill', () => {
  const table = tableOf({ A: 1500, B: 1600 }).deal(A_LOSES).play('A raise 1500');
  table.addChips('A', 100);
  expect(table.play('B call').refill('A')).toEqual(IN_PLAY);
});

test('a cash-out on its way blocks a refill', () => {
  const table = tableOf({ A: 1600 });
  table.paysAtOnce = false;
  table.send('A', 'leave');
  expect(table.refill('A')).toEqual(IN_PLAY);
});

test('a tournament entry blocks a refill until the player is knocked out', () => {
  const table = sitAndGoOf(3, { sitAndGo: { entry: 1600 } });
  expect(table.refill('A')).toEqual(IN_PLAY);
  table.deal(A_LOSES).play('A raise 1500, B call, C fold').refill('A');
  expect(table.wallet('A').balance).toBe(1600);
});

test('keeping a seat after going bust does not block a refill', () => {
  const table = tableOf({ A: 1600, B: 1600 }).deal(A_LOSES).play('A raise 1600, B call');
  table.refill('A');
  expect([table.seat('A').stack, table.wallet('A').balance]).toEqual([0, 1600]);
});
