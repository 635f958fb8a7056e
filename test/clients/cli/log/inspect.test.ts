import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportEvents } from '../../../../clients/cli/log/export-events.ts';
import { inspect } from '../../../../clients/cli/log/inspect.ts';
import { openToServe } from '../../../../infra/local/room-data.ts';
import { seatedTable } from '../../../domain/audit/busy-room.ts';
import { scratchFolder } from '../../../support/scratch-folder.ts';
import { testRoom } from '../../../support/test-room.ts';
import { run, served } from './audit-support.ts';

/** The first hand is raised and folded, and the second is in progress. */
async function disputed(options = {}) {
  const room = testRoom(options);
  const players = await room.players('Ann', 'Bob');
  const table = await seatedTable(room, players);
  await table.deal();
  const raiser = table.toAct();
  await table.move(() => ({ type: 'raise', to: 30 }));
  const folder = table.toAct();
  const seen = { raiser: await table.view(raiser), folder: await table.view(folder) };
  await table.move(() => ({ type: 'fold' }));
  await table.deal();
  return { table, seen, source: { ...(await served(room, 'auditor')), table: table.id } };
}

const ownSeat = ({ seats, you }) => ({ ...seats.find(({ seat }) => seat === you.seat), you });

test('a table at a version shows each seat as its player saw it, from a folder, a room or a file', async () => {
  const data = scratchFolder();
  const store = await openToServe({ dataDir: data });
  const { table, seen, source } = await disputed({ store });
  const file = join(data, 'room.jsonl');
  writeFileSync(file, (await run(exportEvents, { source })).out);
  for (const from of [{ data }, source, { file }]) {
    const { out } = await run(inspect, { ...from, table: table.id, at: seen.raiser.version, json: true });
    const moment = JSON.parse(out);
    expect(moment.table.hand).toEqual(seen.raiser.hand);
    // The log names nobody, so neither does a file of it.
    const seats = [ownSeat(seen.raiser), ownSeat(seen.folder)].map((seat) =>
      from.file ? { ...seat, name: `Player ${seat.playerId.slice(-6)}` } : seat,
    );
    expect(moment.table.seats).toEqual(expect.arrayContaining(seats));
  }
  await store.close();
});

test('a table in words gives the cards, the bets and the moves on offer', async () => {
  const { seen, source } = await disputed();
  const [raiser, folder] = [ownSeat(seen.raiser), ownSeat(seen.folder)];
  const { out } = await run(inspect, { ...source, at: seen.raiser.version });
  expect(out).toContain(
    `${raiser.name} (${raiser.playerId}): stack 170, bet 30, playing, holds ${raiser.cards.join(' ')}`,
  );
  expect(out).toContain(
    `Seat ${folder.seat} is to act by 2030-01-01T00:01:03.100Z: fold, call 20, raise to 50-200`,
  );
});

test('a hand is told step by step, with the cards that were folded', async () => {
  const { seen, source } = await disputed();
  const [raiser, folder] = [ownSeat(seen.raiser), ownSeat(seen.folder)];
  const [a, b] = [raiser, folder].map(({ name, seat }) => `${name} (seat ${seat})`);
  const story = [
    `  ${b} is dealt ${folder.cards.join(' ')} face down`,
    `Version 5, 2030-01-01T00:00:03.100Z, ${a}: act raise`,
    `  ${a} makes it 30`,
    `  ${b} folds`,
    `  Main pot: ${a} wins 20; rake 0`,
    'Between hands, after hand 1',
  ];
  const { out } = await run(inspect, { ...source, hand: 1 });
  expect(out.split('\n').filter((line) => story.includes(line))).toEqual(story);
  const { steps } = JSON.parse((await run(inspect, { ...source, hand: 1, json: true })).out);
  expect(steps.map(({ version, command }) => `${version} ${command.type}`)).toEqual([
    '4 tick',
    '5 act',
    '6 act',
  ]);
});

test('a hand in progress, a version within it and an unknown table are each refused', async () => {
  const { source } = await disputed();
  for (const [asked, cause] of [
    [{ hand: 2 }, 'not hand 2. A hand in progress is held back'],
    [{ at: 7 }, 'ends at version 6'],
    [{ table: 'none' }, 'There is no table none.'],
  ]) {
    expect(await run(inspect, { ...source, ...asked })).toEqual({
      code: 2,
      out: '',
      err: expect.stringContaining(cause),
    });
  }
});

test.each([undefined, true])(
  'a table name in a file puts no control character on the terminal (json: %s)',
  async (json) => {
    const { source } = await disputed();
    const file = join(scratchFolder(), 'room.jsonl');
    const { out: text } = await run(exportEvents, { source });
    writeFileSync(file, text.replaceAll('Texas', 'A\\\\u001b[2J\\\\u009b\\\\u202e'));
    const { out } = await run(inspect, { file, table: source.table, hand: 1, json });
    expect(out).toContain('A\\u001b[2J\\u009b\\u202e');
    expect(out.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  },
);

test('events that fold and that no rules gave get one line and exit 2', async () => {
  const { table, source } = await disputed();
  const file = join(scratchFolder(), 'room.jsonl');
  const { out } = await run(exportEvents, { source });
  const { version } = JSON.parse(out.split('\n').find((line) => line.includes('turnStarted')));
  writeFileSync(file, out.replace(/(turnStarted\\",\\"player\\":)\d/, '$17'));
  expect(await run(inspect, { file, table: table.id, at: version })).toEqual({
    code: 2,
    out: '',
    err: expect.stringMatching(
      `^.*Version ${version} of table ${table.id} cannot be shown.*tapis audit.*\n$`,
    ),
  });
});
