import { expect, test } from 'vitest';
import { MINUTE, SECOND, testRoom } from '../../../support/test-room.ts';
import { accepted, dealtTable, openTable, walletOf } from '../../../support/test-table.ts';
import { errorReply } from '../../replies.ts';
import { failWritesTo } from '../../store-probes.ts';

test('a folded player adds nothing to the log with preAct', async () => {
  const { table } = await dealtTable({ players: 3 });
  const { player, round } = await table.turn();
  await table.play('fold');
  const version = await table.version();
  for (let count = 0; count < 30; count++) {
    accepted(await table.send(player, 'preAct', { round, choice: null }));
    expect((await table.send(player, 'preAct', { round, choice: 'fold' })).code).toBe('illegal-move');
  }
  expect(await table.version()).toBe(version);
});

test.each([
  ['a pre-action', (round, odd) => ['preAct', { round, choice: odd ? null : 'callAny' }]],
  ['sitting out', (_, odd) => [odd ? 'sitIn' : 'sitOut', {}]],
  ['a top-up', () => ['addChips', { amount: 1 }]],
])('changing %s again and again does not lengthen a hand without end', async (_, command) => {
  const { table } = await dealtTable({ players: 3 });
  const { others, round, view } = await table.turn();
  const replies = [];
  for (let count = 0; count < 120; count++)
    replies.push(await table.send(others[0], ...command(round, count % 2)));
  expect((await table.version()) - view.version).toBeLessThanOrEqual(41);
  expect(replies.at(-1)).toEqual(errorReply('limit-reached', /too many changes/));
  accepted(await table.send(others[1], 'preAct', { round, choice: 'callAny' }));
  await table.checkDown();
});

test('a player at that limit can still take back the pre-action that is set', async () => {
  const { table } = await dealtTable({ players: 3 });
  const {
    others: [player],
    round,
  } = await table.turn();
  for (let count = 0; count < 25; count++) await table.send(player, 'preAct', { round, choice: 'callAny' });
  expect(
    accepted(await table.send(player, 'preAct', { round, choice: null })).table.you.preAction,
  ).toBeNull();
});

test('nor can a whole table lengthen one together', async () => {
  const { table, players } = await dealtTable({ players: 6 });
  const { view } = await table.turn();
  for (let count = 0; count < 400; count++) await table.send(players[count % 6], 'addChips', { amount: 1 });
  expect((await table.version()) - view.version).toBe(301);
});

test("a private table's 501st guest takes the place of the earliest who has left, who can come back", async () => {
  const room = testRoom();
  const [host, seated, early] = await room.players('Host', 'Seated', 'Early');
  const table = await openTable(room, host, { private: true });
  const invite = async (guest) =>
    (await guest.http('POST', '/v1/invitations', { code: table.created.invitationCode })).status;
  for (const guest of [seated, early]) await invite(guest);
  await table.sit(seated);
  for (let count = 3; count <= 501; count++) expect(await invite(await room.player('Guest'))).toBe(200);
  expect([(await table.view(seated)).id, (await table.view(early)).code]).toEqual([table.id, 'forbidden']);
  expect([await invite(early), (await table.view(early)).id]).toEqual([200, table.id]);
});

test('a sweep that runs out of time goes on from there, so every table is reached', async () => {
  const room = testRoom();
  const a = await room.player('A');
  for (let count = 0; count < 60; count++) await openTable(room, a);
  const visited = [];
  room.wrapStore((inner) => ({
    query(range) {
      if (range.pk.startsWith('table/') && range.limit === 1 && !visited.includes(range.pk)) {
        visited.push(range.pk);
        room.now += 3 * SECOND;
      }
      return inner.query(range);
    },
  }));
  const reached = new Set();
  for (let sweeps = 0; sweeps < 10; sweeps++) {
    const startedAt = room.now;
    visited.length = 0;
    await room.sweep();
    for (const stream of visited) reached.add(stream);
    expect(room.now - startedAt).toBeLessThan(MINUTE + 10 * SECOND);
  }
  expect(reached.size).toBe(60);
});

test('a ban closes the sockets at once, and reaches a failing table as soon as it works, with no help from the stream', async () => {
  const room = testRoom();
  room.delivers.stream = false;
  const [a, admin] = [await room.player('A'), await room.operator('admin')];
  const tables = [await openTable(room, a), await openTable(room, a)];
  for (const table of tables) await table.sit(a);
  const repair = failWritesTo(room, `table/${tables[0].id}`);
  expect((await admin.http('POST', `/v1/players/${a.id}/ban`, { reason: 'Collusion' })).status).toBe(200);
  expect([a.isOpen, (await walletOf(a)).inPlay]).toEqual([false, 200]);
  await room.pass(3 * MINUTE);
  expect(room.takeErrors()).toHaveLength(4);
  repair();
  await room.pass(MINUTE);
  expect(await walletOf(a)).toMatchObject({ balance: 1600, inPlay: 0 });
});
