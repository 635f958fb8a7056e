import { expect, test } from 'vitest';
import { SECOND, testRoom } from '../../../support/test-room.ts';
import { accepted } from '../../../support/test-table.ts';
import { answered, entrants, openTournament, shove } from '../../../support/test-tournament.ts';
import { expectAllHome, pagesOf, registered } from './small-field.ts';

/** Plays as a client that knows only its socket: `seated`, then `watch`, then a move for each turn that it is shown. */
async function playBySocket(room, players) {
  const heard = new Map(players.map((player) => [player, []]));
  const played = new Set();
  const isOut = (player) => heard.get(player).some(({ type }) => type === 'finished');
  const withMail = () => players.find(({ inbox }) => inbox.length > 0);
  for (let rounds = 0; !players.every(isOut); rounds++) {
    expect(rounds).toBeLessThan(200);
    await room.pass(3 * SECOND);
    for (let busy = withMail(); busy; busy = withMail()) {
      const message = busy.inbox.shift();
      const { type, tableId, table } = message;
      if (type === 'seated' || type === 'finished') heard.get(busy).push(message);
      if (type === 'seated') accepted(await busy.send({ action: 'watch', tableId }));
      const turn = table?.you?.turn?.id;
      if (!turn || played.has(tableId + turn)) continue;
      played.add(tableId + turn);
      accepted(await busy.send({ action: 'act', tableId, turn, move: shove(table) }));
    }
  }
  return heard;
}

test('a tournament is created with its settings, its counts and a place for the caller', async () => {
  const room = testRoom();
  const [host] = await entrants(room, 1);
  const settings = {
    ...{ variant: 'omaha', limit: 'pot-limit', seats: 6, name: 'Friday', turnSeconds: 20, private: false },
    ...{ entry: 10, startsAt: room.now + 60_000, minPlayers: 3, maxPlayers: 50, startingStack: 3000 },
    ...{ addedPrize: 100, levelMinutes: 0.5, lateLevels: 2, reEntries: 1, rebuys: 2, prizes: [70, 30] },
    addOn: { cost: 5, chips: 1000 },
    bounty: { amount: 4, progressive: true },
    levels: [{ stakes: { bigBlind: 50, bigBlindAnte: 50 }, minutes: 1.5 }, { breakMinutes: 0.25 }],
  };
  const { status, body } = await host.http('POST', '/v1/tournaments', settings);
  expect([status, body]).toMatchObject([
    201,
    {
      ...settings,
      status: 'registering',
      entries: 0,
      remaining: 0,
      pool: 100,
      handForHand: false,
      you: null,
    },
  ]);
  expect((await host.http('GET', `/v1/tournaments/${body.id}`)).body).toEqual(body);
  expect((await host.http('POST', `/v1/tournaments/${body.id}/entries`)).body).toMatchObject({
    ...{ entries: 1, remaining: 1, pool: 110, payouts: [110] },
    you: { tableId: null, seat: null, place: null, prize: 0 },
  });
});

test('a client that follows `seated` plays to the end, and is sent `finished` with its place and prize', async () => {
  const { room, host, players, event } = await registered(7, { seats: 3 });
  await event.order('start');
  const firstSeats = await Promise.all(players.map(async (player) => (await event.view(player)).you));
  const heard = await playBySocket(room, players);
  await room.pass();

  const tournamentId = event.id;
  for (const [index, player] of players.entries()) {
    const [{ tableId, seat }, { you }] = [firstSeats[index], await event.view(player)];
    expect([heard.get(player)[0], heard.get(player).at(-1), you]).toEqual([
      { type: 'seated', tournamentId, tableId, seat },
      { type: 'finished', tournamentId, place: you.place, prize: you.prize },
      expect.objectContaining({ tableId: null, seat: null }),
    ]);
  }
  const standings = await event.standings();
  const places = standings.map(({ place }) => place);
  expect([standings[0], places]).toMatchObject([{ place: 1, prize: 350 }, places.toSorted((a, b) => a - b)]);
  expect(heard.get(event.playerOf(standings[0].playerId)).length).toBeGreaterThan(2);
  expect(await event.view()).toMatchObject({ status: 'finished', entries: 7, payouts: [350, 210, 140] });
  expect((await event.get('/tables')).body).toEqual({ items: [], next: null });
  await expectAllHome(room, [host, ...players]);
});

