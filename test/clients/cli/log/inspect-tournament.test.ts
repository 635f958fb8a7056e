import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportEvents } from '../../../../clients/cli/log/export-events.ts';
import { inspect } from '../../../../clients/cli/log/inspect.ts';
import { inspectTournament } from '../../../../clients/cli/log/tournament/inspect.ts';
import { standInName } from '../../../../domain/protocol/names.ts';
import { sum } from '../../../../domain/sum.ts';
import { openToServe } from '../../../../infra/local/room-data.ts';
import {
  EVERY_OPTION,
  playedTournament,
  startedTournament,
} from '../../../domain/history/write/played-tournament.ts';
import { scratchFolder } from '../../../support/scratch-folder.ts';
import { tapis } from '../../../support/server-process.ts';
import { testRoom } from '../../../support/test-room.ts';
import { answered, entrants, openTournament } from '../../../support/test-tournament.ts';
import { run, served } from './audit-support.ts';

async function inspector(room, event) {
  const source = { ...(await served(room, 'auditor')), tournament: event.id };
  const words = async (player = undefined, from = source) => {
    const { code, out, err } = await run(inspectTournament, { ...from, tournament: event.id, player });
    expect({ code, err }).toEqual({ code: 0, err: '' });
    return out;
  };
  const json = (player = undefined, from = source) => words(player, { ...from, json: true }).then(JSON.parse);
  return { source, words, json };
}

async function saved(source, change = (text) => text) {
  const file = join(scratchFolder(), 'room.jsonl');
  writeFileSync(file, change((await run(exportEvents, { source })).out));
  return file;
}

const withoutTimes = (text) =>
  text
    .replaceAll(/^\S+Z {2}/gm, '')
    .trimEnd()
    .split('\n');

test("each player's way agrees with their seats, their ledger and the standings", async () => {
  const room = testRoom();
  const { event, players, standings, view } = await playedTournament(room, 8, EVERY_OPTION);
  const { json, source } = await inspector(room, event);
  const stories = [];
  for (const player of players) {
    const story = await json(player.id);
    const { place, prize, bounties } = standings.find(({ playerId }) => playerId === player.id);
    const ledger = answered(await player.http('GET', '/v1/wallet/entries?limit=100')).items;
    const net = sum(ledger, ({ tournamentId, amount }) => (tournamentId ? amount : 0));
    expect(story).toMatchObject({
      status: 'finished',
      place,
      prize,
      bounties,
      spent: prize + bounties - net,
    });
    expect(
      story.steps.filter((step) => 'seat' in step).map(({ table, seat }) => [`${event.id}t${table}`, seat]),
    ).toEqual(
      player.inbox.filter(({ type }) => type === 'seated').map(({ tableId, seat }) => [tableId, seat]),
    );
    const times = story.steps.map(({ time }) => time);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    stories.push(story);
  }

  const steps = stories.flatMap(({ player, steps }) => steps.map((step) => ({ ...step, player })));
  const ofType = (wanted) => steps.filter(({ type }) => type === wanted);
  expect(new Set(steps.map(({ type }) => type))).toEqual(
    new Set(
      'entered reEntered seated moved rebuy addOn bountyWon bountyLost busted survived finished heldPrizePaid'.split(
        ' ',
      ),
    ),
  );
  for (const { table, hand, player, startingStack } of ofType('busted')) {
    const history = answered(await players[0].http('GET', `/v1/tables/${event.id}t${table}/hands/${hand}`));
    expect(history.players.find(({ playerId }) => playerId === player.id)).toMatchObject({
      startingStack,
      finishingStack: 0,
    });
  }
  expect(new Set(ofType('moved').map(({ cause }) => cause))).toEqual(new Set(['break', 'final']));

  expect(await json()).toMatchObject({
    entries: view.entries,
    rebuys: (view.pool - 100 * view.entries - 30 * ofType('addOn').length) / 100,
    prizes: view.pool,
    bounties: 25 * view.entries,
    remaining: 0,
    milestones: 'created started handForHand finalTable prizesFixed ended closed'
      .split(' ')
      .map((type) => ({ type })),
    finishers: standings.map(({ playerId, name, place, prize }) => ({ playerId, name, place, prize })),
  });

  const [{ table, hand, player, loserId, paid }] = ofType('bountyWon');
  const { out } = await run(inspect, { ...source, table: `${event.id}t${table}`, hand });
  const loser = players.find(({ id }) => id === loserId).name;
  expect(out).toMatch(new RegExp(`^Table .*, table ${table} of tournament ${event.id}, level \\d`));
  expect(out).toMatch(new RegExp(`  ${player.name} \\(seat \\d\\) wins ${paid} for knocking out ${loser} `));
  expect(out).toMatch(new RegExp(`  Letter \\d+ tells the tournament: ${loser} \\(seat \\d\\) bust`));
  expect(out).toMatch(new RegExp(`  ${loser} \\(seat \\d\\) finishes \\d+th`));
});

