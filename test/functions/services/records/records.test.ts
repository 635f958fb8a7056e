import { describe, expect, test } from 'vitest';
import { padded } from '../../../../functions/ports/keys.ts';
import { blankProfile, planProfile } from '../../../../functions/services/profiles/profile.ts';
import { handKey, playedBy } from '../../../../functions/services/projections/hand-index.ts';
import { visitedBy } from '../../../../functions/services/projections/visits.ts';
import { openRoom } from '../../../../functions/services/room.ts';
import { memoryTable, openMemoryStore } from '../../../simulation/memory-store.ts';
import { HOUR, START } from '../../../support/clocked-room.ts';
import { testRoom } from '../../../support/test-room.ts';
import { dealtTable, openTable, walletOf } from '../../../support/test-table.ts';
import { pagesOf } from '../../requests.ts';

const get = async (caller, path) => (await caller.http('GET', `/v1/${path}`)).body;
const byName = ({ items }) => Object.fromEntries(items.map(({ playerId: _, name, ...row }) => [name, row]));

async function playHands(table, count) {
  for (let hand = 0; hand < count; hand++) {
    if (!(await table.view()).hand) await table.deal();
    await table.checkDown();
  }
}

test('my tables are those I host, sat at or was invited to, closed ones too, newest first', async () => {
  const room = testRoom();
  const [a, b] = await room.players('A', 'B');
  room.delivers.stream = false;
  const open = (host, settings) => {
    room.now++;
    return openTable(room, host, settings);
  };
  const [hosted, sat, invited] = [
    await open(a),
    await open(b),
    await open(b, { private: true }),
    await open(b),
  ];
  await sat.sit(a);
  await sat.send(b, 'close');
  await a.http('POST', '/v1/invitations', { code: invited.created.invitationCode });
  await invited.sit(b);
  expect((await pagesOf(a, '/v1/me/tables?limit=2')).flat()).toMatchObject([
    { id: invited.id, private: true, creator: { name: 'B' }, players: [{ name: 'B' }], createdAt: START + 3 },
    { id: sat.id, status: 'closed' },
    { id: hosted.id },
  ]);
  await invited.send(b, 'remove', { playerId: a.id });
  expect((await get(a, 'me/tables')).items[0].players).toEqual([]);
});

test('my hands come from every table, newest first, between two times, and only an auditor gets cards', async () => {
  const {
    room,
    table,
    players: [a, b],
  } = await dealtTable({ table: { turnSeconds: 600 } });
  const other = await openTable(room, b, { name: 'Second', variant: 'omaha', turnSeconds: 600 });
  for (const player of [a, b]) await other.sit(player);
  await playHands(table, 2);
  await playHands(other, 1);
  const hands = (await pagesOf(a, '/v1/me/hands?limit=2')).flat();
  expect(hands.map(({ tableId, number }) => [tableId, number]).sort()).toEqual(
    [
      [table.id, 1],
      [table.id, 2],
      [other.id, 1],
    ].sort(),
  );
  expect(hands.map(({ startedAt }) => startedAt)).toEqual([6000, 6000, 3000].map((ms) => START + ms));
  expect(hands.find(({ tableId }) => tableId === other.id)).toMatchObject({
    tableName: 'Second',
    variant: 'omaha',
  });
  const count = async (query) => (await get(a, `me/hands?${query}`)).items.length;
  expect([
    await count(`from=${START + 3001}`),
    await count(`to=${START + 3000}`),
    await count('from=9&to=1'),
  ]).toEqual([2, 1, 0]);
  expect((await get(await room.player('C'), 'me/hands')).items).toEqual([]);

  const oldest = async (role) => (await get(await room.operator(role), `players/${a.id}/hands`)).items.at(-1);
  const { events } = await get(a, `tables/${table.id}/hands/1`);
  const own = events
    .filter(({ type, seat }) => type === 'cardsDealt' && seat === 0)
    .flatMap(({ cards }) => cards);
  expect([(await oldest('admin')).cards, (await oldest('admin,auditor')).cards]).toEqual([undefined, own]);
});

