import { describe, expect, test } from 'vitest';
import { checkMayWatch } from '../../../../domain/table/seating/access.ts';
import { HOST, INVITATION } from '../../../support/driven-table.ts';
import { emptyTable, MINUTE, SECOND, tableOf } from '../../../support/scripted-table.ts';

const mayWatch = (table, name) => checkMayWatch(table.state, name) === undefined;

describe('a private table', () => {
  test('is closed to outsiders, and opens to whoever gives the invitation code', () => {
    const table = emptyTable({ private: true });
    expect(table.attempt('A', { type: 'acceptInvitation', code: 'OTHER' }).refused).toBe(
      'unknown-invitation',
    );
    expect([mayWatch(table, 'A'), table.trySit('A', 200).refused]).toEqual([false, 'forbidden']);
    expect(table.attempt('A', { type: 'joinWaitlist', name: 'A' }).refused).toBe('forbidden');
    table.send('A', { type: 'acceptInvitation', code: INVITATION });
    expect([mayWatch(table, 'A'), mayWatch(table, 'B')]).toEqual([true, false]);
    table.sit('A');
    expect(table.stacks()).toEqual({ A: 200 });
  });

  test('tells its code only to the host, who needs none', () => {
    const table = tableOf('A', { private: true, creator: 'A' });
    table.send('B', { type: 'acceptInvitation', code: INVITATION });
    expect(table.view('A').invitationCode).toBe(INVITATION);
    expect(JSON.stringify(table.sentTo('B'))).not.toContain(INVITATION);
  });

  test('does not let a removed player back in with the code', () => {
    const table = emptyTable({ private: true });
    table.send(HOST, { type: 'remove', playerId: 'A' });
    expect(table.attempt('A', { type: 'acceptInvitation', code: INVITATION }).refused).toBe('forbidden');
  });
});

test('spectators are welcome unless the table turns them off, and then only players and the host watch', () => {
  expect(mayWatch(tableOf('A'), 'B')).toBe(true);
  const table = tableOf('A', { spectators: false });
  expect(['A', HOST, 'B'].map((name) => mayWatch(table, name))).toEqual([true, true, false]);
  table.send('A', 'leave');
  expect(mayWatch(table, 'A')).toBe(false);
});

describe('the waiting list', () => {
  const join = (table, name) => table.attempt(name, { type: 'joinWaitlist', name });

  function afterBLeaves(settings) {
    const table = tableOf('AB', { seats: 2, ...settings });
    for (const name of 'CDC') join(table, name);
    table.send('B', 'leave');
    return table;
  }

  test('a freed seat is held for the first in line, and for nobody else', () => {
    const table = afterBLeaves();
    expect(table.view()).toMatchObject({
      heldSeats: [{ seat: 1, playerId: 'C', until: 30 * SECOND }],
      waitlist: [{ id: 'D' }],
    });
    expect(table.trySit('D', 200, { seat: 1 }).message).toBe(
      'Seat 1 is held for someone on the waiting list.',
    );
    expect(table.trySit('E', 200, { seat: undefined }).refused).toBe('table-full');
    table.sit('C', 200, { seat: undefined });
    expect([table.each('seat'), table.view().heldSeats]).toEqual([{ A: 0, C: 1 }, []]);
  });

  test('a hold that runs out passes to the next in line, and then the seat is free', () => {
    const table = afterBLeaves({ seatHoldSeconds: 10 });
    table.wait(10 * SECOND);
    expect(table.view().heldSeats).toEqual([{ seat: 1, playerId: 'D', until: 20 * SECOND }]);
    table.wait(10 * SECOND);
    table.sit('E', 200, { seat: 1 });
    expect(table.view()).toMatchObject({ heldSeats: [], waitlist: [] });
  });

  test('a seat that is turned down passes on at once', () => {
    const table = afterBLeaves();
    table.send('C', 'leaveWaitlist');
    expect(table.view().heldSeats.map(({ playerId }) => playerId)).toEqual(['D']);
  });

  test('it is not for a seated player, nor while a seat is free', () => {
    expect(join(tableOf('AB', { seats: 2 }), 'A').refused).toBe('already-seated');
    expect(join(tableOf('AB', { seats: 3 }), 'C').refused).toBe('not-available');
  });

  test('it takes thirty players', () => {
    const table = tableOf('AB', { seats: 2 });
    const refusals = Array.from({ length: 31 }, (_, index) => join(table, `W${index}`).refused);
    expect(refusals).toEqual([...Array(30).fill(undefined), 'table-full']);
  });
});

describe('the host', () => {
  test.each(['pause', 'resume', 'close', 'mute', 'unmute', 'remove', 'readmit'])('alone may %s', (type) => {
    expect(tableOf('AB').attempt('A', { type, playerId: 'B' }).refused).toBe('forbidden');
  });

  test('pauses after the hand, and resumes', () => {
    const table = tableOf('AB').deal();
    table.send(HOST, 'pause');
    table.play('A fold').wait(10 * MINUTE);
    expect(table.view()).toMatchObject({ status: 'paused', hand: null, lastHand: { number: 1 } });
    table.send(HOST, 'resume');
    expect(table.deal().view()).toMatchObject({ status: 'open', hand: { number: 2 } });
  });

  test('cannot pause for ever', () => {
    const table = tableOf('AB', { maxPauseMinutes: 5 });
    table.send(HOST, 'pause');
    table.wait(5 * MINUTE - 1);
    expect(table.view().status).toBe('paused');
    table.wait(1);
    expect(table.view().status).toBe('open');
  });

  test('removes a player, who is paid and kept out until readmitted', () => {
    const table = tableOf('ABC').deal().foldAround();
    table.send(HOST, { type: 'remove', playerId: 'C' });
    expect(table.wallet('C')).toMatchObject({ balance: 1605, inPlay: 0 });
    expect([table.trySit('C', 200).refused, mayWatch(table, 'C')]).toEqual(['forbidden', false]);
    table.send(HOST, { type: 'readmit', playerId: 'C' });
    table.sit('C');
    expect(table.seat('C').stack).toBe(200);
  });

  test('cannot win a pot by removing an opponent, who plays the hand out', () => {
    const table = tableOf('AB', { creator: 'A' }).deal().play('A raise 50');
    table.send('A', { type: 'remove', playerId: 'B' });
    table.play('B raise 150, A fold');
    expect([table.stacks(), table.wallet('B').balance]).toEqual([{ A: 150 }, 1650]);
  });

  test('closes the table after the hand, and every stack and top-up goes back', () => {
    const table = tableOf('ABC').deal();
    table.addChips('A', 50);
    table.send(HOST, 'close');
    expect([table.view().status, table.trySit('D', 200).refused]).toEqual(['closing', 'table-closed']);
    table.foldAround();
    expect(table.view()).toMatchObject({ status: 'closed', seats: [] });
    expect(table.balances('ABC')).toEqual({ A: 1600, B: 1595, C: 1605 });
  });
});

test('a banned player is folded, stood up and paid', () => {
  const table = tableOf('ABC').deal();
  table.tellWallet('B', { type: 'ban', reason: 'abuse' });
  table.send(null, { type: 'eject', playerId: 'B' });
  table.play('A fold');
  expect(table.wallet('B')).toMatchObject({ balance: 1595, inPlay: 0 });
  expect(table.trySit('B', 200).refused).toBe('banned');
});
