import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { audit, unreadableReport } from '../../../../clients/cli/log/audit.ts';
import { exportEvents } from '../../../../clients/cli/log/export-events.ts';
import { commitKey } from '../../../../functions/services/log/keys.ts';
import { busyRoom } from '../../../domain/audit/busy-room.ts';
import { dynamoDbLocalMissing, startDynamoDbLocal } from '../../../support/dynamodb-local.ts';
import { describeNeeding } from '../../../support/needs.ts';
import { scratchFolder } from '../../../support/scratch-folder.ts';
import { tapis } from '../../../support/server-process.ts';
import { testRoom } from '../../../support/test-room.ts';
import { run, served, storeAt } from './audit-support.ts';

async function expectSameFromAllSources(stored) {
  const { room, expected } = await busyRoom({ store: await storeAt(stored) });
  const remote = await served(room, 'auditor');
  const file = join(scratchFolder(), 'room.jsonl');
  writeFileSync(file, (await run(exportEvents, { source: remote })).out);
  const reports = [];
  for (const source of [stored, remote, { file }]) {
    const { code, out } = await run(audit, { ...source, json: true });
    reports.push({ code, ...JSON.parse(out) });
  }
  const { streams, hands, granted, wallets } = expected;
  expect(reports[0]).toMatchObject({
    code: 0,
    ok: true,
    faults: [],
    streams,
    hands,
    chips: { granted, wallets },
  });
  expect(reports[0].chips.rake).toBeGreaterThan(0);
  expect(reports).toEqual([reports[0], reports[0], reports[0]]);
  const lines = readFileSync(file, 'utf8').trimEnd().split('\n');
  expect(lines).toHaveLength(reports[0].commits);
  for (const sign of ['timedOut', 'topUp', 'cashOut', 'prize', 'refilled', 'adjusted', 'preActionSet']) {
    expect(
      lines.some((line) => line.includes(sign)),
      sign,
    ).toBe(true);
  }
}

test('after every game is played, the folder, the room and an export give one passing report', () =>
  expectSameFromAllSources({ data: scratchFolder() }));

describeNeeding('on DynamoDB Local', dynamoDbLocalMissing, () => {
  test('the store, the room and an export give one passing report', { timeout: 180_000 }, async () => {
    const dynamo = await startDynamoDbLocal();
    onTestFinished(() => dynamo.stop());
    await expectSameFromAllSources({ dynamodb: dynamo.url });
  });
});

test('saved heads catch a later log cut short, and a failed audit does not replace them', async () => {
  const data = scratchFolder();
  const room = testRoom({ store: await storeAt({ data }) });
  const [player] = await room.players('A');
  const stream = `wallet/${player.id}`;
  await (await room.operator('admin')).http('POST', `/v1/players/${player.id}/ban`, { reason: 'test' });
  const heads = join(data, 'heads.json');

  const first = await run(audit, { data, saveHeads: heads });
  const saved = readFileSync(heads, 'utf8');
  expect(first).toMatchObject({
    code: 0,
    out: `Head ${JSON.parse(saved).heads[0].hash} ${stream} version 2
Chips: 1600 granted = 1600 in wallets + 0 in play + 0 rake
The audit passed: 1 stream, 2 commits, 0 hands.
`,
  });

  await room.store.write([{ delete: commitKey(stream, 2) }]);
  expect(await run(audit, { data, heads, saveHeads: heads })).toMatchObject({
    code: 1,
    out: expect.stringContaining(`Fault head-missing in ${stream} version 2: `),
  });
  expect(readFileSync(heads, 'utf8')).toBe(saved);
});

async function exportedRoom() {
  const room = testRoom();
  await room.players('A', 'B');
  const folder = scratchFolder();
  const file = join(folder, 'room.jsonl');
  writeFileSync(file, (await run(exportEvents, { source: await served(room, 'auditor') })).out);
  const report = JSON.parse((await run(audit, { file, json: true })).out);
  return { file, report, heads: join(folder, 'heads.json') };
}

test("a passing audit's report serves as saved heads, and the later audit says how many it checked", async () => {
  const { file, report, heads } = await exportedRoom();
  writeFileSync(heads, JSON.stringify(report));
  expect(await run(audit, { file, heads })).toMatchObject({
    code: 0,
    out: expect.stringContaining('The log still holds 2 saved heads.\n'),
  });
});

test.each([
  ['the report of an audit that read nothing', () => unreadableReport('No such room.'), /did not pass/],
  ['the report of a failed audit', (report) => ({ ...report, ok: false }), /did not pass/],
  ['a stream named twice', ({ heads }) => ({ heads: [{ ...heads[0], version: 9 }, heads[0]] }), /twice/],
  ['a hash cut short', ({ heads }) => ({ heads: [{ ...heads[0], hash: 'ab' }] }), /heads.0.hash/],
])('%s is refused as saved heads, and the events file is not blamed', async (_, contentsFrom, cause) => {
  const { file, report, heads } = await exportedRoom();
  writeFileSync(heads, JSON.stringify(contentsFrom(report)));
  const { code, out, err } = await run(audit, { file, heads });
  expect([code, out, err.startsWith(heads)]).toEqual([2, '', true]);
  expect(err).toMatch(cause);
});

test('a folder that cannot take the heads is refused before the log is read', async () => {
  const folder = scratchFolder();
  const options = { file: join(folder, 'unread.jsonl'), saveHeads: join(folder, 'absent', 'heads.json') };
  expect(await run(audit, options)).toMatchObject({
    code: 2,
    err: expect.stringMatching(/^Cannot save the heads in .*absent/),
  });
});

test('a source that cannot be read gets its cause and exit 2, in JSON too', async () => {
  const room = testRoom();
  const [admin, folder] = [await served(room, 'admin'), scratchFolder()];
  const auditor = await served(room, 'auditor');
  writeFileSync(join(folder, 'heads.json'), '[]');
  for (const [source, cause] of [
    [{ data: join(folder, 'none') }, 'There is no room in'],
    [admin, 'for the auditor role'],
    [{ url: admin.url }, '--url needs --token'],
    [{ url: 'room', token: 't' }, '--url must be like'],
    [{ ...auditor, heads: join(folder, 'heads.json') }, 'is not what --save-heads writes'],
    [{ ...auditor, saveHeads: join(folder, 'none', 'heads.json') }, 'Cannot save the heads'],
  ]) {
    const { code, out, err } = await run(audit, { ...source, json: true });
    expect({ code, err }).toEqual({ code: 2, err: expect.stringContaining(cause) });
    expect(JSON.parse(out)).toMatchObject({ ok: false, faults: [{ code: 'unreadable' }] });
  }
  expect(existsSync(join(folder, 'none'))).toBe(false);
});

test('the command line exports and audits, and answers bad usage in JSON when asked to', async () => {
  const data = scratchFolder();
  await testRoom({ store: await storeAt({ data }) }).players('A', 'B');
  const file = join(data, 'room.jsonl');
  writeFileSync(file, (await tapis('export', '--data', data, '--format', 'events').exited).stdout);
  const [sound, misused] = await Promise.all([
    tapis('audit', file, '--json').exited,
    tapis('audit', file, '--data', data, '--json').exited,
  ]);
  expect([sound.code, JSON.parse(sound.stdout)]).toMatchObject([0, { ok: true, chips: { granted: 3200 } }]);
  expect([misused.code, JSON.parse(misused.stdout)]).toMatchObject([2, { ok: false }]);
  expect(misused.stderr).toContain('either a file or a room');
}, 60_000);
