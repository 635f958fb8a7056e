import { expect, test } from 'vitest';
import { auditStore } from '../../../domain/audit/busy-room.ts';
import { HOUR, MINUTE, SECOND, testRoom } from '../../../support/test-room.ts';
import { accepted, dealtTable, openTable, walletOf } from '../../../support/test-table.ts';

async function alone(settings = {}, buyIn = 200) {
  const room = testRoom();
  const a = await room.player('A');
  const table = await openTable(room, a, settings);
  await table.sit(a, { buyIn });
  return { room, a, table };
}

test.each([
  ['closes the browser', (a) => a.disconnect()],
  ['vanishes with no $disconnect', (a) => a.drop()],
])('a lone player who %s is cashed out, and the table then closes', async (_, leave) => {
  const { room, a, table } = await alone();
  await leave(a);
  await room.pass(15 * MINUTE + 29 * SECOND);
  expect(await walletOf(a)).toMatchObject({ inPlay: 200 });
  await room.pass(SECOND);
  expect(await walletOf(a)).toMatchObject({ balance: 1600, inPlay: 0 });
  expect(await table.eventsAfter(2)).toContainEqual(
    expect.objectContaining({ type: 'playerLeft', cause: 'absent' }),
  );
  await room.pass(16 * MINUTE);
  expect([(await table.view()).status, (await auditStore(room.store)).ok]).toEqual(['closed', true]);
});

test('a player who waits with a socket open keeps the seat, at no cost to the log, until they go', async () => {
  const { room, a, table } = await alone();
  await room.pass(HOUR);
  expect(await table.view()).toMatchObject({ version: 2, you: { seat: 0 } });
  await a.disconnect();
  await room.pass(2 * MINUTE);
  expect((await table.view()).seats).toEqual([]);
});

test('a player who is between two sockets when the room looks keeps the seat', async () => {
  const { room, a, table } = await alone();
  await room.pass(20 * MINUTE - SECOND);
  await a.disconnect();
  await room.pass(10 * SECOND);
  await a.connect();
  await room.pass(HOUR);
  expect((await table.view()).you).toMatchObject({ seat: 0 });
});

test('the sweep does it alone, as for a table that has no timer', async () => {
  const { room, a } = await alone({ seats: 3, sitAndGo: { entry: 100 } }, 100);
  Object.assign(room.delivers, { stream: false, timers: false });
  await a.disconnect();
  await room.pass(17 * MINUTE);
  expect((await a.http('GET', '/v1/wallet/entries')).body.items[0]).toMatchObject({
    kind: 'entryReturned',
    balance: 1600,
  });
});

test('at a paused table, the time runs from the end of the last hand, and only the absent are cashed out', async () => {
  const {
    room,
    table,
    players: [a, b],
  } = await dealtTable();
  accepted(await table.send(a, 'pause'));
  await room.pass(50 * SECOND);
  await table.checkDown();
  await b.disconnect();
  await room.pass(15 * MINUTE);
  expect((await table.view()).seats).toHaveLength(2);
  await room.pass(MINUTE);
  expect((await table.view()).seats).toMatchObject([{ playerId: a.id }]);
});