test('one that missed every message reads `you`, and finds itself at that table and seat', async () => {
  const { players, event } = await registered(4, { seats: 2 });
  await event.order('start');
  await event.playUntil(({ tables, remaining }) => tables === 1 && remaining <= 2);
  const yous = await Promise.all(players.map(async (player) => (await event.view(player)).you));
  expect(yous.filter(({ place }) => place === null)).toHaveLength(2);
  for (const [index, { tableId, seat, place }] of yous.entries()) {
    if (place !== null) continue;
    const { table } = accepted(await players[index].send({ action: 'watch', tableId }));
    expect([table.you.seat, table.settings.tournamentId]).toEqual([seat, event.id]);
  }
});

test("standings count chips as of each table's last finished hand, best first, in pages and as CSV", async () => {
  const { room, host, event } = await registered(5, { seats: 3 });
  await event.order('start');
  await event.playRound(() => ({ type: 'fold' }));
  const before = await event.standings();
  expect(before.map(({ stack }) => stack)).toEqual([1510, 1510, 1500, 1490, 1490]);
  expect(before[0]).toEqual({
    ...{ playerId: expect.any(String), name: expect.stringMatching(/^P\d$/), stack: 1510 },
    ...{ tableId: expect.any(String), place: null, prize: 0, bounties: 0 },
  });
  await room.pass(3 * SECOND);
  expect((await event.tables()).map(({ hand }) => hand.number)).toEqual([2, 2]);

  const pages = await pagesOf(host, `/v1/tournaments/${event.id}/standings?format=json&limit=2`);
  expect([pages.map(({ length }) => length), pages.flat()]).toEqual([[2, 2, 1], before]);
  const { headers, body } = await event.get('/standings?format=csv');
  expect([headers['content-type'], body.replace('\uFEFF', '').trim().split(/\r?\n/)]).toEqual([
    expect.stringMatching(/^text\/csv/),
    [
      'playerId,name,stack,tableId,place,prize,bounties',
      ...before.map(({ playerId, name, stack, tableId }) => `${playerId},${name},${stack},${tableId},,0,0`),
    ],
  ]);
});

test('the open tables are listed with their counts, in pages, and anyone may watch one', async () => {
  const { host, event } = await registered(5, { seats: 2 });
  expect((await event.get('/tables')).body.items).toEqual([]);
  await event.order('start');
  const pages = await pagesOf(host, `/v1/tournaments/${event.id}/tables?limit=2`);
  expect(pages.map((page) => page.map(({ players }) => players))).toEqual([[2, 2], [1]]);
  const { table } = accepted(await host.send({ action: 'watch', tableId: pages[0][0].id }));
  expect([table.seats.length, table.you]).toEqual([2, null]);
});

test('tournaments are listed newest first, in pages, and by status', async () => {
  const { room, host, players, event: running } = await registered(2);
  const ids = { running: running.id };
  await running.order('start');
  for (const [status, ...orders] of [
    ['paused', 'start', 'pause'],
    ['finished', 'start', 'cancel'],
    ['cancelled', 'start'],
    ['registering'],
  ]) {
    await room.pass(1);
    const event = await openTournament(room, host);
    await event.enter(...players.slice(status === 'cancelled' ? 1 : 0));
    for (const order of orders) await event.order(order);
    ids[status] = event.id;
  }
  const listed = async (query) => (await pagesOf(players[1], `/v1/tournaments?${query}`)).flat();
  expect((await listed('limit=2')).map(({ id }) => id)).toEqual(Object.values(ids).reverse());
  for (const [status, id] of Object.entries(ids))
    expect(await listed(`status=${status}`)).toMatchObject([{ id, status }]);
});

test('a deal is answered with the amounts and who has agreed, and pays them once all have', async () => {
  const { room, host, players, event } = await registered(2, { prizes: [70, 30] });
  await event.order('start');
  await event.playRound(() => ({ type: 'fold' }));
  const { deal } = answered(await event.post(players[0], 'deal', { accept: true }));
  expect(deal).toMatchObject({
    agreed: [players[0].id],
    amounts: [
      { stack: 1510, amount: 100 },
      { stack: 1490, amount: 100 },
    ],
  });
  expect((await event.post(host, 'deal', { accept: true })).body.reason).toBe('not-entered');
  expect(answered(await event.post(players[1], 'deal', { accept: true })).status).toBe('finished');
  expect(await event.standings()).toMatchObject(
    deal.amounts.map(({ playerId, amount }, rank) => ({ playerId, place: rank + 1, prize: amount })),
  );
  await expectAllHome(room, [host, ...players]);
});
