import { expect, test } from 'vitest';
import { openSocket } from '../../../support/test-clients.ts';
import { testRoom } from '../../../support/test-room.ts';
import { accepted, dealtTable, HOLDEM, openTable, walletOf } from '../../../support/test-table.ts';
import { errorReply, messagesOf, problem } from '../../replies.ts';
import { failWritesTo, overtakeNextWrite, recordWrites } from '../../store-probes.ts';

async function administer(room, player, verb, fields = {}) {
  const admin = await room.operator('admin', 'floor');
  return admin.http('POST', `/v1/players/${player.id}/${verb}`, { reason: 'Collusion', ...fields });
}

test('neither a player nor an auditor may read, ban, unban or adjust an account', async () => {
  const room = testRoom();
  const a = await room.player('A');
  const forbidden = problem(403, 'forbidden', /admin (or backend )?role/);
  const writes = recordWrites(room);
  for (const { http } of [a, await room.operator('auditor')]) {
    expect(await http('GET', `/v1/players/${a.id}`)).toEqual(forbidden);
    for (const verb of ['ban', 'unban', 'adjustments']) {
      expect(await http('POST', `/v1/players/${a.id}/${verb}`, { amount: 5, reason: 'Mine' })).toEqual(
        forbidden,
      );
    }
  }
  expect(writes).toEqual([]);
});

test('an adjustment records who made it and why, and the player is told', async () => {
  const room = testRoom();
  const a = await room.player('A');
  const { body } = await administer(room, a, 'adjustments', { amount: -600 });
  const wallet = { balance: 1000, inPlay: 0, refill: { allowed: false, availableAt: null } };
  expect(body).toEqual({ player: { id: a.id, name: 'A' }, wallet, ban: null });
  const { actor, events } = (await room.log(`wallet/${a.id}`)).at(-1).commit;
  expect([actor, events]).toEqual([
    { role: 'admin', id: 'operator:floor' },
    [{ type: 'adjusted', amount: -600, balance: 1000, reason: 'Collusion' }],
  ]);
  await room.pass();
  expect(a.take()).toEqual([{ type: 'wallet', version: 2, wallet }]);
});

test.each([
  ['with no reason', { amount: 5, reason: undefined }, 400, 'invalid-message', /^reason: /],
  ['of nothing', { amount: 0 }, 400, 'invalid-message', /^amount: /],
  ['of half a chip', { amount: 0.5 }, 400, 'invalid-message', /^amount: /],
  ['below an empty wallet', { amount: -1601 }, 409, 'insufficient-chips', /1601.*1600/],
])('an adjustment %s is refused', async (_, fields, status, code, cause) => {
  const room = testRoom();
  const a = await room.player('A');
  expect(await administer(room, a, 'adjustments', fields)).toEqual(problem(status, code, cause));
  expect((await walletOf(a)).balance).toBe(1600);
});

test('an unknown player cannot be banned', async () => {
  expect(await administer(testRoom(), { id: 'none' }, 'ban')).toEqual(
    problem(404, 'unknown-player', /no such/),
  );
});

test('a ban closes every socket and returns the chips from every table, less those in the pot', async () => {
  const { room, table } = await dealtTable();
  const { player, others } = await table.turn();
  const second = await player.connect();
  await (await openTable(room, others[0])).sit(player, { buyIn: 500 });
  await (await openTable(room, others[0], { sitAndGo: { entry: 100 } })).sit(player, { buyIn: 100 });
  accepted(await table.send(player, 'addChips', { amount: 300 }));

  expect((await administer(room, player, 'ban')).body.ban).toEqual({ reason: 'Collusion' });

  expect([player.isOpen, second.isOpen, others[0].isOpen]).toEqual([false, false, true]);
  expect(await walletOf(player)).toMatchObject({ balance: 1595, inPlay: 0 });
  expect((await player.http('GET', '/v1/me')).body.seats).toEqual([]);
  expect((await table.view()).seats.map(({ stack }) => stack)).toEqual([205]);
});

test("a banned player's all-in hand stays live and is paid", async () => {
  const { room, table, players } = await dealtTable();
  const { player, view } = await table.turn();
  await table.play(200);
  await administer(room, player, 'ban');
  expect(await walletOf(player)).toMatchObject({ balance: 1400, inPlay: 200 });
  await table.play('fold');
  expect((await table.view(players[0])).lastHand.awards).toEqual([
    { seat: view.you.seat, amount: 20, pot: 0 },
  ]);
  expect(await walletOf(player)).toMatchObject({ balance: 1610, inPlay: 0 });
});

test('a banned player is refused with the reason, even on a ticket from before, until unbanned', async () => {
  const room = testRoom();
  const a = await room.player('A');
  const table = await openTable(room, a);
  const { url } = (await a.http('POST', '/v1/tickets')).body;
  await administer(room, a, 'ban');
  await room.pass();
  const socket = await openSocket(room, url);
  for (const [path, body] of [
    ['tickets'],
    ['tables', HOLDEM],
    ['wallet/refill'],
    ['invitations', { code: 'X' }],
  ]) {
    expect(await a.http('POST', `/v1/${path}`, body)).toEqual(problem(403, 'banned', /Collusion/));
  }
  for (const [action, fields] of [
    ['watch'],
    ['sit', { buyIn: 200 }],
    ['chat', { text: 'hello' }],
    ['close'],
  ]) {
    expect(await table.send(socket, action, fields)).toEqual(errorReply('banned', /Collusion/));
  }
  expect((await administer(room, a, 'unban')).body.ban).toBeNull();
  accepted(await table.send(await a.connect(), 'sit', { buyIn: 200 }));
});

test('a sit that was decided just before a ban does not land after it', async () => {
  const room = testRoom();
  const a = await room.player('A');
  const table = await openTable(room, a);
  overtakeNextWrite(room, () => administer(room, a, 'ban'));
  await table.send(a, 'sit', { buyIn: 200 });
  expect([(await table.view()).seats, (await walletOf(a)).balance]).toEqual([[], 1600]);
});

test('the stream enforces a ban whose request failed halfway', async () => {
  const { room, table } = await dealtTable();
  const { player } = await table.turn();
  const mend = failWritesTo(room, `table/${table.id}`);
  await administer(room, player, 'ban');
  expect(messagesOf(room.takeErrors())).toEqual(['Failed to enforce a ban.']);
  mend();
  await room.pass();
  expect([player.isOpen, (await walletOf(player)).balance]).toEqual([false, 1595]);
});

test("a ban's stream record that comes after the unban unseats nobody", async () => {
  const room = testRoom();
  const a = await room.player('A');
  const table = await openTable(room, a);
  for (const verb of ['ban', 'unban']) await administer(room, a, verb);
  const socket = await a.connect();
  accepted(await table.send(socket, 'sit', { buyIn: 200 }));
  await room.pass();
  expect([socket.isOpen, (await walletOf(a)).inPlay]).toEqual([true, 200]);
});
