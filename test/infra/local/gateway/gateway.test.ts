import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { localRoom } from '../../../support/local-room.ts';

const FRAME_BYTES = 32 * 1024;

async function post(url, body = undefined, headers = {}) {
  return (await fetch(url, { method: 'POST', body: JSON.stringify(body), headers })).json();
}

async function guestOf(room) {
  const { token } = await post(`${room.url}/v1/guests`, { name: 'A' });
  const { url } = await post(`${room.url}/v1/tickets`, undefined, { authorization: `Bearer ${token}` });
  return { token, url };
}

async function connected() {
  const room = await localRoom();
  const socket = new WebSocket((await guestOf(room)).url);
  onTestFinished(() => socket.terminate());
  const closed = once(socket, 'close').then(([code]) => code);
  await once(socket, 'open');
  async function ask(message) {
    socket.send(message);
    return JSON.parse(String((await once(socket, 'message'))[0]));
  }
  return { room, socket, closed, ask };
}

const pingOf = (bytes) => '{"action":"ping","id":"p"}'.padEnd(bytes);

describe('a socket', () => {
  test('stays open after bad input', async () => {
    const { ask } = await connected();
    expect(await ask('fold!')).toEqual({
      type: 'error',
      code: 'invalid-message',
      message: 'The message is not JSON.',
      reason: 'invalid-message',
    });
    expect(await ask(pingOf(0))).toEqual({ type: 'ok', replyTo: 'p' });
  });

  test('takes a message of 32 KB, and is closed with 1009 for one byte more', async () => {
    const { socket, closed, ask } = await connected();
    expect(await ask(pingOf(FRAME_BYTES))).toEqual({ type: 'ok', replyTo: 'p' });
    socket.send(pingOf(FRAME_BYTES + 1));
    expect(await closed).toBe(1009);
  });

  test('is closed with 1003 for a binary message', async () => {
    const { socket, closed } = await connected();
    socket.send(Buffer.from(pingOf(0)));
    expect(await closed).toBe(1003);
  });

  test('is closed with 1012 when the room stops', async () => {
    const { room, closed } = await connected();
    await room.restart();
    expect(await closed).toBe(1012);
  });

  test('answers every message of a burst larger than it serves at once', async () => {
    const { socket } = await connected();
    const ids = Array.from({ length: 100 }, (_, index) => String(100 + index));
    const answered = [];
    await new Promise((resolve) => {
      socket.on(
        'message',
        (data) => answered.push(JSON.parse(String(data)).replyTo) === ids.length && resolve(),
      );
      for (const id of ids) socket.send(JSON.stringify({ action: 'unwatch', id, tableId: 'none' }));
    });
    expect(answered.sort()).toEqual(ids);
  });

  test.each([
    ['no ticket', ({ url }) => url.split('?')[0], 401, 'unauthorized', /no ticket/],
    [
      'a forged ticket',
      ({ url }) => url.replace(/[^.]+$/, 'A'.repeat(43)),
      401,
      'unauthorized',
      /not issued/,
    ],
    [
      'a token for a ticket',
      ({ url, token }) => url.replace(/=.*/, `=${token}`),
      401,
      'unauthorized',
      /ticket/,
    ],
    ['another path', ({ url }) => url.replace('/socket', '/ws'), 404, 'not-found', /\/v1\/tickets/],
  ])('is not opened with %s', async (_, addressFor, status, code, cause) => {
    const socket = new WebSocket(addressFor(await guestOf(await localRoom())));
    const [, response] = await once(socket, 'unexpected-response');
    expect([response.statusCode, response.headers['content-type']]).toEqual([
      status,
      'application/problem+json',
    ]);
    expect(JSON.parse(await text(response))).toMatchObject({
      status,
      code,
      detail: expect.stringMatching(cause),
    });
  });
});

describe('HTTP', () => {
  test("a browser's preflight is allowed, with the headers that the API reads", async () => {
    const { status, headers } = await fetch(`${(await localRoom()).url}/v1/tables`, { method: 'OPTIONS' });
    const allowed = (what) => headers.get(`access-control-allow-${what}`).split(',');
    expect([status, allowed('origin')]).toEqual([204, ['*']]);
    expect(allowed('headers')).toEqual([
      'authorization',
      'content-type',
      'idempotency-key',
      'tapis-protocol',
    ]);
    expect(allowed('methods')).toContain('POST');
  });

  test.each([
    ['no token', '/v1/wallet', {}, 401, 'Unauthorized', 'unauthorized'],
    ['an unknown route', '/v2/wallet', {}, 404, 'Not Found', 'not-found'],
    ['a path that looks like an address', '//localhost/v1/wallet', {}, 404, 'Not Found', 'not-found'],
    [
      'a body that is not JSON',
      '/v1/guests',
      { method: 'POST', body: 'A' },
      400,
      'Bad Request',
      'invalid-message',
    ],
    [
      'a body above 6 MB',
      '/v1/guests',
      { method: 'POST', body: ' '.repeat(6 * 1024 * 1024 + 1) },
      413,
      expect.stringMatching(/Too Large$/),
      'too-large',
    ],
  ])('%s gets a problem document that any origin may read', async (_, path, request, status, title, code) => {
    const response = await fetch(`${(await localRoom()).url}${path}`, request);
    expect([response.status, Object.fromEntries(response.headers)]).toMatchObject([
      status,
      { 'content-type': 'application/problem+json', 'access-control-allow-origin': '*' },
    ]);
    expect(await response.json()).toEqual({
      type: 'about:blank',
      title,
      status,
      code,
      reason: code,
      detail: expect.stringMatching(/\w\.$|"\.$/),
    });
  });

  test('a token outlives a restart, and is no good in another room', async () => {
    const [room, other] = [await localRoom(), await localRoom()];
    const headers = { authorization: `Bearer ${(await guestOf(room)).token}` };
    await room.restart();
    const statusAt = async ({ url }) => (await fetch(`${url}/v1/me`, { headers })).status;
    expect([await statusAt(room), await statusAt(other)]).toEqual([200, 401]);
  });
});
