import { describe, expect, test } from 'vitest';
import { httpAs, openSocket } from '../../support/test-clients.ts';
import { HOUR, SECOND, testRoom } from '../../support/test-room.ts';
import { HOLDEM, openTable } from '../../support/test-table.ts';
import { errorReply, problem } from '../replies.ts';
import { recordWrites } from '../store-probes.ts';

const YEAR = 365 * 24 * HOUR;
const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const claimsOf = (jwt) => JSON.parse(Buffer.from(jwt.split('.')[1], 'base64url').toString());
const address = (ticket) => `ws://localhost/socket?ticket=${ticket}`;

async function ticketOf(player) {
  return new URL((await player.http('POST', '/v1/tickets')).body.url).searchParams.get('ticket');
}

function turnedAway(cause) {
  return {
    message: 'Unauthorized',
    cause: { refused: 'unauthorized', message: expect.stringMatching(cause) },
  };
}

describe.each([
  ['garbage', () => 'not.a.jwt'],
  [
    'changed claims',
    (jwt) =>
      jwt
        .split('.')
        .with(1, encode({ ...claimsOf(jwt), sub: 'another' }))
        .join('.'),
  ],
  ['no signature', (jwt) => `${encode({ alg: 'none' })}.${jwt.split('.')[1]}.`],
  [
    "another room's signature",
    (jwt, kind) => {
      const { sub: id, roles, since, exp } = claimsOf(jwt);
      return testRoom({ seed: 'another' }).tokens.issue(kind, { id, roles, since, validUntil: exp * 1000 });
    },
  ],
])('with %s', (_, forge) => {
  test('a token is refused', async () => {
    const room = testRoom();
    const http = httpAs(room, await forge((await room.player('A')).token, 'token'));
    const writes = recordWrites(room);
    expect(await http('POST', '/v1/tables', HOLDEM)).toEqual(problem(401, 'unauthorized', /not issued by/));
    expect(writes).toEqual([]);
  });

  test('a ticket is refused', async () => {
    const room = testRoom();
    const forged = await forge(await ticketOf(await room.player('A')), 'ticket');
    await expect(openSocket(room, address(forged))).rejects.toMatchObject(turnedAway(/not issued by/));
  });
});

test('a request with no token is told which header to send', async () => {
  const answer = await testRoom().http('GET', '/v1/wallet');
  expect(answer).toEqual(problem(401, 'unauthorized', /Authorization: Bearer/));
  expect(answer.headers['www-authenticate']).toBe('Bearer');
});

test('an address with no ticket is refused', async () => {
  await expect(openSocket(testRoom(), 'ws://localhost/socket')).rejects.toMatchObject(
    turnedAway(/no ticket/),
  );
});

test('a ticket is no token, and a token no ticket', async () => {
  const room = testRoom();
  const a = await room.player('A');
  expect(await httpAs(room, await ticketOf(a))('GET', '/v1/me')).toEqual(
    problem(401, 'unauthorized', /token/),
  );
  await expect(openSocket(room, address(a.token))).rejects.toMatchObject(turnedAway(/ticket/));
});

test('a ticket lasts a minute, and the socket that it opened outlives it', async () => {
  const room = testRoom();
  const url = address(await ticketOf(await room.player('A')));
  await room.pass(59 * SECOND);
  const socket = await openSocket(room, url);
  await room.pass(SECOND);
  await expect(openSocket(room, url)).rejects.toMatchObject(turnedAway(/ticket has expired/));
  expect(await socket.send({ action: 'ping', id: 'p' })).toEqual({ type: 'ok', replyTo: 'p' });
});

test('an expired token is refused, also on a socket that it opened in time', async () => {
  const room = testRoom();
  const a = await room.player('A');
  room.now += YEAR - SECOND;
  const table = await openTable(room, a);
  const socket = await a.connect();
  room.now += SECOND;
  const writes = recordWrites(room);
  expect(await a.http('GET', '/v1/me')).toEqual(problem(401, 'unauthorized', /token has expired/));
  expect(await table.send(socket, 'sit', { buyIn: 200 })).toEqual(errorReply('unauthorized', /has expired/));
  expect(writes).toEqual([]);
});

test('a renewed token outlasts the first', async () => {
  const room = testRoom();
  const a = await room.player('A');
  room.now += YEAR - SECOND;
  const { token } = (await a.http('POST', '/v1/tokens')).body;
  room.now += HOUR;
  expect((await httpAs(room, token)('GET', '/v1/me')).body.player).toEqual({ id: a.id, name: 'A' });
});

test('an auditor can neither open a table nor get a ticket', async () => {
  const { http } = await testRoom().operator('auditor');
  expect(await http('POST', '/v1/tables', HOLDEM)).toEqual(
    problem(403, 'forbidden', /player, admin or backend role/),
  );
  expect(await http('POST', '/v1/tickets')).toEqual(
    problem(403, 'forbidden', /player, admin or backend role/),
  );
});