test('a way is told in words, alike from a folder, a room and a file', async () => {
  const data = scratchFolder();
  const store = await openToServe({ dataDir: data });
  const room = testRoom({ store });
  const { event, players } = await startedTournament(room, 3, {
    name: 'Night',
    seats: 2,
    bounty: { amount: 9 },
  });
  const { words, source } = await inspector(room, event);
  await event.playOut();
  const [, second] = await event.standings();
  const told = await words(second.playerId);
  expect(withoutTimes(told.replaceAll(event.id, 'ID').replace(second.playerId, 'ID'))).toMatchInlineSnapshot(`
    [
      "Tournament ID "Night": Texas hold'em, no-limit, entry 100 + 9 bounty, finished",
      "P3 (ID)",
      "",
      "Enters for 109",
      "Sits at table 1, seat 1, with 1500 chips and a bounty of 9",
      "Knocks out P1 in hand 1 at table 1: wins 9",
      "Leaves table 1 for the final table: now at table 3, seat 1, with 3000 chips and a bounty of 9",
      "Busts in hand 2 at table 3, which they began with 1500 chips",
      "Loses a bounty of 9 to P2",
      "Finishes 2nd of 3",
      "",
      "2nd of 3, after 3 hands: spent 109, prize 0, bounties 9",
      "Tables: IDt1 IDt3",
    ]
  `);
  expect(
    withoutTimes((await words()).replace(event.id, 'ID').replaceAll(/ \(\w+\)/g, '')),
  ).toMatchInlineSnapshot(`
    [
      "Tournament ID "Night": Texas hold'em, no-limit, entry 100 + 9 bounty, finished",
      "",
      "Registration opens",
      "Play starts: 3 players at 2 tables",
      "The prizes are fixed: 300 for 1 place",
      "The final table forms, with 2 left",
      "One player has every chip",
      "Every wallet has been paid",
      "",
      "Entries 3, rebuys 0, add-ons 0, moves 2, still in 0",
      "Pool 300, prizes won 300, bounties won 27",
      "  1st, P2: prize 300, bounties 18",
      "  2nd, P3: prize 0, bounties 9",
      "  3rd, P1: prize 0, bounties 0",
    ]
  `);

  expect(await words(second.playerId, { data })).toBe(told);
  // The log names nobody, so neither does a file of it.
  const unnamed = players.reduce((text, { id, name }) => text.replaceAll(name, standInName(id)), told);
  expect(await words(second.playerId, { file: await saved(source) })).toBe(unnamed);
  await store.close();
});

test('a player who is still in has their last stack, and no seat while their new table is in a hand', async () => {
  const room = testRoom();
  const { event, players } = await startedTournament(room, 2, { lateLevels: 1 });
  const { json, words } = await inspector(room, event);
  await event.playRound(() => ({ type: 'fold' }));
  await room.pass(3000);
  const [late] = await entrants(room, 1, 'Late');
  await event.enter(late);
  await room.pass();
  const stories = [await json(players[0].id), await json(players[1].id)];
  expect(stories.map(({ status, hands, stack }) => [status, hands, stack]).sort()).toEqual([
    ['playing', 1, 1490],
    ['playing', 1, 1510],
  ]);
  expect(withoutTimes(await words(late.id)).slice(3, 7)).toEqual([
    'Enters for 100',
    'Sits at table 1, with 1500 chips',
    '',
    'Still in with 1500 chips, after 0 hands: spent 100, prize 0, bounties 0',
  ]);
});

