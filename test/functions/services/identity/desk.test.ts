import { describe, expect, test } from 'vitest';
import { auditStore } from '../../../domain/audit/busy-room.ts';
import { HOUR, SECOND, START } from '../../../support/clocked-room.ts';
import { testRoom } from '../../../support/test-room.ts';
import { accepted, dealtTable, HOLDEM, openTable, walletOf } from '../../../support/test-table.ts';
import { errorReply, problem } from '../../replies.ts';
import { pagesOf } from '../../requests.ts';
import { collideNextWrites } from '../../store-probes.ts';

const namesOf = ({ body }) => body.items.map(({ player }) => player.name);

async function desk(settings = {}) {
  const room = testRoom({ settings });
  return {
    room,
    admin: await room.operator('admin', 'floor'),
    backend: await room.operator('backend', 'studio'),
  };
}

describe('the directory', () => {
  test.each([
    ['an', ['Ana', 'ANDRÉ', 'anna']],
    ['andre\u0301', ['ANDRÉ']],
    ['οδυσ', ['Οδυσσέας']],
    ['丁', ['丁一']],
    ['😀', ['😀 Ana']],
    ['%', []],
    [`${'é'.repeat(30)}b`, [`${'é'.repeat(30)}b`]],
  ])('finds those whose name starts with %j, in any case', async (name, found) => {
    const { room, admin } = await desk();
    await room.players(
      'anna',
      'Bana',
      'ANDRÉ',
      'Ana',
      'Οδυσσέας',
      '丁一',
      '😀 Ana',
      `${'é'.repeat(30)}a`,
      `${'é'.repeat(30)}b`,
    );
    expect(namesOf(await admin.http('GET', `/v1/players?name=${encodeURIComponent(name)}`))).toEqual(found);
  });

  test('pages through everyone once, and follows a new name', async () => {
    const { room, admin } = await desk();
    const players = await room.players(...'EDCBAAA');
    await players[0].http('POST', '/v1/me/name', { name: 'b' });
    const pages = await pagesOf(admin, '/v1/players?limit=3');
    expect(pages.map((page) => page.map(({ player }) => player.name.toUpperCase()).join(''))).toEqual([
      'AAA',
      'BBC',
      'D',
    ]);
    expect(await admin.http('GET', '/v1/players?cursor=x')).toEqual(
      problem(400, 'invalid-message', /cursor/),
    );
  });
});

test('a ban for a time is listed, holds until then, and ends by itself', async () => {
  const { room, admin } = await desk();
  const [a, b] = await room.players('A', 'B', 'C');
  const until = room.now + HOUR;
  const ban = (player, fields) =>
    admin.http('POST', `/v1/players/${player.id}/ban`, { reason: 'Abuse', ...fields });
  expect(await ban(a, { until: room.now / 1000 })).toEqual(
    problem(400, 'invalid-message', /until: .*milliseconds/),
  );
  expect((await ban(a, { until })).body.ban).toEqual({ reason: 'Abuse', until });
  await ban(b);
  const listed = async (query) => namesOf(await admin.http('GET', `/v1/players?${query}`)).sort();
  expect([
    await listed('banned=true'),
    await listed('banned=false'),
    await listed('banned=true&name=b'),
  ]).toEqual([['A', 'B'], ['C'], ['B']]);

  await room.pass(HOUR - 1);
  expect((await a.http('POST', '/v1/tickets')).body).toMatchObject({ code: 'banned', details: { until } });
  await room.pass(1);
  await (await openTable(room, a)).sit(Object.assign(await a.connect(), { id: a.id }));
  await admin.http('POST', `/v1/players/${b.id}/unban`, { reason: 'Served' });
  expect(await listed('banned=true')).toEqual([]);
  expect(await auditStore(room.store)).toMatchObject({ ok: true });
});

test('an admin lists private tables too, and closes one after its hand', async () => {
  const {
    room,
    table,
    players: [a],
  } = await dealtTable();
  const admin = await room.operator('admin', 'floor');
  const hidden = [
    await openTable(room, a, { private: true }),
    await openTable(room, a, { private: true }),
  ].map(({ id }) => id);
  const pages = await pagesOf(admin, '/v1/tables?all=true&limit=1');
  expect(pages.flat().map(({ id }) => id)).toEqual([...hidden.sort(), table.id]);

  const close = (headers = {}) =>
    admin.http('POST', `/v1/tables/${table.id}/close`, { reason: 'Late' }, headers);
  for (const _ of [1, 2]) expect((await close({ 'idempotency-key': 'k' })).body.status).toBe('closing');
  expect(a.take('snapshot').at(-1).table.status).toBe('closing');
  await table.play('fold');
  expect([(await table.view()).status, (await walletOf(a)).inPlay]).toEqual(['closed', 0]);
  expect(await close()).toEqual(problem(409, 'table-closed', /closed/));
  expect((await table.log()).find(({ commit }) => commit.command.type === 'shut').commit).toMatchObject({
    actor: { role: 'admin', id: 'operator:floor' },
    command: { reason: 'Late' },
  });
  expect(await auditStore(room.store)).toMatchObject({ ok: true });
});

