import { describe, expect, test, vi } from 'vitest';
import { openSocket } from '../../support/test-clients.ts';
import { testRoom } from '../../support/test-room.ts';
import { accepted, HOLDEM, openTable } from '../../support/test-table.ts';
import { errorReply, problem } from '../replies.ts';

// Every game of today is in protocol 1, so Omaha plays the part of a later one.
vi.mock('../../../domain/protocol/first-protocol.ts', async (original) => {
  const { FIRST_PROTOCOL, ...rest } = await original<{ FIRST_PROTOCOL: { variant: string[] } }>();
  return {
    ...rest,
    FIRST_PROTOCOL: { ...FIRST_PROTOCOL, variant: FIRST_PROTOCOL.variant.filter((name) => name !== 'omaha') },
  };
});

const TWO = { 'tapis-protocol': '2' };
const OMAHA = { ...HOLDEM, variant: 'omaha' };
const NAMES_THE_HEADER = /Tapis-Protocol: 2/;

async function laterTable(settings = {}) {
  const room = testRoom();
  const a = await room.player('A');
  const plain = await openTable(room, a);
  const { body: created } = await a.http('POST', '/v1/tables', { ...OMAHA, ...settings }, TWO);
  const socket = await openSocket(room, (await a.http('POST', '/v1/tickets', '', TWO)).body.url);
  accepted(await socket.send({ action: 'sit', tableId: created.id, buyIn: 200 }));
  return { room, a, plain, created, tableId: created.id };
}

describe('a table that needs protocol 2', () => {
  test("is left out of the lobby and of a player's seats without the header", async () => {
    const { a, plain, tableId } = await laterTable();
    const idsIn = async (path, headers = {}) => {
      const { items, seats } = (await a.http('GET', path, '', headers)).body;
      return (items ?? seats).map(({ id, tableId }) => id ?? tableId);
    };
    expect([await idsIn('/v1/tables'), await idsIn('/v1/me')]).toEqual([[plain.id], []]);
    expect([await idsIn('/v1/tables', TWO), await idsIn('/v1/me', TWO)]).toEqual([
      [plain.id, tableId],
      [tableId],
    ]);
  });

  test('cannot be read, created or joined by invitation without the header', async () => {
    const { a, tableId, created } = await laterTable({ private: true });
    const requests = [
      ['GET', `/v1/tables/${tableId}`, ''],
      ['GET', `/v1/tables/${tableId}/hands`, ''],
      ['GET', `/v1/tables/${tableId}/hands/1`, ''],
      ['POST', '/v1/tables', OMAHA],
      ['POST', '/v1/invitations', { code: created.invitationCode }],
    ] as const;
    const statuses = [];
    for (const [method, path, body] of requests) {
      expect(await a.http(method, path, body), path).toEqual(problem(409, 'not-available', NAMES_THE_HEADER));
      statuses.push((await a.http(method, path, body, TWO)).status);
    }
    expect(statuses).toEqual([200, 200, 404, 201, 200]);
  });

  test.each([
    { action: 'watch' },
    { action: 'sit', buyIn: 200 },
    { action: 'sitOut' },
    { action: 'act', turn: '1.t1', move: { type: 'fold' } },
  ])('refuses $action on a socket whose ticket was got without the header', async (command) => {
    const { a, tableId } = await laterTable();
    expect(await a.send({ ...command, tableId })).toEqual(errorReply('not-available', NAMES_THE_HEADER));
    expect(a.take('snapshot')).toEqual([]);
  });
});

test('a protocol that does not exist is refused by name', async () => {
  expect(await testRoom().http('GET', '/v1/room', '', { 'tapis-protocol': 'two' })).toEqual(
    problem(400, 'invalid-message', /Tapis-Protocol: expected 1 or 2/),
  );
});