describe("a table's results", () => {
  test('add up every sitting, count a hand in progress at its starting stacks, and lose only the rake', async () => {
    const {
      room,
      table,
      players: [a, b],
    } = await dealtTable({ settings: { rakePercent: 5 } });
    await table.play(100, 'call');
    await table.checkDown();
    await table.send(b, 'leave');
    await table.sit(b, { buyIn: 300 });
    await table.send(a, 'addChips', { amount: 50 });
    await table.deal();
    const { A, B } = byName(await get(a, `tables/${table.id}/results`));
    expect([A, B]).toMatchObject([
      { hands: 1, boughtIn: 250, cashedOut: 0 },
      { hands: 1, boughtIn: 500, stack: 300 },
    ]);
    expect([A.net, B.net].sort((x, y) => x - y)).toEqual([-100, 90]);
    expect([A.stack, B.cashedOut]).toEqual([250 + A.net, 200 + B.net]);
    await room.pass();
  });

  test('of a sit-and-go are its entries and prizes, and so is the net in a player’s statistics', async () => {
    const room = testRoom();
    const [a, b] = await room.players('A', 'B');
    const table = await openTable(room, a, { seats: 2, sitAndGo: { entry: 100 } });
    for (const player of [a, b]) await table.sit(player, { buyIn: 100 });
    await playHands(table, 1);
    expect(byName(await get(a, `tables/${table.id}/results`)).A).toEqual({
      hands: 1,
      boughtIn: 100,
      cashedOut: 0,
      stack: 100,
      net: 0,
    });
    await table.send(a, 'close');
    await room.pass();
    for (const player of [a, b]) {
      const net = (await walletOf(player)).balance - 1600;
      expect(byName(await get(player, `tables/${table.id}/results`))[player.name]).toMatchObject({
        stack: 0,
        net,
      });
      expect(await get(player, 'me/stats')).toMatchObject({ hands: 1, net });
    }
  });

  test('in CSV keep a name as text, and a loss as a number', async () => {
    const {
      table,
      players: [a, b],
    } = await dealtTable();
    const {
      player: loser,
      others: [winner],
    } = await table.turn();
    await table.play('fold');
    await loser.http('POST', '/v1/me/name', { name: '=1+1' });
    await winner.http('POST', '/v1/me/name', { name: 'Zoë, "x";=A1' });
    const { headers, body } = await a.http('GET', `/v1/tables/${table.id}/results?format=csv`);
    expect(headers['content-type']).toBe('text/csv; charset=utf-8');
    expect(body.split('\r\n')).toEqual([
      '\uFEFFplayerId,name,hands,boughtIn,cashedOut,stack,net',
      `${winner.id},"Zoë, ""x"";=A1",1,200,0,205,5`,
      `${loser.id},'=1+1,1,200,0,195,-5`,
      '',
    ]);
    expect((await b.http('GET', `/v1/tables/${table.id}/results/csv`)).body).toBe(body);
  });

  test('can be read by a player who has since been removed', async () => {
    const {
      table,
      players: [a, b],
    } = await dealtTable();
    await table.play('fold');
    await table.send(a, 'remove', { playerId: b.id });
    expect((await get(b, `tables/${table.id}/results`)).items).toHaveLength(2);
  });
});

test('a player who leaves is counted at once, and the others lose none of those hands', async () => {
  const { room, table, players } = await dealtTable({ players: 3 });
  await playHands(table, 2);
  await table.send(players[2], 'leave');
  await room.pass();
  expect(await get(players[2], 'me/stats')).toMatchObject({ hands: 2 });
  await playHands(table, 1);
  expect(byName(await get(players[0], `tables/${table.id}/results`))).toMatchObject({
    A: { hands: 3 },
    B: { hands: 3 },
    C: { hands: 2, stack: 0 },
  });
});