test('each act is recorded once, with who did it and why, and a refused one is not', async () => {
  const { room, admin, backend } = await desk();
  const a = await room.player('A');
  const table = await openTable(room, a);
  const answers = [];
  for (const [who, path, body] of [
    [backend, `players/${a.id}/adjustments`, { amount: 50 }],
    [backend, `players/${a.id}/adjustments`, { amount: -5000 }],
    [admin, `players/${a.id}/ban`, { until: room.now + HOUR }],
    [admin, `players/${a.id}/unban`],
    [admin, `tables/${table.id}/close`],
    [admin, 'webhooks', { url: 'https://example.test/' }],
    [admin, () => `webhooks/${answers.at(-1).body.id}/removal`],
    [backend, `players/${a.id}/erasure`],
    [admin, 'revocations', { name: 'studio' }],
  ]) {
    room.now++;
    const request = [
      'POST',
      `/v1/${path.call?.() ?? path}`,
      { reason: 'Why', ...body },
      { 'idempotency-key': `${room.now}` },
    ];
    await who.http(...request);
    answers.push(await who.http(...request));
  }
  const acts = (await pagesOf(admin, '/v1/acts?limit=3')).flat();
  expect(acts.map(({ by, act, reason }) => `${by} ${act} ${reason}`).reverse()).toEqual([
    'studio adjust Why',
    ...['ban', 'unban', 'close', 'addWebhook', 'removeWebhook'].map((act) => `floor ${act} Why`),
    'studio erase Why',
    'floor revoke Why',
  ]);
  expect(acts.at(-1)).toMatchObject({ subject: a.id, amount: 50, time: START + 1 });
});

test.each([
  [undefined, 24],
  [720, 720],
])('with chatKeepHours %s, an admin reads chat for %d hours', async (chatKeepHours, hours) => {
  const { room, admin } = await desk({ chatKeepHours, emptyTableMinutes: 100_000 });
  const a = await room.player('A');
  const table = await openTable(room, a, { private: true });
  for (const text of ['one', 'two', 'three']) await table.send(a, 'chat', { text }).then(() => room.now++);
  const read = async () =>
    (await pagesOf(admin, `/v1/tables/${table.id}/chat?limit=2`))
      .flat()
      .map(({ name, text }) => `${name}: ${text}`);
  room.now = START + hours * HOUR - SECOND;
  expect(await read()).toEqual(['A: three', 'A: two', 'A: one']);
  room.now += 2 * SECOND;
  const { http } = await room.operator('admin');
  expect((await http('GET', `/v1/tables/${table.id}/chat`)).body.items).toEqual([]);
});

describe("a studio's backend", () => {
  test('makes one player of one outside id, however many ask at once, in a room that takes no guests', async () => {
    const { room, backend } = await desk({ guests: false });
    const signIn = async (externalId, name) =>
      (await backend.http('POST', '/v1/players', { externalId, name })).body;
    collideNextWrites(room, 4);
    const answers = await Promise.all([1, 2, 3, 4].map(() => signIn('user|1', 'A')));
    expect(new Set(answers.map(({ player }) => player.id)).size).toBe(1);
    const { player, token } = await signIn('user|1', 'Renamed');
    expect(player).toEqual({ id: answers[0].player.id, name: 'Renamed' });
    expect((await signIn('USER|1', 'Other')).player.id).not.toBe(player.id);
    expect((await room.holding(token).http('GET', '/v1/me')).body).toMatchObject({
      player,
      origin: 'backend',
    });
    expect((await backend.http('GET', '/v1/players?externalId=user%7C1')).body.items).toMatchObject([
      { player, externalId: 'user|1', wallet: { balance: 1600 }, ban: null },
    ]);
  });

  test('does not bring an erased user back by repeating the request that made them', async () => {
    const { backend } = await desk();
    const signIn = () =>
      backend.http(
        'POST',
        '/v1/players',
        { externalId: 'user-1', name: 'A' },
        { 'idempotency-key': 'first' },
      );
    const { player } = (await signIn()).body;
    expect((await signIn()).body.player).toEqual(player);
    await backend.http('POST', `/v1/players/${player.id}/erasure`, {});
    expect((await signIn()).body.code).toBe('unknown-player');
    expect((await backend.http('GET', '/v1/players?externalId=user-1')).body.items).toEqual([]);
  });

  test('alone creates tables when the room says so, hosts them, and cannot play', async () => {
    const { room, backend } = await desk({ playersCreateTables: false, tablesPerPlayer: 1 });
    const a = await room.player('A');
    expect((await a.http('POST', '/v1/tables', HOLDEM)).body).toMatchObject({
      status: 403,
      reason: 'backend-creates',
    });
    await openTable(room, backend);
    const table = await openTable(room, backend, { private: true });
    expect(table.created.creator).toEqual({ id: 'operator:studio', name: 'studio' });
    await a.http('POST', '/v1/invitations', { code: table.created.invitationCode });
    await table.sit(a);

    const line = await backend.connect();
    expect(await table.send(line, 'sit', { buyIn: 200 })).toEqual(errorReply('forbidden', /no wallet/));
    expect(await table.send(await (await room.operator('backend', 'other')).connect(), 'pause')).toEqual(
      errorReply('forbidden', /host/),
    );
    for (const action of ['watch', 'pause', 'resume', 'remove', 'close'])
      accepted(await table.send(line, action, { playerId: a.id }));
    expect(await walletOf(a)).toMatchObject({ balance: 1600, inPlay: 0 });
    expect(await auditStore(room.store)).toMatchObject({ ok: true });
  });

  test('is revoked by name: its earlier tokens and sockets stop, and a later token works', async () => {
    const { room, admin, backend } = await desk();
    const [line, both] = [await backend.connect(), await room.operator('admin,auditor', 'studio')];
    for (const path of ['log/streams', 'acts'])
      expect((await both.http('GET', `/v1/${path}`)).status).toBe(200);
    expect((await admin.http('POST', '/v1/revocations', { name: 'studio' })).body).toEqual({
      name: 'studio',
      revokedAt: room.now,
    });
    room.now++;
    const callers = [backend, both, admin, await room.operator('backend', 'studio')];
    expect(
      await Promise.all(callers.map(async ({ http }) => (await http('GET', '/v1/players')).status)),
    ).toEqual([401, 401, 200, 200]);
    expect(line.isOpen).toBe(false);
  });
});
