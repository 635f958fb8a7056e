import { describe, expect, test } from 'vitest';
import { ledgerEntriesOf } from '../../../domain/wallet/view.ts';
import { DRY_BOARD } from '../../support/rigged-deck.ts';
import { emptyTable, tableOf } from '../../support/scripted-table.ts';

const A_WINS = { A: 'AhAd', B: 'KhKd', board: DRY_BOARD };
const BUY_IN = { buyIn: { min: 100, max: 300 } };

test.each([
  [1600, {}],
  [500, { startingChips: 500 }],
])('a new player gets %i chips', (balance, room) => {
  expect(emptyTable({ room }).wallet('A')).toEqual({
    balance,
    inPlay: 0,
    refill: { allowed: false, availableAt: null },
  });
});

describe('at a table', () => {
  test('a player brings part of the wallet, plays only that, and takes the stack back on leaving', () => {
    const table = tableOf('AB').deal();
    expect(table.wallet('A')).toMatchObject({ balance: 1400, inPlay: 200 });
    expect(table.tryMove('A', { type: 'raise', to: 201 }).refused).toBe('illegal-move');
    table.play('A raise 200, B fold').send('A', 'leave');
    expect(table.wallet('A')).toMatchObject({ balance: 1610, inPlay: 0 });
  });

  test('nobody brings or adds more than the wallet holds', () => {
    const table = tableOf('A', { room: { startingChips: 250 } });
    expect(table.trySit('B', 251).refused).toBe('insufficient-chips');
    expect(table.addChips('A', 51)).toEqual({
      refused: 'insufficient-chips',
      message: 'That takes 51 chips, and the wallet has 50.',
      reason: 'wallet-too-small',
      details: { amount: 51, balance: 50 },
    });
  });

  test('added chips are debited at once and stacked between hands', () => {
    const table = tableOf('AB').deal();
    table.addChips('A', 50);
    expect([table.wallet('A').balance, table.seat('A').stack, table.view('A').you.topUp]).toEqual([
      1350, 195, 50,
    ]);
    expect(table.play('A fold').seat('A').stack).toBe(245);
  });

  test('chips added between hands are stacked at once', () => {
    const table = tableOf('AB');
    table.addChips('A', 50);
    expect(table.seat('A').stack).toBe(250);
  });

  test.each([
    ['A raise 50, B fold', 300, 1310],
    ['A raise 200, B call', 400, 1400],
  ])("what would pass the table's maximum goes back, and winnings stay: %s", (moves, stack, balance) => {
    const table = tableOf('AB', BUY_IN).deal(A_WINS);
    table.addChips('A', 100);
    table.play(moves);
    expect([table.seat('A').stack, table.wallet('A').balance]).toEqual([stack, balance]);
  });

  test('chips that were added but not yet stacked go back with a leaver', () => {
    const table = tableOf('AB').deal();
    table.addChips('A', 50);
    table.send('A', 'leave');
    expect(table.wallet('A')).toMatchObject({ balance: 1595, inPlay: 0 });
  });

  test('a player who goes bust keeps the seat, and plays on by bringing at least the least buy-in', () => {
    const table = tableOf('AB', BUY_IN).deal(A_WINS).play('A raise 200, B call');
    expect(table.seat('B')).toMatchObject({ stack: 0, status: 'sittingOut' });
    expect(table.attempt('B', 'sitIn').refused).toBe('insufficient-chips');
    expect(table.addChips('B', 99).refused).toBe('buy-in-out-of-range');
    table.addChips('B', 100);
    expect(table.deal().dealtIn()).toBe('AB');
  });

  test('a player may sit again before the last cash-out has arrived', () => {
    const table = tableOf('A');
    table.paysAtOnce = false;
    table.send('A', 'leave');
    table.sit('A', 300);
    expect(table.wallet('A')).toMatchObject({ balance: 1100, inPlay: 500 });
    table.payDebts();
    expect(table.walletOf('A')).toMatchObject({
      balance: 1300,
      holdings: [{ stream: 'table/t', brought: 300, seats: 1 }],
    });
  });

  test('chips brought to one table cannot be brought to another', () => {
    const [first, second] = [tableOf({ A: 1000 }), emptyTable()];
    second.wallets = first.wallets;
    expect(second.trySit('A', 601).refused).toBe('insufficient-chips');
  });
});

describe('an admin', () => {
  test('adjusts a wallet, but not below nothing', () => {
    const table = emptyTable();
    const adjust = (amount) => table.tellWallet('A', { type: 'adjust', amount, reason: 'correction' });
    expect(adjust(-1601).refused).toBe('insufficient-chips');
    expect(adjust(-1600)).toEqual([{ type: 'adjusted', amount: -1600, balance: 0, reason: 'correction' }]);
  });

  test('bans a player, who is told why and can neither sit nor refill until it is lifted', () => {
    const table = emptyTable({ room: { startingChips: 10 } });
    table.tellWallet('A', { type: 'ban', reason: 'abuse' });
    const refusal = { refused: 'banned', message: 'You are banned from this room: abuse' };
    expect([table.trySit('A', 10), table.refill('A')]).toEqual([refusal, refusal]);
    table.tellWallet('A', { type: 'unban', reason: 'appeal' });
    table.refill('A');
    expect(table.wallet('A').balance).toBe(1600);
  });
});

test('the ledger explains every chip', () => {
  const table = tableOf('AB', { ...BUY_IN, room: { startingChips: 350 } });
  table.addChips('B', 150);
  table.deal(A_WINS).play('A raise 200, B call').deal(A_WINS).play('B raise 100, A call');
  table.tellWallet('B', { type: 'adjust', amount: -45, reason: 'correction' });
  table.refill('B');
  table.addChips('B', 100);
  table.send('B', 'leave');
  const entries = table.walletCommits.filter(({ playerId }) => playerId === 'B').flatMap(ledgerEntriesOf);
  expect(entries.map(({ kind, amount, balance }) => [kind, amount, balance])).toEqual([
    ['welcome', 350, 350],
    ['buyIn', -200, 150],
    ['topUp', -150, 0],
    ['excess', 50, 50],
    ['bust', 0, 50],
    ['adjustment', -45, 5],
    ['refill', 1595, 1600],
    ['topUp', -100, 1500],
    ['cashOut', 100, 1600],
  ]);
});
