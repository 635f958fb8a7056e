import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { playMatch } from '../../../../clients/bots/match.ts';
import { botTable } from '../../../../clients/bots/tables.ts';
import { exportHands } from '../../../../clients/cli/hands/export-hands.ts';
import { TapisClient } from '../../../../clients/sdk/index.ts';
import { replayHands } from '../../../../domain/history/replay.ts';
import { commitRange } from '../../../../functions/services/log/keys.ts';
import { issueOperatorToken } from '../../../../infra/local/operator-token.ts';
import { openToServe } from '../../../../infra/local/room-data.ts';
import { startRoomServer } from '../../../../infra/local/room-server.ts';
import { seatedTable } from '../../../domain/audit/busy-room.ts';
import { playedTournament } from '../../../domain/history/write/played-tournament.ts';
import { readPokerStars } from '../../../domain/history/write/read-pokerstars.ts';
import { scratchFolder } from '../../../support/scratch-folder.ts';
import { tapis } from '../../../support/server-process.ts';
import { testRoom } from '../../../support/test-room.ts';
import { served } from '../log/audit-support.ts';

const HANDS = 6;
const room = {};

// One player sits at a hold'em table and then at a no-limit razz table. Others play Omaha without them.
beforeAll(async () => {
  const data = await mkdtemp(join(tmpdir(), 'tapis-export-'));
  const server = await startRoomServer({
    port: 0,
    dataDir: data,
    settings: { handPauseMs: 0, startingChips: 50_000 },
  });
  const { url } = server;
  const player = await TapisClient.guest(url, "x: folds 'now'");
  const play = async (variant, host) => {
    const recruit = async (name) => (host && name === 'Bot 1' ? host : TapisClient.guest(url, name));
    return (await playMatch({ table: { ...botTable(variant, 'no-limit'), seats: 3 }, hands: HANDS, recruit }))
      .tableId;
  };
  const tables = [await play('holdem', player), await play('razz', player), await play('omaha')];
  const auditor = await issueOperatorToken(
    { dataDir: data },
    { roles: ['auditor'], name: 'auditor', lifeMs: 600_000 },
  );
  Object.assign(room, {
    server,
    data,
    url,
    tables,
    auditor,
    token: player.token,
    playerId: (await player.me()).player.id,
  });
});

afterAll(async () => {
  await room.server.stop();
  await rm(room.data, { recursive: true, force: true });
});

/** In this process, since a new one costs seconds. A bare `scope` is a table. `onWrite` may hold a write back or fail it. */
async function exported(format, source, scope = {}, onWrite = (done) => done()) {
  const printed = { stdout: '', stderr: '' };
  const spies = Object.keys(printed).map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((text, done) => {
      printed[stream] += text;
      if (stream === 'stdout') onWrite(done);
      else done?.();
      return true;
    }),
  );
  try {
    return {
      code: await exportHands({ format, ...(typeof scope === 'string' ? { table: scope } : scope), source }),
      ...printed,
    };
  } finally {
    for (const spy of spies) spy.mockRestore();
    for (const stream of Object.keys(printed)) process[stream].removeAllListeners('error');
  }
}

function replayed({ code, stdout, stderr }) {
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  const hands = Object.values(parse(stdout));
  expect([...replayHands(stdout)].map(({ hand, status }) => [hand, status])).toEqual(
    hands.map((_, index) => [index + 1, 'ok']),
  );
  return hands;
}

const tablesIn = (hands) => [...new Set(hands.map((hand) => hand._table_id))];
const asPlayer = () => ({ url: room.url, token: room.token });

test("a data folder and an auditor's token give the same file, of every table and with every card", async () => {
  const fromFolder = await exported('phh', { data: room.data });
  expect(tablesIn(replayed(fromFolder))).toEqual(room.tables);
  expect(fromFolder.stdout).not.toContain('??');
  expect(await exported('phh', { url: room.url, token: room.auditor })).toEqual(fromFolder);
});

test("a player's token gives the tables in their ledger, oldest hand first, with their own cards known", async () => {
  const hands = replayed(await exported('phh', asPlayer()));
  const all = replayed(await exported('phh', { data: room.data }));
  const named = ({ _table_id, hand }) => [_table_id, hand];
  expect(hands.map(named)).toEqual(all.filter((hand) => hand._table_id !== room.tables[2]).map(named));
  expect(hands.length).toBeGreaterThanOrEqual(2 * HANDS);
  const dealsToPlayer = ({ actions, _player_ids }) =>
    actions.filter((action) => action.startsWith(`d dh p${_player_ids.indexOf(room.playerId) + 1} `));
  expect(hands.map(dealsToPlayer)).toEqual(all.slice(0, hands.length).map(dealsToPlayer));
});

test('a table can be named, from either source', async () => {
  for (const source of [asPlayer(), { data: room.data }]) {
    expect(tablesIn(replayed(await exported('phh', source, room.tables[2])))).toEqual([room.tables[2]]);
  }
});

test('PokerStars text leaves out a game that it lacks, with one line, and fails if that is all there is', async () => {
  const leftOut = `Table ${room.tables[1]} is left out. The PokerStars format has razz at fixed-limit only, not no-limit: use phh.\n`;
  const { code, stdout, stderr } = await exported('pokerstars', { data: room.data });
  expect({ code, stderr }).toEqual({ code: 0, stderr: leftOut });
  const numbers = stdout
    .trimEnd()
    .split('\n\n\n\n')
    .map((hand) => readPokerStars(hand).number);
  const all = replayed(await exported('phh', { data: room.data }));
  expect(new Set(numbers).size).toBe(all.filter(({ variant }) => variant !== 'NR').length);
  expect(await exported('pokerstars', asPlayer(), room.tables[1])).toEqual({
    code: 2,
    stdout: '',
    stderr: leftOut,
  });
});

