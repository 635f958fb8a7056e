import { expect, test } from 'vitest';
import { addScores, NO_SCORE } from '../../../../domain/standings/score.ts';
import { NO_STATS } from '../../../../domain/stats/stats.ts';
import { transact } from '../../../../functions/services/log/transact.ts';
import { openRoom } from '../../../../functions/services/room.ts';
import {
  bookOf,
  planCredits,
  readMark,
  readScores,
  UNMARKED,
} from '../../../../functions/services/standings/books.ts';
import { auditStore } from '../../../domain/audit/busy-room.ts';
import { memoryTable, openMemoryStore } from '../../../simulation/memory-store.ts';
import { refusedFor, roomWithClub } from '../../../support/test-club.ts';
import { HOUR, MINUTE, START, testRoom } from '../../../support/test-room.ts';
import { openTable, walletOf } from '../../../support/test-table.ts';
import { answered, shove } from '../../../support/test-tournament.ts';
import { recordWrites } from '../../store-probes.ts';

const total = (rows, figure) => rows.reduce((sum, row) => sum + row[figure], 0);
const byName = (rows, figure) => Object.fromEntries(rows.map((row) => [row.name, row[figure]]));

async function cashGame(club, players) {
  const table = await club.table();
  for (const player of players) await table.sit(player, { buyIn: 500 });
  return table;
}

async function playHands(table, count) {
  for (let hand = 0; hand < count; hand++) {
    await table.deal();
    await table.checkDown();
  }
}

async function playSitAndGo(room, club, players) {
  const table = await club.table({ seats: players.length, sitAndGo: { entry: 100 } });
  for (const player of players) await table.sit(player, { buyIn: 100 });
  for (let view = await table.view(); view.status !== 'closed'; view = await table.view()) {
    if (!view.hand) await room.pass(3000);
    else {
      const turn = await table.turn();
      await turn.player.send(turn.command(shove(turn.view)));
    }
  }
  return (await table.view()).tournament.finishers;
}

test("after cash hands and tournaments, each member's net is what their wallet gained, and they add up to minus the rake", async () => {
  const { room, club, members, outsider } = await roomWithClub(7);
  const players = members.slice(0, 6);
  const table = await cashGame(club, players.slice(0, 3));
  await playHands(table, 4);
  await table.send(members[0], 'close');
  const finishers = await playSitAndGo(room, club, players);
  const afterOne = await club.standings();
  const [winner] = finishers.filter(({ place }) => place === 1);
  expect(afterOne[0]).toMatchObject({ playerId: winner.playerId, points: 3.51, wins: 1, tournaments: 1 });
  expect(afterOne.at(-1)).toEqual({
    playerId: members[6].id,
    name: 'P7',
    points: 0,
    tournaments: 0,
    wins: 0,
    hands: 0,
    net: 0,
    stats: NO_STATS,
  });

  const event = await club.tournament({
    seats: 3,
    addedPrize: 70,
    bounty: { amount: 25, progressive: true },
    lateLevels: 1,
    rebuys: 1,
    reEntries: 1,
    levelMinutes: 1,
  });
  await event.enter(...members.slice(1));
  await event.order('start');
  answered(await event.post(members[1], 'rebuys'));
  await event.playOut();
  const calledOff = await club.tournament();
  await calledOff.enter(members[1]);
  await calledOff.order('cancel');

  const rows = await club.standings();
  const gains = await Promise.all(
    members.map(async (each) => ({ ...each, net: (await walletOf(each)).balance - 1600 })),
  );
  expect(byName(rows, 'net')).toEqual(byName(gains, 'net'));
  const { chips } = await auditStore(room.store);
  expect([chips.rake > 0, total(rows, 'net')]).toEqual([true, -chips.rake]);
  expect(byName(rows, 'hands')).toEqual({ P1: 4, P2: 4, P3: 4, P4: 0, P5: 0, P6: 0, P7: 0 });
  expect(byName(rows, 'tournaments')).toEqual({ P1: 1, P2: 2, P3: 2, P4: 2, P5: 2, P6: 2, P7: 1 });
  expect(total(rows, 'points')).toBeCloseTo(12, 1);
  expect(rows.map(({ points }) => points)).toEqual(rows.map(({ points }) => points).sort((a, b) => b - a));

  for (const row of rows.filter(({ name }) => name !== 'P1')) {
    const player = members.find(({ id }) => id === row.playerId);
    const own = (path) => player.http('GET', `/v1/me/stats${path}`).then(answered);
    expect(await own('')).toEqual({ playerId: player.id, name: player.name, ...row.stats });
    expect((await own('/by-game')).items).toEqual([{ variant: 'holdem', ...row.stats }]);
    expect((await own('/over-time')).items.at(-1).net).toBe(row.net);
  }

  const elsewhere = await openTable(room, outsider);
  for (const player of [outsider, members[6]]) await elsewhere.sit(player);
  await playHands(elsewhere, 1);
  expect(await club.standings()).toEqual(rows);
});

