import { expect, test } from 'vitest';
import { openSocket } from '../../../support/test-clients.ts';
import { MINUTE, testRoom } from '../../../support/test-room.ts';
import { accepted, dealtTable, HOLDEM, openTable } from '../../../support/test-table.ts';
import { pagesOf } from '../../requests.ts';

const get = async (player, path) => (await player.http('GET', path)).body;

test('a place on the waiting list of a table without spectators can be found again, up to the held seat', async () => {
  const {
    room,
    table,
    players: [, b],
  } = await dealtTable({ table: { seats: 2, spectators: false } });
  const c = await room.player('C');
  accepted(await table.send(c, 'joinWaitlist'));
  expect((await get(c, '/v1/me')).waiting).toEqual([{ tableId: table.id }]);
  expect(await get(c, `/v1/tables/${table.id}/listing`)).toMatchObject({
    place: 1,
    heldSeat: null,
    waiting: 1,
  });
  await table.play('fold');
  accepted(await table.send(b, 'leave'));
  expect(await get(c, `/v1/tables/${table.id}/listing`)).toMatchObject({
    place: null,
    heldSeat: { seat: 1 },
  });
  await table.sit(c);
  expect(await get(c, '/v1/me')).toMatchObject({ waiting: [], seats: [{ tableId: table.id }] });
});

test("a private table's listing is kept from those who were not invited", async () => {
  const room = testRoom();
  const [a, b] = await room.players('A', 'B');
  const { id } = await openTable(room, a, { private: true });
  expect(await get(b, `/v1/tables/${id}/listing`)).toMatchObject({
    code: 'forbidden',
    reason: 'private-table',
  });
});

test('the host alone can list who is muted or removed, by name and page by page', async () => {
  const room = testRoom();
  const [a, b, c] = await room.players('A', 'B', 'C');
  const table = await openTable(room, a);
  for (const [action, { id }] of [
    ['mute', b],
    ['mute', c],
    ['remove', c],
  ])
    accepted(await table.send(a, action, { playerId: id }));
  const listed = (await pagesOf(a, `/v1/tables/${table.id}/sanctions?limit=1`)).flat();
  expect(listed.map(({ player, muted, removed }) => [player.name, muted, removed]).sort()).toEqual([
    ['B', true, false],
    ['C', true, true],
  ]);
  expect(await get(b, `/v1/tables/${table.id}/sanctions`)).toMatchObject({ reason: 'not-host' });
});

test('a removed spectator is told, in protocol 2 only', async () => {
  const room = testRoom();
  const [a, b] = await room.players('A', 'B');
  const table = await openTable(room, a);
  const later = await openSocket(
    room,
    (await b.http('POST', '/v1/tickets', '', { 'tapis-protocol': '2' })).body.url,
  );
  for (const socket of [b, later]) accepted(await table.send(socket, 'watch'));
  accepted(await table.send(a, 'remove', { playerId: b.id }));
  await room.pass();
  expect([b.take('removed'), later.take('removed')]).toEqual([[], [{ type: 'removed', tableId: table.id }]]);
});

test("a sit-and-go's players can talk for a quarter of an hour after it ends, even with no spectators allowed", async () => {
  const room = testRoom();
  const [a, b] = await room.players('A', 'B');
  const table = await openTable(room, a, { seats: 2, spectators: false, sitAndGo: { entry: 100 } });
  for (const player of [a, b]) await table.sit(player, { buyIn: 100 });
  accepted(await table.send(a, 'close'));
  await room.pass(14 * MINUTE);
  accepted(await table.send(b, 'chat', { text: 'Good game' }));
  expect([a, b].map((player) => player.take('chat').length)).toEqual([1, 1]);
  await room.pass(MINUTE);
  expect((await table.send(b, 'chat', { text: 'Hello?' })).code).toBe('table-closed');
});

test('a bet chosen ahead at a price lapses when somebody bets first', async () => {
  const { table } = await dealtTable();
  await table.play('call', 'check');
  const {
    others: [player],
    round,
  } = await table.turn();
  expect(await table.send(player, 'preAct', { round, choice: 'raise', amount: 50, price: 10 })).toMatchObject(
    { reason: 'price-changed' },
  );
  accepted(await table.send(player, 'preAct', { round, choice: 'raise', amount: 50, price: 0 }));
  await table.play(10);
  expect(await table.view(player)).toMatchObject({
    hand: { price: 10 },
    you: { preAction: null, turn: { id: expect.any(String) } },
  });
});

test('a refusal gives its reason and its figures, and a ledger row names its table', async () => {
  const room = testRoom();
  const a = await room.player('A');
  const table = await openTable(room, a, { name: 'Corner' });
  expect(await table.send(a, 'sit', { buyIn: 5 })).toMatchObject({
    code: 'buy-in-out-of-range',
    reason: 'buy-in-range',
    details: { min: 100, max: 2000 },
  });
  expect((await a.http('POST', '/v1/tables', { ...HOLDEM, turnSeconds: 9999 })).body).toMatchObject({
    reason: 'too-big',
    details: { field: 'turnSeconds', limit: 3600 },
  });
  await table.sit(a);
  accepted(await table.send(a, 'leave'));
  expect((await get(a, '/v1/wallet/entries')).items[0]).toMatchObject({
    kind: 'cashOut',
    tableName: 'Corner',
    settles: 200,
  });
});
