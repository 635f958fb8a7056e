import { describe, expect, test } from 'vitest';
import { StoreUnavailable } from '../../../../functions/ports/store.ts';
import { copyOf } from '../../../domain/audit/forge.ts';
import { HOUR, MINUTE } from '../../../support/clocked-room.ts';
import { openSocket } from '../../../support/test-clients.ts';
import { testRoom } from '../../../support/test-room.ts';
import { dealtTable } from '../../../support/test-table.ts';
import { messagesOf, problem } from '../../replies.ts';
import { collideNextWrites, recordWrites } from '../../store-probes.ts';

const WRONG = problem(404, 'unknown-code', 'That code is wrong, used or expired.');
const KEY = { 'idempotency-key': 'once' };

const codeOf = async (player, kind) => (await player.http('POST', '/v1/me/links', { kind })).body.code;
const redeem = (room, code, headers = {}) => room.http('POST', '/v1/links', { code }, headers);

describe('a new name', () => {
  test('is in the lobby, the table, past hands, results and chat at once, and never in the log', async () => {
    const {
      room,
      table,
      players: [a, b],
    } = await dealtTable();
    await table.play('fold');
    await table.send(a, 'chat', { text: 'Hello' });
    await room.pass();
    expect((await a.http('POST', '/v1/me/name', { name: ' Zephyrine\u200B' })).body).toEqual({
      player: { id: a.id, name: 'Zephyrine' },
    });

    for (const path of [
      '',
      ...['', '/listing', '/hands', '/hands/1', '/results'].map((rest) => `/${table.id}${rest}`),
    ]) {
      const text = JSON.stringify((await b.http('GET', `/v1/tables${path}`)).body);
      expect([text.includes('"Zephyrine"'), text.includes('"A"')], path).toEqual([true, false]);
    }
    expect((await table.send(b, 'watch')).table.seats[0].name).toBe('Zephyrine');
    expect(b.take('chat').at(-1).name).toBe('Zephyrine');
    expect(JSON.stringify(await copyOf(room.store))).not.toMatch(/Zephyrine|"A\\?"/);
  });

  test("reaches another Lambda's pushes within a minute", async () => {
    const {
      room,
      table,
      players: [a, b],
    } = await dealtTable({ table: { turnSeconds: 600 } });
    await a.http('POST', '/v1/me/name', { name: 'Zephyrine' });
    await room.pass(MINUTE);
    await table.play('call');
    expect(b.take('snapshot').at(-1).table.seats[0].name).toBe('Zephyrine');
  });

  test('that cannot be read does not hold up a move', async () => {
    const { room, table } = await dealtTable({ table: { turnSeconds: 600 } });
    const { player, command } = await table.turn();
    await room.pass(MINUTE);
    room.wrapStore(() => ({ get: () => Promise.reject(new StoreUnavailable('Throttled.')) }));
    expect((await player.send(command({ type: 'call' }))).table.seats.map(({ name }) => name)).toEqual([
      'A',
      'B',
    ]);
    expect(new Set(messagesOf(room.takeErrors()))).toEqual(new Set(['Failed to read a name.']));
  });

  test.each([
    ['x'.repeat(41), 'too-long'],
    ['\u2800', 'no-visible-text'],
  ])('of %j is refused', async (name, reason) => {
    const a = await testRoom().player('A');
    expect((await a.http('POST', '/v1/me/name', { name })).body.reason).toBe(reason);
    expect((await a.http('GET', '/v1/me')).body.player.name).toBe('A');
  });
});

describe.each(['device', 'recovery'])('a %s code', (kind) => {
  test('signs another device in as the same player, once, however it is typed', async () => {
    const room = testRoom();
    const a = await room.player('A');
    const code = await codeOf(a, kind);
    const { body } = await redeem(
      room,
      ` ${code.toLowerCase().replaceAll('-', ' – ').replaceAll('0', 'o')}\n`,
    );
    expect(body.player).toEqual({ id: a.id, name: 'A' });
    for (const { http } of [a, room.holding(body.token)])
      expect((await http('GET', '/v1/wallet')).status).toBe(200);
    expect(await redeem(room, code)).toEqual(WRONG);
  });

  test('works for one of several who use it at once', async () => {
    const room = testRoom();
    const code = await codeOf(await room.player('A'), kind);
    collideNextWrites(room, 5);
    const answers = await Promise.all(Array.from({ length: 5 }, () => redeem(room, code)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 404, 404, 404, 404]);
  });

  test('survives a lost answer, both when it is made and when it is used, and is never stored', async () => {
    const room = testRoom();
    const a = await room.player('A');
    const writes = recordWrites(room);
    const make = async () => (await a.http('POST', '/v1/me/links', { kind }, KEY)).body;
    const { code } = await make();
    expect((await make()).code).toBe(code);
    for (const _ of [1, 2]) expect((await redeem(room, code, KEY)).body.player.id).toBe(a.id);
    expect(await redeem(room, code, { ...KEY, sourceIp: '127.0.0.2' })).toEqual(WRONG);
    expect(JSON.stringify(writes).replaceAll('-', '')).not.toContain(code.replaceAll('-', ''));
  });

  test.each(['revocation', 'erasure'])('stops working after its player’s %s', async (route) => {
    const room = testRoom();
    const a = await room.player('A');
    const code = await codeOf(a, kind);
    await a.http('POST', `/v1/me/${route}`);
    expect(await redeem(room, code)).toEqual(WRONG);
  });
});

