import { expect, test } from 'vitest';
import { DRY_BOARD } from '../../../support/rigged-deck.ts';
import { DRAW, MINUTE, SECOND, STUD, tableOf } from '../../../support/scripted-table.ts';

const CARDS = { A: 'AhAd', B: 'KhKd', C: 'QhQd', board: DRY_BOARD };
const payouts = (table) =>
  table.events('chipsSent').map(({ playerId, transfer }) => [playerId, transfer.amount]);

test('leaving mid-hand folds the hand when its turn comes, and cashes out once', () => {
  const table = tableOf('ABC').deal().play('A call, B fold');
  table.send('A', 'leave');
  table.send('A', 'leave');
  expect(table.play('C check').seat('A').status).toBe('leaving');
  expect(payouts(table)).toEqual([]);
  table.play('C check');
  expect(table.view().lastHand.awards).toEqual([{ seat: 2, amount: 25, pot: 0 }]);
  expect(table.stacks()).toEqual({ B: 195, C: 215 });
  expect(table.attempt('A', 'leave').refused).toBe('not-seated');
  expect(payouts(table)).toEqual([['A', 190]]);
});

test('leaving on your own turn folds at once', () => {
  const table = tableOf('ABC').deal();
  table.send('A', 'leave');
  expect(table.toAct()).toBe('B');
});

test("leaving out of turn does not restart the thinking player's clock", () => {
  const table = tableOf('ABC').deal();
  const { turn } = table.view().hand;
  table.wait(10 * SECOND);
  table.send('C', 'leave');
  expect(table.view().hand.turn).toEqual(turn);
});

test('a leaver whose turn never comes is paid the pot', () => {
  const table = tableOf('ABC').deal();
  table.send('C', 'leave');
  table.play('A fold, B fold');
  expect(payouts(table)).toEqual([['C', 205]]);
});

test('an all-in hand stays live when its owner leaves, and is paid once the hand is settled', () => {
  const table = tableOf({ A: 100, B: 500, C: 500 }).deal(CARDS).play('A raise 100, B call, C call');
  table.send('A', 'leave');
  table.play('B check, C check, B raise 150, C call, B check');
  expect(table.wallet('A')).toMatchObject({ balance: 1500, inPlay: 100 });
  table.play('C check');
  expect(payouts(table)).toEqual([['A', 300]]);
  expect(table.stacks()).toEqual({ B: 550, C: 250 });
});

test('an all-in player who is never heard from again wins the main pot and keeps the seat', () => {
  const table = tableOf({ A: 100, B: 500, C: 500 }).deal(CARDS).play('A raise 100, B call, C call');
  table.play('B check, C check, B raise 150, C call, B check, C check');
  expect(table.stacks()).toEqual({ A: 300, B: 550, C: 250 });
});

test('the clock runs for a player who is gone, and they may come back', () => {
  const table = tableOf('ABC').deal().play('A call, B call');
  table.wait(MINUTE);
  table.send('C', 'sitIn');
  table.play('B check, C raise 20, A fold, B fold');
  expect(table.deal().dealtIn()).toBe('CAB');
});

test('a leaver stands pat in the draw and is folded in the betting after it', () => {
  const table = tableOf('AB', DRAW).deal().play('A call, B check');
  table.send('B', 'leave');
  table.play('A draw');
  expect(payouts(table)).toEqual([['B', 190]]);
});

test('a leaver who owes the bring-in posts it', () => {
  const table = tableOf('AB', STUD).deal({ A: 'AhAd2c', B: 'KhKdKs' });
  table.send('A', 'leave');
  table.play('B raise 5');
  expect(payouts(table)).toEqual([['A', 197]]);
});

test('a player who is leaving can neither sit in nor add chips', () => {
  const table = tableOf('ABC').deal();
  table.send('C', 'leave');
  const leaving = { refused: 'not-available', message: 'You are leaving this table.', reason: 'leaving' };
  expect([table.attempt('C', 'sitIn'), table.addChips('C', 50)]).toEqual([leaving, leaving]);
});

test('a wallet that is slow to be paid does not hold up the table, and is paid by the timer', () => {
  const table = tableOf('ABC', { room: { handPauseMs: 0 } });
  table.paysAtOnce = false;
  table.send('C', 'leave');
  expect(table.deal().toAct()).toBe('A');
  expect(table.wallet('C')).toMatchObject({ balance: 1400, inPlay: 200 });
  table.wait(2 * SECOND);
  expect(table.wallet('C')).toMatchObject({ balance: 1600, inPlay: 0 });
});

test('a settlement that is delivered twice pays once', () => {
  const table = tableOf({ A: 50, B: 100, C: 100 }).deal(CARDS).play('A raise 50, B raise 100, C call');
  const last = table.commits.findLast(({ command }) => command.type === 'act');
  expect(table.attempt('C', last.command).refused).toBe('stale-turn');
  expect(table.attempt(null, { type: 'payOut', playerId: 'C', walletVersion: 0 })).toEqual([]);
  expect(table.attempt(null, 'tick')).toEqual([]);
  expect(table.stacks()).toEqual({ A: 150, B: 100, C: 0 });
  expect(table.view().hand).toBeNull();
});