test('a move to balance the tables is told as one, with the stack that was taken along', async () => {
  const room = testRoom();
  const { event, players } = await startedTournament(room, 6, { seats: 3 });
  await room.pass(3000);
  await event.playHand(`${event.id}t1`);
  await room.pass();
  await event.playHand(`${event.id}t2`, () => ({ type: 'fold' }));
  await room.pass();
  const mover = players.find(({ inbox }) => inbox.filter(({ type }) => type === 'seated').length > 1);
  const { seat, stack } = (await event.view(mover)).you;
  expect(await (await inspector(room, event)).words(mover.id)).toContain(
    `Leaves table 2 to balance the tables: now at table 1, seat ${seat}, with ${stack} chips\n`,
  );
});

test('those who are still in when it is stopped each get their own result', async () => {
  const room = testRoom();
  const { event, playUntil } = await startedTournament(room, 6, { seats: 3, maxPlayers: 6 });
  await playUntil(({ remaining }) => remaining < 6);
  await event.order('cancel');
  const { json } = await inspector(room, event);
  const standings = await event.standings();
  expect(new Set(standings.map(({ prize }) => prize)).size).toBeGreaterThan(2);
  for (const { playerId, place, prize } of standings)
    expect(await json(playerId)).toMatchObject({ place, prize });
});

test('a withdrawal, and the refund when it is called off, leave nothing spent', async () => {
  const room = testRoom();
  const [host, leaver] = await entrants(room, 2);
  const event = await openTournament(room, host, { maxPlayers: 9 });
  const { words } = await inspector(room, event);
  await event.enter(host, leaver);
  answered(await event.post(leaver, 'withdrawal'));
  expect(await words(host.id)).toContain('\nRegistered, after 0 hands: spent 100,');
  await event.order('cancel');
  const ending = ['', 'Not entered, after 0 hands: spent 0, prize 0, bounties 0'];
  expect(withoutTimes(await words(leaver.id)).slice(3)).toEqual([
    'Enters for 100',
    'Withdraws, and gets back 100',
    ...ending,
  ]);
  expect(withoutTimes(await words(host.id)).slice(3)).toEqual([
    'Enters for 100',
    'Gets back 100, since there is no play',
    ...ending,
  ]);
});

test('an entry that loses the race for the last place is told as refused', async () => {
  const room = testRoom();
  const [host, ...rivals] = await entrants(room, 3);
  const event = await openTournament(room, host, { maxPlayers: 2 });
  await event.enter(host);
  const answers = await Promise.all(rivals.map((rival) => event.post(rival, 'entries')));
  const { json } = await inspector(room, event);
  expect(await json(rivals[answers.findIndex(({ status }) => status >= 400)].id)).toMatchObject({
    status: 'out',
    spent: 0,
    steps: [{ type: 'declined', request: 'entry', reason: 'tournament-full' }],
  });
});

test('an unknown tournament, an unknown player and a damaged stream each get one line and exit 2', async () => {
  const room = testRoom();
  const { event } = await startedTournament(room, 2);
  const { source } = await inspector(room, event);
  const file = await saved(source);
  const gapped = await saved(source, (text) =>
    text.replace(/^.*"tournament\/\w+","version":2,"body".*\n/m, ''),
  );
  for (const [asked, cause] of [
    [{ tournament: 'none' }, 'There is no tournament none.'],
    [{ file, tournament: `${event.id}t1` }, `There is no tournament ${event.id}t1 in the file.`],
    [{ player: 'P1' }, `Player P1 has not entered tournament ${event.id}. --player takes an id`],
    [{ file: gapped }, 'is damaged at version 3: version 2 should come here.'],
  ]) {
    const { code, out, err } = await run(inspectTournament, { ...source, ...asked, json: true });
    expect([code, err.split('\n').length]).toEqual([2, 2]);
    for (const message of [err, JSON.parse(out).error.message]) expect(message).toContain(cause);
  }
});

test.concurrent.each([
  ['inspect --player P', 'name a table with --table, or a tournament with --tournament'],
  ['export --format events --tournament T', '--tournament is for phh and pokerstars'],
])('tapis %s is refused', async (line, cause) => {
  expect(await tapis(...line.split(' ')).exited).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