test('a device code lasts ten minutes, and a recovery code until another replaces it', async () => {
  const room = testRoom();
  const a = await room.player('A');
  const make = async (kind) => (await a.http('POST', '/v1/me/links', { kind })).body;
  const [early, late, replaced, recovery] = [
    await make('device'),
    await make('device'),
    await make('recovery'),
    await make('recovery'),
  ];
  expect([early.expiresAt, recovery.expiresAt]).toEqual([room.now + 10 * MINUTE, null]);
  room.now += 10 * MINUTE - 1;
  expect((await redeem(room, early.code)).status).toBe(200);
  room.now += 1;
  expect([await redeem(room, late.code), await redeem(room, replaced.code)]).toEqual([WRONG, WRONG]);
  expect((await a.http('GET', '/v1/me')).body.hasRecoveryCode).toBe(true);

  room.now += 1000 * 24 * HOUR;
  const { token } = (await redeem(room, recovery.code)).body;
  expect((await room.holding(token).http('GET', '/v1/me')).body).toMatchObject({
    player: { id: a.id },
    hasRecoveryCode: false,
  });
});

test('an address may guess ten times a minute, and a right code costs it nothing', async () => {
  const room = testRoom();
  const a = await room.player('A');
  for (let use = 0; use < 12; use++) expect((await redeem(room, await codeOf(a, 'device'))).status).toBe(200);
  const code = await codeOf(a, 'device');
  for (const guess of ['', '\u0000', ...'ABCDEFGH']) expect(await redeem(room, guess)).toEqual(WRONG);
  expect(await redeem(room, code)).toEqual(problem(429, 'rate-limited', /wrong codes/));
  expect((await redeem(room, code, { sourceIp: '127.0.0.2' })).status).toBe(200);
});

describe('signing out everywhere', () => {
  test('stops earlier tokens, tickets and sockets, and keeps the seat and the new ones', async () => {
    const {
      room,
      table,
      players: [a],
    } = await dealtTable({ table: { turnSeconds: 600 } });
    const renewed = room.holding((await a.http('POST', '/v1/tokens')).body.token);
    const { url } = (await a.http('POST', '/v1/tickets')).body;
    const fresh = room.holding((await a.http('POST', '/v1/me/revocation')).body.token);

    for (const { http } of [a, renewed]) {
      for (const request of [
        ['GET', '/v1/me'],
        ['POST', '/v1/me/revocation'],
        ['POST', '/v1/me/erasure'],
      ])
        expect(await http(...request)).toEqual(problem(401, 'unauthorized', /revoked/));
    }
    const [socket, late] = [await fresh.connect(), await openSocket(room, url)];
    expect([a.isOpen, late.isOpen]).toEqual([false, false]);
    await room.pass(2 * MINUTE);
    expect(socket.isOpen).toBe(true);
    expect((await fresh.http('GET', '/v1/me')).body.seats).toMatchObject([{ tableId: table.id }]);
  });

  test('gives the new token again to a retry whose answer was lost, but not after another', async () => {
    const room = testRoom();
    const a = await room.player('A');
    await a.http('POST', '/v1/me/revocation', '', KEY);
    const fresh = room.holding((await a.http('POST', '/v1/me/revocation', '', KEY)).body.token);
    expect((await fresh.http('POST', '/v1/me/revocation')).status).toBe(200);
    expect((await a.http('POST', '/v1/me/revocation', '', KEY)).status).toBe(401);
  });

  test('closes the sockets in the end, though it failed to at first', async () => {
    const room = testRoom();
    const a = await room.player('A');
    const { close } = room.ports.sockets;
    room.ports.sockets.close = () => Promise.reject(new Error('Throttled.'));
    expect((await a.http('POST', '/v1/me/revocation')).status).toBe(200);
    expect([a.isOpen, room.takeErrors().length]).toEqual([true, 1]);
    room.ports.sockets.close = close;
    await room.pass(MINUTE);
    expect(a.isOpen).toBe(false);
  });
});
