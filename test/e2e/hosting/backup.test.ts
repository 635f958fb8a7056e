import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { TapisClient } from '../../../clients/sdk/client.ts';
import { connected } from '../../promises/play.ts';
import { eventually } from '../../support/eventually.ts';
import { localRoom } from '../../support/local-room.ts';
import { scratchFolder } from '../../support/scratch-folder.ts';
import { tapis } from '../../support/server-process.ts';
import { HOLDEM } from '../../support/test-table.ts';

const run = (...args) => tapis(...args).exited;

function leavingAtTheEnd() {
  const leaving = new AbortController();
  onTestFinished(() => leaving.abort());
  return { signal: leaving.signal };
}

test('a backup made during play restores whole, with its keys, bots and settings, and without the erased', async () => {
  const room = await localRoom({ startingChips: 777 });
  const options = leavingAtTheEnd();
  writeFileSync(join(room.dataDir, 'bots.json'), '{"razz":{"tableId":null,"tokens":[]}}');
  const players = await Promise.all(
    ['Kept', 'Other', 'Zephyrine'].map(async (name) =>
      connected(await TapisClient.guest(room.url, name, options)),
    ),
  );
  const { id } = await players[0].client.createTable({ ...HOLDEM, buyIn: { min: 200, max: 700 } });
  for (const { line } of players) {
    line.on('turn', ({ act }) => setTimeout(() => act({ type: 'fold' }).catch(() => {}), 10));
    await line.sit(id, { buyIn: 700 });
  }
  await players[2].line.chat(id, 'I am Zephyrine');
  await players[0].line.waitFor(id, ({ lastHand }) => lastHand?.number > 5);
  await players[2].client.erase();

  const folder = scratchFolder();
  const [file, restored] = [join(folder, "to'night ü.tapis"), join(folder, 'restored')];
  const before = (await players[0].client.table(id)).version;
  expect(await run('backup', '--data', room.dataDir, file)).toMatchObject({ code: 0, stderr: '' });
  expect((await players[0].client.table(id)).version).toBeGreaterThan(before);
  const bytes = readFileSync(file);
  expect([bytes.includes('Kept'), bytes.includes('Zephyrine'), statSync(file).mode & 0o777]).toEqual([
    true,
    false,
    0o600,
  ]);

  expect(await run('restore', file, '--data', restored)).toMatchObject({ code: 0, stderr: '' });
  expect([readdirSync(folder).length, readdirSync(restored).sort()]).toEqual([
    2,
    ['bots.json', 'settings.json', 'tapis.db'],
  ]);
  expect(readFileSync(join(restored, 'bots.json'), 'utf8')).toContain('razz');
  expect(JSON.parse((await run('audit', '--json', '--data', restored)).stdout)).toMatchObject({
    ok: true,
    chips: { granted: 3 * 777 },
  });

  const server = tapis('serve', '--data', restored, '--port', '0', '--no-bots');
  onTestFinished(() => void server.child.kill('SIGKILL'));
  const [url] = await eventually(() => /http:\S+/.exec(server.printed.stdout).slice());
  expect(
    (await new TapisClient(url, players[0].client.token, options).table(id)).version,
  ).toBeGreaterThanOrEqual(before);
  expect((await (await TapisClient.guest(url, 'New', options)).wallet()).balance).toBe(777);
}, 60_000);

test('what cannot be done is refused in one line, and nothing is lost or left behind', async () => {
  const { dataDir } = await localRoom();
  const folder = scratchFolder();
  const [file, cut, other, target] = ['whole', 'cut', 'other', 'target'].map((name) => join(folder, name));
  await run('backup', '--data', dataDir, file);
  const bytes = readFileSync(file);
  writeFileSync(cut, bytes.subarray(0, bytes.length / 2));
  writeFileSync(other, '');

  for (const [args, cause] of [
    [['backup', '--data', dataDir, file], /already exists/],
    [['backup', '--data', dataDir, join(target, 'file')], /Cannot write/],
    [['backup', '--data', target, join(folder, 'new')], /no room/],
    [['restore', file, '--data', dataDir], /not empty/],
    [['restore', folder, '--data', target], /no backup/],
    [['restore', cut, '--data', target], /cut is not a whole Tapis backup/],
    [['restore', other, '--data', target], /other is not a whole Tapis backup/],
  ]) {
    const { code, stderr } = await run(...args);
    expect([code, stderr.trim().split('\n')], args.join(' ')).toEqual([2, [expect.stringMatching(cause)]]);
  }
  expect([readFileSync(file).equals(bytes), readdirSync(target), existsSync(join(folder, 'new'))]).toEqual([
    true,
    [],
    false,
  ]);
}, 60_000);