test('a player with no hands is told so, which is no failure', async () => {
  const { token } = await TapisClient.guest(room.url, 'New');
  expect(await exported('phh', { url: room.url, token })).toEqual({
    code: 0,
    stdout: '',
    stderr: 'There are no finished hands to export.\n',
  });
});

test('an unknown table, a bad token and a room that is not running each get one line and exit 2', async () => {
  const dataDir = await mkdtemp(join(tmpdir(), 'tapis-export-'));
  onTestFinished(() => rm(dataDir, { recursive: true }));
  const stopped = await startRoomServer({ port: 0, dataDir, settings: {} });
  await stopped.stop();
  const cases = [
    [asPlayer(), 'nowhere', /^There is no such table\.\n$/],
    [{ data: room.data }, 'nowhere', /^There is no table nowhere\.\n$/],
    [{ url: room.url, token: 'nonsense' }, undefined, /^That token was not issued by this room\.\n$/],
    [{ url: room.url, token: `${room.auditor}A` }, undefined, /^That token was not issued by this room\.\n$/],
    [{ url: stopped.url, token: room.token }, undefined, /^Cannot reach http:\/\/127\.0\.0\.1:\d+ .*\n$/],
  ];
  for (const [source, table, line] of cases) {
    expect(await exported('phh', source, table)).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(line),
    });
  }
});

test('a stored hand that cannot be written gets one line and exit 2', async () => {
  const data = scratchFolder();
  const store = await openToServe({ dataDir: data });
  onTestFinished(() => store.close());
  const other = testRoom({ store });
  const table = await seatedTable(other, await other.players('A', 'B'));
  await table.deal();
  await table.finishHand();
  const start = (await store.query(commitRange(table.stream, 1))).find(({ body }) =>
    body.includes('handStarted'),
  );
  await store.write([{ put: { ...start, body: start.body.replace(/"at":\d+/g, '"at":9000000000000000') } }]);
  expect(await exported('phh', { data })).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(`^Hand 1 of table ${table.id} cannot be shown.*tapis audit.*\n$`),
  });
});

test('no hand is written until the last has been taken, and a write that fails ends the export', async () => {
  let writes = 0;
  const full = (done) => {
    writes++;
    setTimeout(() => done(new Error('no space left on device')), 50);
  };
  const { code, stderr } = await exported('phh', { data: room.data }, undefined, full);
  expect({ code, stderr, writes }).toEqual({
    code: 2,
    stderr: 'The hands could not be written: no space left on device\n',
    writes: 1,
  });
});

test('the command writes to standard output, and stops quietly when the reader has left', async () => {
  const run = () => tapis('export', '--url', room.url, '--token', room.token, '--format', 'phh');
  const [whole, cut] = [run(), run()];
  cut.child.stdout.destroy();
  expect(await cut.exited).toEqual({ code: 0, stdout: '', stderr: '' });
  expect(await whole.exited).toEqual(await exported('phh', asPlayer()));
});

test.each([
  ['an open', {}],
  ['a private', { private: true, spectators: false }],
])("%s tournament's hands are found at all its tables, broken or not", async (_, settings) => {
  const room = testRoom();
  const cash = await seatedTable(room, await room.players('Ann', 'Bob'));
  await cash.deal();
  await cash.finishHand();
  const { event, players, standings } = await playedTournament(room, 5, {
    seats: 2,
    startingStack: 60,
    ...settings,
  });
  const auditor = await served(room, 'auditor');
  const all = replayed(await exported('phh', auditor, { tournament: event.id }));
  const inRoom = replayed(await exported('phh', auditor));
  expect(tablesIn(all).length).toBeGreaterThan(2);
  expect(all).toEqual(inRoom.filter((hand) => hand._table_id !== cash.id));

  const named = (hands) => hands.map(({ _table_id, hand }) => `${_table_id} ${hand}`).sort();
  const { id, token } = players
    .slice(1)
    .find((player) => standings.find(({ playerId }) => playerId === player.id).place > 2);
  const own = named(all.filter((hand) => hand._player_ids.includes(id)));
  const asEntrant = async (scope) =>
    named(replayed(await exported('phh', { url: auditor.url, token }, scope)));
  expect(own.length).toBeLessThan(all.length);
  expect(await asEntrant({})).toEqual(own);
  expect(await asEntrant({ tournament: event.id })).toEqual(settings.private ? own : named(all));
});

test('an unknown tournament is named as such, whoever asks', async () => {
  for (const source of [{ data: room.data }, asPlayer()]) {
    expect(await exported('phh', source, { tournament: 'none' })).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(/^There is no (such tournament|tournament none)\./),
    });
  }
});

test("PokerStars text counts the bomb pots that it leaves out, and keeps the table's other hands", async () => {
  const room = testRoom({ protocol: 2 });
  const table = await seatedTable(room, await room.players('Ann', 'Bob'), {
    bombPots: { everyHands: 2, ante: 5 },
  });
  for (let hand = 0; hand < 5; hand++) {
    await table.deal();
    await table.finishHand();
  }
  await room.pass();
  const { code, stdout, stderr } = await exported('pokerstars', await served(room, 'auditor'));
  expect([code, stdout.match(/^PokerStars Hand/gm).length]).toEqual([0, 3]);
  expect(stderr).toBe(
    `2 of table ${table.id}'s 5 hands are left out. The PokerStars format has no bomb pots: use phh.\n`,
  );
});