test('totals are the same when records come twice, late or out of order, and after a rebuild from nothing', async () => {
  const totalsAfter = async (deliver) => {
    const data = memoryTable();
    const { room, table, players } = await dealtTable({ players: 3, store: openMemoryStore(data) });
    const held = [];
    const direct = room.deliver;
    room.deliver = (changes) => {
      held.push(...changes);
      return direct(changes);
    };
    await playHands(table, 21);
    await table.send(players[0], 'close');
    await room.pass();
    await deliver({ room, data, held, direct });
    const paths = [`tables/${table.id}/results`, 'me/stats', 'me/hands', 'me/tables'];
    return Promise.all(players.flatMap((player) => paths.map((path) => get(player, path))));
  };
  const forget = (data, kinds) => {
    for (const { pk, sk } of data.all()) if (kinds.test(pk)) data.apply({ delete: { pk, sk } });
  };
  const ALL = /^(tally|results|stats|played|hands)#/;

  const plain = await totalsAfter(async () => {});
  expect(plain[1]).toMatchObject({ hands: 21, wentToShowdown: { times: 21, chances: 21 } });
  expect(
    await totalsAfter(async ({ data, held, direct }) => {
      forget(data, ALL);
      await Promise.all([...held, ...held].reverse().map((change) => direct([change])));
    }),
  ).toEqual(plain);
  for (const lost of [ALL, /^(tally|visited)#/]) {
    expect(
      await totalsAfter(async ({ room, data }) => {
        forget(data, lost);
        expect((await (await room.operator('admin')).http('POST', '/v1/rebuilds')).body.next).toBeNull();
      }),
    ).toEqual(plain);
  }
});

test("a player's lists and the directory cost the same store calls at 100,000 players and hands as at 100", async () => {
  async function callsAt(size) {
    const {
      room,
      table,
      players: [a],
    } = await dealtTable();
    await playHands(table, 1);
    await room.pass();
    const admin = await room.operator('admin');
    const services = openRoom(room.ports);
    const [entry] = await room.store.query({ pk: `hands#${table.id}` });
    const [{ item: opening }] = await room.log(`wallet/${a.id}`);
    // Playing them would take an hour, so each is a copy of the items that one real hand or player leaves.
    const itemsOf = (index) => {
      const [id, number] = [`p${String(index).padStart(6, '0')}`, index + 2];
      return [
        ...planProfile(services, blankProfile(id), { name: `Guest ${id}` }).writes,
        ...(index < 100 ? [{ put: { ...opening, pk: `wallet/${id}` } }] : []),
        { put: { ...entry, ...handKey(table.id, number) } },
        {
          put: {
            pk: playedBy(a.id),
            sk: `${padded(START + HOUR + index)}.${table.id}`,
            tableId: table.id,
            number,
          },
        },
        { put: { pk: visitedBy(a.id), sk: `0${id}` } },
      ];
    };
    for (let first = 0; first < size; first += 5000) {
      const indexes = Array.from({ length: Math.min(5000, size - first) }, (_, offset) => first + offset);
      await Promise.all(indexes.map((index) => room.store.write(itemsOf(index))));
    }

    const costs = {};
    for (const [caller, path] of [
      [a, 'me/hands'],
      [a, 'me/tables'],
      [a, 'me/stats'],
      [admin, `players/${a.id}/hands`],
      [admin, 'players?name=guest'],
    ]) {
      const cost = { calls: 0, items: 0 };
      room.restart();
      const counted = async (reading) => {
        const found = await reading;
        cost.calls++;
        cost.items += [found].flat().length;
        return found;
      };
      const undo = room.wrapStore((inner) => ({
        get: (key) => counted(inner.get(key)),
        query: (range) => counted(inner.query(range)),
      }));
      const { status } = await caller.http('GET', `/v1/${path}`);
      undo();
      expect([status, cost.items < 600], path).toEqual([200, true]);
      costs[path] = cost.calls;
    }
    return costs;
  }
  expect(await callsAt(100_000)).toEqual(await callsAt(100));
}, 120_000);