test('a hand counts in the season in which it ended, whether that was added before or after', async () => {
  const { room, club, members } = await roomWithClub(4);
  const table = await cashGame(club, members.slice(0, 2));
  const turn = START + 10_000;
  const before = [await club.season(START, turn), await club.season(turn, START + HOUR)];
  await playHands(table, 2);
  await table.deal();
  await room.pass(turn - room.now);
  await table.checkDown();
  await playHands(table, 2);
  await table.send(members[0], 'close');
  const event = await club.tournament();
  await event.enter(...members);
  await event.order('start');
  await event.playOut();
  const after = [await club.season(START, turn), await club.season(turn, START + HOUR)];

  const [first, second] = await Promise.all(before.map((season) => club.standings(season)));
  expect([first, second].map((rows) => [total(rows, 'hands'), total(rows, 'points')])).toEqual([
    [4, 0],
    [6, 4],
  ]);
  expect(await Promise.all(after.map((season) => club.standings(season)))).toEqual([first, second]);
  expect(total(await club.standings(), 'net')).toBe(total(first, 'net') + total(second, 'net'));

  answered(await club.post(members[0], `seasons/${after[0].id}/removal`));
  expect(await club.get(`/standings?season=${after[0].id}`)).toEqual(refusedFor('unknown-season'));
});

test('a season says that it is incomplete until the sweep has counted what its request could not', async () => {
  const { room, club, members } = await roomWithClub(2);
  for (let count = 0; count < 160; count++) await (await club.table()).send(members[0], 'close');
  await room.pass(1);
  await playHands(await cashGame(club, members), 1);
  await room.pass();
  const season = await club.season(START, START + HOUR);
  const page = async () => answered(await club.get(`/standings?season=${season.id}`));
  expect((await page()).complete).toBe(false);
  expect((await club.get(`/standings/csv?season=${season.id}`)).status).toBe(503);
  room.delivers.timers = false;
  await room.pass(MINUTE);
  expect(await page()).toMatchObject({ complete: true, items: [{ hands: 1 }, { hands: 1 }] });
});

test('a season must end after it starts, and only so many run at once', async () => {
  const {
    club,
    members: [owner, member],
  } = await roomWithClub(2);
  const add = (startsAt, endsAt, by = owner) => club.post(by, 'seasons', { name: 'S', startsAt, endsAt });
  expect(await add(5, 5)).toEqual(refusedFor('season-reversed'));
  expect(await add(1, 2, member)).toEqual(refusedFor('not-manager'));
  for (const span of [
    [0, 100],
    [0, 100],
    [0, 100],
    [10, 20],
    [20, 30],
  ])
    answered(await add(...span));
  expect(await add(5, 11)).toEqual(refusedFor('seasons-overlap'));
});

