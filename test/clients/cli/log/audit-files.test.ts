import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { audit } from '../../../../clients/cli/log/audit.ts';
import { exportEvents } from '../../../../clients/cli/log/export-events.ts';
import { busyRoom } from '../../../domain/audit/busy-room.ts';
import { scratchFolder } from '../../../support/scratch-folder.ts';
import { testRoom } from '../../../support/test-room.ts';
import { run, served } from './audit-support.ts';

let exported: object | undefined;

async function exportOnce() {
  const { room, cash } = await busyRoom({ variants: [] });
  const source = await served(room, 'auditor');
  const text = (await run(exportEvents, { source })).out;
  const oneTable = (await run(exportEvents, { source, table: cash.id })).out;
  return { text, lines: text.trimEnd().split('\n'), oneTable, tableId: cash.id };
}

async function sample() {
  exported ??= await exportOnce();
  return exported;
}

async function auditFile(content) {
  const file = join(scratchFolder(), 'room.jsonl');
  writeFileSync(file, Array.isArray(content) ? `${content.join('\n')}\n` : content);
  const { code, out, err } = await run(audit, { file, json: true });
  return { code, err: err.replace(file, 'FILE'), ...JSON.parse(out) };
}

const utf16 = (text) => Buffer.from(text, 'utf16le');
const eachLine = (text, change) => text.replace(/.+/g, (line) => JSON.stringify(change(JSON.parse(line))));

test('an export is ASCII, and every line is a commit that names the format', async () => {
  const { text, lines } = await sample();
  expect(text).toMatch(/^[ -~\n]+$/);
  expect(lines.filter((line) => !/^\{"tapis":1,"stream":.*"body":/.test(line))).toEqual([]);
});

test.each([
  ['a byte-order mark', (text) => `\uFEFF${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR alone', (text) => text.replaceAll('\n', '\r')],
  ['blank lines and no final newline', (text) => `\n${text.replaceAll('\n', ' \n\n').trimEnd()}`],
  ['UTF-16', (text) => utf16(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['big-endian UTF-16', (text) => utf16(`\uFEFF${text}`).swap16()],
  [
    'its keys sorted and unescaped',
    (text) => eachLine(text, (line) => Object.fromEntries(Object.entries(line).sort())),
  ],
])('a file with %s gives the same report', async (_, change) => {
  const { text } = await sample();
  expect(await auditFile(change(text))).toEqual({ ...(await auditFile(text)), code: 0, err: '' });
});

// biome-ignore format: one file a row
test.each([
  ['cut inside a line', ({ lines }) => `${lines[0]}\n${lines[1].slice(0, 90)}`, 2, /cut off or damaged/],
  ["cut at a line's end", ({ lines }) => lines.slice(0, 3), 3, /cut off after this line/],
  ["cut at a stream's end", ({ lines }) => lines.slice(0, -5), -5, /cut off after this line/],
  ['that is empty', () => '', 1, /empty/],
  ['joined to another', ({ lines }) => [...lines, lines[0]], 1, /marked as the last, and more follows/, 'after'],
  ['in reverse', ({ lines }) => lines.toReversed(), 2, /reordered/],
  ['with a stream moved', ({ lines }) => [lines.at(-5), ...lines.toSpliced(-5, 1)], 2, /out of order/],
  ['of hand histories', () => 'variant = "NT"\n', 1, /not a line of a Tapis events file/],
  ["of some other program's JSON", () => '{"stream":"a","version":1}\n', 1, /not a line of a Tapis events file/],
  ['of JSON that is no object', () => 'null\n', 1, /not a line of a Tapis events file/],
  ['in UTF-16 with no mark', ({ text }) => utf16(text), 1, /UTF-16, save it with a byte-order mark/],
  ['that is compressed', ({ text }) => gzipSync(text), 1, /archive/],
  ['with one endless line', () => 'x'.repeat(4_100_000), 1, /longer than any commit/],
  ['without a body', ({ lines }) => lines.with(1, lines[1].replace('"body"', '"bod"')), 2, /damaged at body/],
  ['in a newer format', ({ text }) => text.replaceAll('"tapis":1', '"tapis":2'), 1, /format 2.*Upgrade/],
  ['with a newer commit', ({ lines }) => lines.with(2, lines[2].replace(/format\\":\d/, 'format\\":7')), 3, /format 7.*Upgrade/],
  ['with a newer checkpoint', ({ lines }) => lines.with(0, lines[0].replace(/"\{\\"version\\":\d/, '"{\\"version\\":7')), 1, /format 7.*Upgrade/],
])('a file %s gets its line and cause, and exit 2', async (_, make, place, cause, after = undefined) => {
  const given = await sample();
  const line = place < 0 || after ? given.lines.length + place : place;
  expect(await auditFile(make(given))).toMatchObject({
    code: 2,
    ok: false,
    err: expect.stringMatching(new RegExp(`^FILE:${line}: .+\n$`)),
    faults: [{ code: 'unreadable', line, message: expect.stringMatching(cause) }],
  });
});

test.each([
  ['dropped', (lines) => lines.toSpliced(2, 1), { code: 'missing-commit', version: 3, line: 3 }],
  ['repeated', (lines) => lines.toSpliced(2, 0, lines[2]), { code: 'repeated-commit', version: 3, line: 4 }],
  [
    'swapped',
    (lines) => lines.toSpliced(2, 2, lines[3], lines[2]),
    { code: 'missing-commit', version: 3, line: 3 },
  ],
])('a %s line is one fault, with its version and line', async (_, change, fault) => {
  expect(await auditFile(change((await sample()).lines))).toMatchObject({ code: 1, faults: [fault] });
});

test("a stream's dropped last line is missed, even if it moved no chips", async () => {
  const { lines } = await sample();
  const { head } = JSON.parse(lines[0]);
  expect((await auditFile(lines.toSpliced(head - 1, 1))).faults).toMatchObject([
    { code: 'missing-commit', version: head },
  ]);
});

test('a dropped stream that no transfer names is missed by the count', async () => {
  const room = testRoom();
  await room.players('A', 'B');
  const { out } = await run(exportEvents, { source: await served(room, 'auditor') });
  expect(await auditFile(out.slice(out.indexOf('\n') + 1))).toMatchObject({
    code: 1,
    faults: [{ code: 'wrong-count' }],
  });
});

test('an empty room exports one line, which passes', async () => {
  const { out } = await run(exportEvents, { source: await served(testRoom(), 'auditor') });
  expect(out).toBe('{"tapis":1,"end":{"commits":0}}\n');
  expect(await auditFile(out)).toMatchObject({ code: 0, ok: true, streams: 0 });
});

test("one table's export passes as that table alone, and not as a room", async () => {
  const { oneTable, tableId } = await sample();
  expect(await auditFile(oneTable)).toMatchObject({
    code: 0,
    table: tableId,
    hands: 2,
    chips: { granted: 650 },
  });
  expect(await auditFile(oneTable.replace(`,"table":"${tableId}"`, ''))).toMatchObject({
    code: 1,
    table: null,
  });
});

test('a fault that quotes the log puts no control character on the terminal', async () => {
  const { lines } = await sample();
  const file = join(scratchFolder(), 'room.jsonl');
  writeFileSync(
    file,
    lines.with(0, lines[0].replace('"stream":"table/', '"stream":"table/\\u001b[2J')).join('\n'),
  );
  const { out } = await run(audit, { file });
  expect(out).toContain('table/\\u001b[2J');
  expect(out).not.toContain('\u001b');
});
