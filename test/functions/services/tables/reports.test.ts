import { expect, test } from 'vitest';
import { HOUR, testRoom } from '../../../support/test-room.ts';
import { dealtTable, openTable } from '../../../support/test-table.ts';

async function playedHand() {
  const { room, table, players } = await dealtTable();
  await table.play('fold');
  const admin = await room.operator('admin');
  const report = (player, text, hand = 1, headers = {}) =>
    player.http('POST', `/v1/tables/${table.id}/hands/${hand}/reports`, { text }, headers);
  const listed = async () => (await admin.http('GET', '/v1/reports')).body.items;
  return { room, table, players, admin, report, listed };
}

const refusalOf = ({ status, body }) => [status, body.reason];

test("the admin reads each player's last report of a hand, newest first, and may dismiss it", async () => {
  const { room, table, players, admin, report, listed } = await playedHand();
  const [a, b] = players;
  await report(a, 'First thoughts');
  const { body: own } = await report(a, '<b>Odd</b> fold');
  await room.pass(1);
  const { status, body: other } = await report(b, 'Not so');
  const about = { tableId: table.id, hand: 1 };
  expect(status).toBe(201);
  expect(await listed()).toEqual([
    { ...other, ...about, text: 'Not so', reporter: { id: b.id, name: 'B' } },
    { ...own, ...about, text: '<b>Odd</b> fold', reporter: { id: a.id, name: 'A' } },
  ]);

  const dismiss = () => admin.http('POST', `/v1/reports/${own.id}/dismissal`, { reason: 'A fair fold' });
  expect((await dismiss()).body).toEqual(own);
  expect(refusalOf(await dismiss())).toEqual([404, 'unknown-report']);
  expect(await listed()).toMatchObject([other]);
  expect((await admin.http('GET', '/v1/acts')).body.items).toMatchObject([
    { act: 'dismissReport', subject: table.id, reason: 'A fair fold' },
  ]);
});

test('a report needs a finished hand and one line of text, and a repeat under its key is one report', async () => {
  const { players, report } = await playedHand();
  const [a] = players;
  expect(refusalOf(await report(a, 'Odd', 2))).toEqual([404, 'unknown-hand']);
  expect(refusalOf(await report(a, 'x'.repeat(501)))).toEqual([400, 'too-long']);
  expect(refusalOf(await report(a, ' '))).toEqual([400, 'no-visible-text']);
  expect(refusalOf(await report(a, '\u001b[2J'))).toEqual([400, 'not-text']);
  const again = async () => (await report(a, 'Odd', 1, { 'idempotency-key': 'once' })).body;
  expect(await again()).toEqual(await again());
});

test('a player makes five reports an hour and fifty in thirty days, on any instance, and then they lapse', async () => {
  const { room, players, report } = await playedHand();
  const [a] = players;
  const listed = async () => (await (await room.operator('admin')).http('GET', '/v1/reports')).body.items;
  for (let hour = 1; hour <= 10; hour++) {
    for (let count = 0; count < 5; count++) expect((await report(a, 'Odd')).status).toBe(201);
    room.restart();
    expect(refusalOf(await report(a, 'Odd'))).toEqual([
      429,
      hour < 10 ? 'reports-too-fast' : 'too-many-reports',
    ]);
    room.now += HOUR;
  }
  expect(await listed()).toHaveLength(1);
  room.now += 30 * 24 * HOUR;
  expect(await listed()).toEqual([]);
  expect((await report(a, 'Odd')).status).toBe(201);
});

test('an erasure takes the text with it, even that of a report which is on its way', async () => {
  const { room, players, report, listed } = await playedHand();
  const [a, b] = players;
  await report(a, 'Stored');
  await a.http('POST', '/v1/me/erasure', {});
  expect(await listed()).toEqual([]);

  const undo = room.wrapStore((inner) => ({
    async write(writes) {
      undo();
      await b.http('POST', '/v1/me/erasure', {});
      return inner.write(writes);
    },
  }));
  expect((await report(b, 'On its way')).status).toBe(401);
  expect(await listed()).toEqual([]);
});

test("a report opens that one hand of a private table to the admin, without anyone's hidden cards", async () => {
  const room = testRoom();
  const [host, friend] = await room.players('A', 'B');
  const table = await openTable(room, host, { private: true });
  await friend.http('POST', '/v1/invitations', { code: table.created.invitationCode });
  for (const player of [host, friend]) await table.sit(player);
  for (const _ of [1, 2]) await table.deal().then(() => table.play('fold'));
  const admin = await room.operator('admin');
  const read = (hand) => admin.http('GET', `/v1/tables/${table.id}/hands/${hand}`);
  expect((await read(1)).status).toBe(403);

  await friend.http('POST', `/v1/tables/${table.id}/hands/1/reports`, { text: 'Odd' });
  const dealt = (await read(1)).body.events.filter(({ type }) => type === 'cardsDealt');
  expect(dealt.flatMap(({ cards }) => cards)).toEqual([null, null, null, null]);
  expect((await read(2)).status).toBe(403);
});
