import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND, START } from '../../../support/clocked-room.ts';
import { testRoom } from '../../../support/test-room.ts';
import { openTable, walletOf } from '../../../support/test-table.ts';
import { checkerOf, documentsOf } from '../../documents/documents.ts';
import { problem } from '../../replies.ts';

const ADDRESS = 'https://example.test/hook';
const DAY = 24 * HOUR;

async function hooked(fields = {}) {
  const room = testRoom({ settings: { rakePercent: 0 } });
  const admin = await room.operator('admin');
  const { body: webhook } = await admin.http('POST', '/v1/webhooks', { url: ADDRESS, ...fields });
  const heard = () => room.posts.map(({ body }) => JSON.parse(body));
  const failures = async () => (await admin.http('GET', '/v1/webhooks')).body.items[0].failures;
  return { room, admin, webhook, heard, failures };
}

test('a receiver hears of players, wallets, hands and closings, signed, and as the document says', async () => {
  const { room, admin, webhook, heard } = await hooked();
  const [a, b] = await room.players('A', 'B');
  const table = await openTable(room, a, { seats: 2, sitAndGo: { entry: 100 } });
  for (const player of [a, b]) await table.sit(player, { buyIn: 100 });
  await table.deal();
  await table.send(a, 'close');
  await table.play('fold');
  await room.pass();

  const of = (type) =>
    heard()
      .filter((message) => message.type === type)
      .map(({ data }) => data);
  expect(of('player.created')).toEqual([{ playerId: a.id }, { playerId: b.id }]);
  expect(of('hand.finished')).toEqual([{ tableId: table.id, number: 1 }]);
  expect(of('table.closed')).toEqual([{ tableId: table.id }]);
  expect(of('tournament.finished')).toMatchObject([
    { tableId: table.id, finishers: [{ place: 1 }, { place: 2 }] },
  ]);
  expect(of('wallet.changed').filter(({ playerId }) => playerId === a.id)).toMatchObject([
    { version: 1, balance: 1600 },
    { version: 2, balance: 1500, amount: -100, kind: 'entry' },
    { version: 3, balance: (await walletOf(a)).balance },
  ]);

  const { openApi } = await documentsOf(room);
  for (const { headers, body, at } of room.posts) {
    const { type, timestamp } = JSON.parse(body);
    const signed = `${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`;
    const key = Buffer.from(webhook.secret.replace(/^whsec_/, ''), 'base64');
    expect(headers['webhook-signature']).toBe(
      `v1,${createHmac('sha256', key).update(signed).digest('base64')}`,
    );
    expect([Number(headers['webhook-timestamp']) * 1000, Date.parse(timestamp) <= at]).toEqual([at, true]);
    const { schema } = openApi.webhooks[type].post.requestBody.content['application/json'];
    expect(checkerOf(openApi)(schema, JSON.parse(body))).toEqual([]);
  }
  expect(new Set(room.posts.map(({ headers }) => headers['webhook-id'])).size).toBe(room.posts.length);
  expect(JSON.stringify((await admin.http('GET', '/v1/webhooks')).body)).not.toContain(webhook.secret);
});

test('it hears only the types that it asked for, and a repeated record keeps its id', async () => {
  const { room, heard } = await hooked({ types: ['player.created'] });
  await room.player('A');
  await room.deliver([...room.changes]);
  await room.pass();
  expect(heard().map(({ type }) => type)).toEqual(['player.created', 'player.created']);
  expect(room.posts[0].headers['webhook-id']).toBe(room.posts[1].headers['webhook-id']);
});

test('a failure is shown to the admin, tried again with backoff, and cleared once it gets through', async () => {
  const { room, failures } = await hooked({ types: ['player.created'] });
  room.receive = () => 302;
  await room.player('A');
  await room.pass(10 * SECOND);
  expect(await failures()).toMatchObject([
    { type: 'player.created', attempts: 4, error: 'HTTP 302', retryAt: START + 15 * SECOND },
  ]);
  room.receive = () => 200;
  await room.pass(HOUR);
  expect(room.posts.map(({ at }) => (at - START) / SECOND)).toEqual([0, 1, 3, 7, 15]);
  expect(await failures()).toEqual([]);
});

test('after a day the room gives up, and says so', async () => {
  const { room, failures } = await hooked({ types: ['player.created'] });
  room.receive = () => Promise.reject(new TypeError('fetch failed', { cause: { code: 'ECONNREFUSED' } }));
  room.delivers.sweep = false;
  await room.player('A');
  await room.pass(2 * DAY);
  expect(room.posts.at(-1).at - START).toSatisfy((ms) => ms >= DAY && ms <= DAY + 15 * MINUTE);
  expect(await failures()).toMatchObject([
    { error: 'ECONNREFUSED', retryAt: null, attempts: room.posts.length },
  ]);
});

test('a removed webhook is sent nothing more, not even its retries', async () => {
  const { room, admin, webhook } = await hooked({ types: ['player.created'] });
  room.receive = () => 500;
  await room.player('A');
  await room.pass();
  const remove = () => admin.http('POST', `/v1/webhooks/${webhook.id}/removal`);
  expect((await remove()).body).toMatchObject({ id: webhook.id, url: ADDRESS });
  await room.player('B');
  await room.pass(HOUR);
  expect(room.posts).toHaveLength(1);
  expect(await remove()).toEqual(problem(404, 'unknown-webhook', /no such/));
});

test.each([
  ['http://example.test/', /https/],
  ['http://127.0.0.1.example.test/', /https/],
  ['ftp://127.0.0.1/', /https/],
  ['https://user:word@example.test/', /password/],
  ['example.test', /address/],
])('the address %s is refused', async (url, cause) => {
  const { admin } = await hooked();
  expect(await admin.http('POST', '/v1/webhooks', { url })).toEqual(problem(400, 'invalid-message', cause));
});

test('a room has at most 20', async () => {
  const { admin } = await hooked();
  const add = async () => (await admin.http('POST', '/v1/webhooks', { url: 'http://localhost:9/' })).status;
  for (let count = 1; count < 19; count++) expect(await add()).toBe(201);
  expect((await Promise.all([add(), add()])).sort()).toEqual([201, 429]);
});
