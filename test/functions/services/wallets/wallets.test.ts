import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE, START, testRoom } from '../../../support/test-room.ts';
import { accepted, dealtTable, openTable, walletOf } from '../../../support/test-table.ts';
import { problem } from '../../replies.ts';
import { adjust, pagesOf } from '../../requests.ts';

const refill = (player) => player.http('POST', '/v1/wallet/refill');

test('a new guest has 1,600 chips and no seat', async () => {
  const room = testRoom();
  const { status, body } = await room.http('POST', '/v1/guests', { name: 'A' });
  expect([status, body]).toEqual([
    201,
    { player: { id: expect.any(String), name: 'A' }, token: expect.any(String) },
  ]);
  const get = async (path) =>
    (await room.http('GET', path, '', { authorization: `Bearer ${body.token}` })).body;
  expect(await get('/v1/wallet')).toEqual({
    balance: 1600,
    inPlay: 0,
    refill: { allowed: false, availableAt: null },
  });
  expect(await get('/v1/me')).toEqual({
    player: body.player,
    seats: [],
    waiting: [],
    origin: 'guest',
    hasRecoveryCode: false,
  });
});

test('/v1/me lists each seat until it is given up, without waiting for the stream', async () => {
  const room = testRoom();
  const a = await room.player('A');
  const [first, second] = [await openTable(room, a), await openTable(room, a)];
  const seats = async () => (await a.http('GET', '/v1/me')).body.seats;
  await first.sit(a, { seat: 3 });
  await second.sit(a, { seat: 5 });
  expect(await seats()).toEqual([
    { tableId: first.id, seat: 3 },
    { tableId: second.id, seat: 5 },
  ]);
  accepted(await first.send(a, 'leave'));
  expect(await seats()).toEqual([{ tableId: second.id, seat: 5 }]);
});

describe('a refill', () => {
  test('is refused with twenty chips, and with nineteen brings the wallet to 1,600', async () => {
    const room = testRoom();
    const a = await room.player('A');
    await adjust(room, a, -1580);
    expect(await refill(a)).toEqual(problem(409, 'chips-remaining', /20 chips/));
    await adjust(room, a, -1);
    expect((await walletOf(a)).refill).toEqual({ allowed: true, availableAt: null });
    const { status, body } = await refill(a);
    expect([status, body]).toEqual([
      200,
      { balance: 1600, inPlay: 0, refill: { allowed: false, availableAt: START + 4 * HOUR } },
    ]);
  });

  test('is refused while chips are in play, and allowed to a player who is bust and still seated', async () => {
    const { room, table, players } = await dealtTable({ settings: { startingChips: 200 } });
    expect(await refill(players[0])).toEqual(problem(409, 'chips-remaining', /in play/));
    await table.play(200, 'call');
    const bust = (await table.view()).seats.find(({ stack }) => stack === 0);
    const loser = players.find(({ id }) => id === bust.playerId);
    await room.pass();
    expect(loser.take('wallet').map(({ wallet }) => wallet)).toEqual([
      { balance: 0, inPlay: 0, refill: { allowed: true, availableAt: null } },
    ]);
    expect((await refill(loser)).body.balance).toBe(1600);
    expect((await loser.http('GET', '/v1/me')).body.seats).toEqual([{ tableId: table.id, seat: bust.seat }]);
  });

  test('in the cooldown is refused for chips remaining first, and else for the cooldown, with no sweep needed', async () => {
    const room = testRoom({ settings: { startingChips: 1 } });
    const a = await room.player('A');
    await refill(a);
    expect(await refill(a)).toEqual(problem(409, 'chips-remaining', /1600 chips/));
    await adjust(room, a, -1600);
    room.now += 4 * HOUR - 1;
    expect(await refill(a)).toEqual(problem(409, 'refill-cooldown', /in 1 minute/));
    room.now += 1;
    expect((await refill(a)).body.balance).toBe(1600);
  });

  test('is announced once by the sweep when the cooldown ends, on every socket, and is not made unasked', async () => {
    const room = testRoom({ settings: { startingChips: 1, refillCooldownMinutes: 10 } });
    const a = await room.player('A');
    await refill(a);
    await adjust(room, a, -1600);
    await room.pass();
    const sockets = [a, await a.connect()];
    a.take();
    await room.pass(10 * MINUTE - 1);
    expect(a.take()).toEqual([]);
    await room.pass(5 * MINUTE);
    const wallet = { balance: 0, inPlay: 0, refill: { allowed: true, availableAt: null } };
    for (const socket of sockets) expect(socket.take()).toEqual([{ type: 'wallet', version: 3, wallet }]);
  });
});

test('the ledger explains every chip, newest first, across pages', async () => {
  const room = testRoom();
  const [a, b] = await room.players('A', 'B');
  const admin = await room.operator('admin');
  const table = await openTable(room, b, { buyIn: { min: 100, max: 500 } });
  await table.sit(a, { buyIn: 400 });
  accepted(await table.send(a, 'addChips', { amount: 250 }));
  accepted(await table.send(a, 'leave'));
  for (const verb of ['ban', 'unban'])
    await admin.http('POST', `/v1/players/${a.id}/${verb}`, { reason: 'Checking' });
  await adjust(room, a, -1590);
  await refill(a);

  for (const limit of [1, 2, 3, 50]) {
    const entries = (await pagesOf(a, `/v1/wallet/entries?limit=${limit}`)).flat();
    expect(
      entries.map(({ kind, amount, balance, tableId, reason }) => [kind, amount, balance, tableId ?? reason]),
    ).toEqual([
      ['refill', 1590, 1600, null],
      ['adjustment', -1590, 10, 'Correction'],
      ['cashOut', 500, 1600, table.id],
      ['excess', 150, 1100, table.id],
      ['topUp', -250, 950, table.id],
      ['buyIn', -400, 1200, table.id],
      ['welcome', 1600, 1600, null],
    ]);
  }
});
