import { expect, test } from 'vitest';
import { SECOND, testRoom } from '../../../support/test-room.ts';
import { accepted, dealtTable, openTable } from '../../../support/test-table.ts';
import { errorReply } from '../../replies.ts';
import { lobbyOf, pagesOf } from '../../requests.ts';

const idsOf = (tables) => tables.map(({ id }) => id);

test('a new table is listed at once, with its creator and every default filled in', async () => {
  const room = testRoom();
  const a = await room.player('A');
  const { created } = await openTable(room, a, { stakes: { bigBlind: 15 } });
  expect(created).toMatchObject({
    creator: { id: a.id, name: 'A' },
    stakes: { smallBlind: 7, bigBlind: 15, ante: 0, smallBet: 15, bigBet: 30 },
    buyIn: { min: 150, max: 3000 },
    turnSeconds: 30,
    players: [],
    freeSeats: [0, 1, 2, 3, 4, 5],
  });
  const { invitationCode, ...listed } = created;
  expect([invitationCode, await lobbyOf(a)]).toEqual([null, [listed]]);
});

test('pages hold every public table once, by game and then by age', async () => {
  const room = testRoom();
  const a = await room.player('A');
  const games = { holdem: [], 'omaha-hi-lo': [], omaha: [] };
  for (let count = 0; count < 7; count++) {
    for (const [variant, ids] of Object.entries(games)) {
      room.now += 1;
      ids.push((await openTable(room, a, { variant })).id);
      await openTable(room, a, { variant, private: true });
    }
  }
  const pages = await pagesOf(a, '/v1/tables?limit=7');
  expect(pages.map(idsOf)).toEqual(Object.values(games));
  const omaha = await pagesOf(a, '/v1/tables?variant=omaha&limit=3');
  expect([omaha.map(({ length }) => length), idsOf(omaha.flat())]).toEqual([[3, 3, 1], games.omaha]);
  expect(await pagesOf(a, '/v1/tables?variant=razz')).toEqual([[]]);
  expect(idsOf((await pagesOf(a, '/v1/tables?variant=')).flat())).toEqual(Object.values(games).flat());
});

test('the stream keeps a listing current as players sit, wait and leave and the host pauses', async () => {
  const room = testRoom();
  const [a, b, c] = await room.players('A', 'B', 'C');
  const table = await openTable(room, a, { seats: 2 });
  const listedAfter = async (player, action, fields = {}) => {
    accepted(await table.send(player, action, fields));
    await room.pass();
    const [{ players, freeSeats, waiting, status }] = await lobbyOf(c);
    return [players.map(({ seat, name }) => `${seat}${name}`).join(), freeSeats, waiting, status];
  };
  expect(await listedAfter(a, 'sit', { buyIn: 200, seat: 1 })).toEqual(['1A', [0], 0, 'open']);
  expect(await listedAfter(b, 'sit', { buyIn: 200 })).toEqual(['0B,1A', [], 0, 'open']);
  expect(await listedAfter(c, 'joinWaitlist')).toEqual(['0B,1A', [], 1, 'open']);
  expect(await listedAfter(a, 'pause')).toEqual(['0B,1A', [], 1, 'paused']);
  expect(await listedAfter(b, 'leave')).toEqual(['1A', [], 0, 'paused']);
  expect(await listedAfter(c, 'leaveWaitlist')).toEqual(['1A', [0], 0, 'paused']);
  expect(await listedAfter(a, 'resume')).toEqual(['1A', [0], 0, 'open']);
});

test('a freed seat is offered to the first who waits, held for thirty seconds, then offered to the next', async () => {
  const { room, table, players } = await dealtTable({ table: { seats: 2 } });
  const [c, d] = await room.players('C', 'D');
  for (const player of [c, d]) accepted(await table.send(player, 'joinWaitlist'));
  await table.play('fold');
  accepted(await table.send(players[1], 'leave'));
  const offer = () => [{ type: 'seatOffered', tableId: table.id, seat: 1, until: room.now + 30 * SECOND }];
  const offers = () => [c, d].map((player) => player.take('seatOffered'));

  await room.pass();
  expect(offers()).toEqual([offer(), []]);
  expect(await table.send(d, 'sit', { buyIn: 200, seat: 1 })).toEqual(errorReply('seat-taken', /held/));
  await room.pass(30 * SECOND);
  expect(offers()).toEqual([[], offer()]);
  expect((await table.sit(d)).table.you.seat).toBe(1);
});

test("order=busy leads with people and a free seat, hold'em first, and still lists every table once", async () => {
  const room = testRoom();
  const [a, b] = await room.players('A', 'B');
  const open = async (settings, ...players) => {
    room.now += 1;
    const table = await openTable(room, a, settings);
    for (const player of players) await table.sit(player, { buyIn: 100 });
    return table;
  };
  const empty = [await open({ variant: 'badugi' }), await open({}), await open({})];
  const full = await open({ seats: 2 }, a, b);
  const [omaha, badugi, holdem] = [
    await open({ variant: 'omaha' }, a),
    await open({ variant: 'badugi' }, b),
    await open({}, b),
  ];
  await open({ private: true }, a);
  await room.pass();
  const listed = async (query) => idsOf((await pagesOf(a, `/v1/tables?order=busy&${query}`)).flat());
  for (const limit of [1, 2, 4, 50])
    expect(await listed(`limit=${limit}`)).toEqual(idsOf([holdem, badugi, omaha, full, ...empty]));
  expect(await listed('limit=1&variant=holdem')).toEqual(idsOf([holdem, full, empty[1], empty[2]]));

  accepted(await holdem.send(b, 'leave'));
  accepted(await omaha.send(a, 'close'));
  await room.pass();
  expect(await listed('limit=50')).toEqual(idsOf([badugi, full, ...empty, holdem]));
});
