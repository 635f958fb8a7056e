import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stats } from '../../../../clients/cli/stats/stats.ts';
import { busyRoom, seatedTable } from '../../../domain/audit/busy-room.ts';
import { playedTournament } from '../../../domain/history/write/played-tournament.ts';
import { scratchFolder } from '../../../support/scratch-folder.ts';
import { testRoom } from '../../../support/test-room.ts';
import { dealtTable } from '../../../support/test-table.ts';
import { answered } from '../../../support/test-tournament.ts';
import { run, served, storeAt } from '../log/audit-support.ts';

const byId = (lines) => Object.fromEntries(lines.map((line) => [line.playerId, line]));

const linesOf = async (room) => linesFrom(await served(room, 'auditor'));

async function linesFrom(source) {
  const { code, out } = await run(stats, { files: [], json: true, ...source });
  expect(code).toBe(0);
  return byId(out.match(/.+/g).map((line) => JSON.parse(line)));
}

async function ownFigures(players) {
  const lines = [];
  for (const player of players) lines.push(answered(await player.http('GET', '/v1/me/stats')));
  return byId(lines);
}

test('each line is what that player is told, over raked cash games, a sit-and-go and a hand in progress', async () => {
  const { room, ann, bob, cy } = await busyRoom({ variants: ['stud', 'badugi'] });
  const table = await seatedTable(room, [bob, cy]);
  await table.deal();
  await table.finishHand();
  await table.deal();
  await table.move();
  // The room tallies a closed table from its stream records.
  await room.pass();
  expect(await linesOf(room)).toEqual(await ownFigures([ann, bob, cy]));
});

test("a tournament's hands count at each of its tables, and its net is the prizes less the entries", async () => {
  const { room, players } = await playedTournament(testRoom(), 4, { seats: 3, startingStack: 100 });
  const lines = await linesOf(room);
  expect(lines).toEqual(await ownFigures(players));
  expect(Object.values(lines).map(({ net }) => net)).toEqual([300, -100, -100, -100]);
});

test('a data folder gives the same lines, while its room is running', async () => {
  const data = scratchFolder();
  const room = testRoom({ store: await storeAt({ data }) });
  const players = await room.players('Ann', 'Bob');
  const table = await seatedTable(room, players);
  await table.deal();
  await table.finishHand();
  const lines = await linesFrom({ data });
  expect(Object.values(lines).map(({ hands }) => hands)).toEqual([1, 1]);
  expect(lines).toEqual(await ownFigures(players));
});

test('an erased player stays in, without their name', async () => {
  const { room, table, players } = await dealtTable();
  await table.play('fold');
  const [before, [{ id, http }]] = [await ownFigures(players), players];
  answered(await http('POST', '/v1/me/erasure', {}));
  expect(await linesOf(room)).toEqual({ ...before, [id]: { ...before[id], name: `Player ${id.slice(-6)}` } });
});

test("a room without hands exits 0, but a folder with no room or a token that is not an auditor's exits 2", async () => {
  const room = testRoom();
  const from = (source) => run(stats, { files: [], ...source });
  expect(await from(await served(room, 'auditor'))).toEqual({
    code: 0,
    out: '',
    err: 'There are no finished hands to count.\n',
  });
  expect(await from(await served(room, 'admin'))).toEqual({
    code: 2,
    out: '',
    err: expect.stringMatching(/auditor/),
  });
  expect(await from({ data: join(scratchFolder(), 'nowhere') })).toEqual({
    code: 2,
    out: '',
    err: expect.stringMatching(/nowhere/),
  });
});