test('standings are the same when records come twice, late or out of order, and after a rebuild', async () => {
  const data = memoryTable();
  const { room, club, members } = await roomWithClub(4, { store: openMemoryStore(data) });
  const held = [];
  const direct = room.deliver;
  room.deliver = (changes) => {
    held.push(...changes);
    return direct(changes);
  };
  const season = await club.season(START + 10_000, START + HOUR);
  const table = await cashGame(club, members.slice(0, 3));
  await playHands(table, 16);
  await table.send(members[0], 'close');
  await playSitAndGo(room, club, members);
  const event = await club.tournament({ seats: 2 });
  await event.enter(...members);
  await event.order('start');
  await event.playOut();

  const read = async () => [
    await club.standings(),
    await club.standings(season),
    ...(await Promise.all(
      ['/tables', '/tournaments'].map(async (path) => answered(await club.get(path)).items.length),
    )),
    answered(await members[1].http('GET', '/v1/me/stats/over-time')),
  ];
  const forget = (kinds) => {
    for (const { pk, sk } of data.all()) if (kinds.test(pk)) data.apply({ delete: { pk, sk } });
  };
  const rebuild = async () =>
    expect(answered(await (await room.operator('admin')).http('POST', '/v1/rebuilds')).next).toBeNull();
  const plain = await read();
  expect([total(plain[0], 'hands'), total(plain[1], 'hands'), total(plain[1], 'points')]).toEqual([
    48, 39, 8,
  ]);

  await rebuild();
  expect(await read()).toEqual(plain);
  forget(/^(standings|tally|results|stats)#/);
  for (const change of held.toReversed()) await Promise.all([direct([change]), direct([change])]);
  expect(await read()).toEqual(plain);
  forget(/^(standings|club-games|tally|results|stats)#/);
  await rebuild();
  expect(await read()).toEqual(plain);
});

test('a hand whose record was lost is counted when its table closes, even in a season that is over', async () => {
  const { room, club, members } = await roomWithClub(2);
  const season = await club.season(START, START + 10_000);
  const table = await cashGame(club, members);
  await playHands(table, 1);
  room.changes.length = 0;
  expect(total(await club.standings(), 'hands')).toBe(0);
  room.now = season.endsAt;
  await table.send(members[0], 'close');
  for (const span of [undefined, season]) expect(total(await club.standings(span), 'hands')).toBe(2);
});

test('more credits than fit one transaction are counted once each', async () => {
  const room = openRoom(testRoom().ports);
  const book = bookOf('club');
  const score = { ...NO_SCORE, cashHands: 1 };
  const credits = Array.from({ length: 700 }, (_, index) => ({
    playerId: `p${index % 350}`,
    order: 1 + Math.floor(index / 7),
    time: 1,
    score,
  }));
  for (let upTo = 0; upTo < 100; ) {
    const from = (await readMark(room, book, 'table')) ?? UNMARKED;
    upTo = await transact(room, () =>
      planCredits(room, book, 'table', { credits, from, to: { upTo: 100, resumeAt: 101 } }),
    );
  }
  expect([...(await readScores(room, book)).values()]).toEqual(Array(350).fill(addScores(score, score)));
});

test('a page of standings takes the same store calls after 100,000 hands as after 100', async () => {
  async function costAfter(hands) {
    const { room, club, members } = await roomWithClub(3, { store: openMemoryStore(memoryTable()) });
    await playHands(await cashGame(club, members), 1);
    const [{ stats }] = await club.standings();
    // Playing them would take an hour, so the rest are credited as the stream would, at 100 hands to a table.
    const services = openRoom(room.ports);
    const score = { ...NO_SCORE, cashHands: 1, stats };
    const credits = members.flatMap(({ id }) =>
      Array.from({ length: 100 }, (_, order) => ({ playerId: id, order: order + 1, time: START, score })),
    );
    for (let table = 0; table < hands / 100; table++)
      await transact(services, () =>
        planCredits(services, bookOf(club.id), `t${table}`, {
          credits,
          from: UNMARKED,
          to: { upTo: 100, resumeAt: 101 },
        }),
      );

    const cost = { calls: 0, items: 0 };
    const counted = async (reading) => {
      const found = await reading;
      cost.calls++;
      cost.items += [found].flat().length;
      return found;
    };
    room.restart();
    room.wrapStore((inner) => ({
      get: (key) => counted(inner.get(key)),
      query: (range) => counted(inner.query(range)),
    }));
    expect(answered(await club.get('/standings')).items[0].hands).toBe(hands + 1);
    return cost;
  }
  expect(await costAfter(100_000)).toEqual(await costAfter(100));
});

test('outside a club, statistics and results cost under one write for each player in a hand', async () => {
  const { room, members } = await roomWithClub(3);
  const table = await openTable(room, members[0]);
  for (const player of members) await table.sit(player, { buyIn: 1000 });
  const writes = recordWrites(room);
  await playHands(table, 20);
  await room.pass();
  const kinds = writes.flat().map((write) => (write.put ?? write.delete).pk.split('#')[0]);
  expect(kinds.filter((kind) => ['standings', 'clubs', 'club-games'].includes(kind))).toEqual([]);
  expect(kinds.filter((kind) => ['stats', 'results', 'tally'].includes(kind))).toHaveLength(2 * 3 + 1);
});

test("members see each other's statistics unless the club turns that off, and an erased one stays with no name", async () => {
  const {
    room,
    club,
    members: [owner, member, third],
  } = await roomWithClub(3);
  await third.http('POST', '/v1/me/name', { name: '=1+1' });
  const table = await cashGame(club, [owner, member]);
  await playHands(table, 2);
  const rows = await club.standings();
  const atTable = () => third.http('GET', `/v1/tables/${table.id}/stats`);
  expect(byName(answered(await atTable()).items, 'vpip')).toEqual({
    P1: { times: 1, chances: 2 },
    P2: { times: 1, chances: 2 },
  });

  answered(await club.post(owner, 'settings', { sharesStats: false }));
  expect(await atTable()).toEqual(refusedFor('stats-hidden'));
  expect(byName(await club.standings(undefined, member), 'stats')).toEqual({
    P1: null,
    P2: byName(rows, 'stats').P2,
    '=1+1': null,
  });
  const lines = answered(await club.get('/standings?format=csv'))
    .trimEnd()
    .split('\r\n');
  expect(lines[0]).toMatch(
    /playerId,name,points,tournaments,wins,hands,net,stats.hands,stats.net,stats.vpip.times,/,
  );
  expect(lines.at(-1)).toBe(`${third.id},'=1+1,0,0,0,0,0${','.repeat(14)}`);

  answered(await member.http('POST', '/v1/me/erasure'));
  await room.pass();
  const kept = (await club.standings()).find(({ playerId }) => playerId === member.id);
  expect(kept).toMatchObject({
    name: `Player ${member.id.slice(-6)}`,
    hands: 2,
    net: byName(rows, 'net').P2,
  });
});

test('the names for a long CSV are read a few hundred at a time', async () => {
  const { room, members } = await roomWithClub(1);
  const reads = { now: 0, most: 0 };
  room.wrapStore((inner) => ({
    get(key) {
      reads.most = Math.max(reads.most, ++reads.now);
      return inner.get(key).finally(() => reads.now--);
    },
  }));
  const others = Array.from({ length: 900 }, (_, index) => `former${index}`);
  const names = await openRoom(room.ports).names.read([...others, members[0].id]);
  expect([names(members[0].id), reads.most]).toEqual(['P1', 200]);
});
