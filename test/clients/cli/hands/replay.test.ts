import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, inject, test } from 'vitest';
import { DEAL, phh } from '../../../domain/history/phh.ts';

const folder = mkdtempSync(join(tmpdir(), 'tapis-replay-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const start = (...args) => spawn(process.execPath, [inject('command'), 'replay', ...args]);

async function replay(...args) {
  const child = start(...args);
  const [out, err, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { lines: out.trimEnd().split('\n'), err, code };
}

const long = saved(
  'long.phhs',
  Array.from({ length: 2500 }, (_, index) => `[${index + 1}]\n${phh()}`).join(''),
);

test('the summary gives each problem its file, line, hand and cause, and an illegal hand exits 1', async () => {
  expect(
    await replay('samples/side-pot.phh', 'samples/illegal-raise.phh', 'samples/mixed-games.phhs'),
  ).toEqual({
    lines: [
      'samples/side-pot.phh: 1 hand, 1 ok',
      'samples/illegal-raise.phh:16: hand 1 illegal at actions[8]: "p4 cbr 300" is not allowed: ' +
        "it is p4's turn, and p4 may fold or call 20.",
      'samples/illegal-raise.phh: 1 hand, 1 illegal',
      'samples/mixed-games.phhs: 3 hands, 3 ok',
      'Total: 5 hands, 4 ok, 1 illegal',
    ],
    err: '',
    code: 1,
  });
});

test('a JSON line has all six keys and null for an inf stack, and an incomplete hand exits 0', async () => {
  const file = saved(
    'inf.phhs',
    `[4]\n${phh(undefined, { starting_stacks: '[inf, 20.5, 30]' })}[5]\n${phh(DEAL)}`,
  );
  const { lines, code } = await replay(file, '--json');
  expect(lines.map((line) => JSON.parse(line))).toEqual([
    { file, hand: 4, status: 'ok', stacks: [null, 25.5, 30], action: null, message: null },
    {
      file,
      hand: 5,
      status: 'incomplete',
      stacks: [195, 190, 200],
      action: null,
      message: expect.stringMatching(/^Line 14: The hand is unfinished/),
    },
  ]);
  expect(code).toBe(0);
});

test('a mismatch exits 1', async () => {
  expect((await replay(saved('wrong.phh', phh(undefined, { finishing_stacks: '[1, 2, 3]' })))).code).toBe(1);
});

test('a path that cannot be read gets a line that says why and exits 2, and later files are replayed', async () => {
  const paths = [
    join(folder, 'absent.phh'),
    folder,
    saved('empty.phh', ''),
    saved('packed.phh', gzipSync(phh())),
  ];
  const { lines, err, code } = await replay(...paths, 'samples/illegal-raise.phh', '--json');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    ...['no such file', 'a directory', 'no hands', 'a binary file'].map((cause) => ({
      hand: null,
      status: 'invalid',
      message: expect.stringContaining(cause),
    })),
    { status: 'illegal', action: 8 },
  ]);
  expect([err, code]).toEqual(['', 2]);
});

test('a byte-order mark decides the encoding, and a file without one is read as UTF-8', async () => {
  const hand = `["été"]\n${phh()}`.replaceAll('\n', '\r\n');
  const wide = (text) => Buffer.from(text, 'utf16le');
  const marked = `\uFEFF${hand}`;
  const encoded = [
    hand,
    marked,
    wide(marked),
    wide(marked).swap16(),
    Buffer.from(hand, 'latin1'),
    wide(hand),
  ];
  const { lines } = await replay(...encoded.map((bytes, index) => saved(`${index}.phhs`, bytes)), '--json');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    ...Array(4).fill({ hand: 'été', status: 'ok' }),
    { hand: '\uFFFDt\uFFFD', status: 'ok' },
    { status: 'invalid', message: expect.stringContaining('UTF-16, save it with a byte-order mark') },
  ]);
});

test.each([[[]], [['--json']]])('control characters in a file are printed as escapes (%j)', async (flags) => {
  const file = saved('escapes.phh', phh('p1\u001b[2J\u009b\u202e f'));
  const { lines } = await replay(file, ...flags);
  expect(lines[0]).toContain('p1\\u001b[2J\\u009b\\u202e f');
  expect(lines.join('')).not.toMatch(/[\p{Cc}\u202e]/u);
});

test('a long file reports progress on standard error', async () => {
  expect(await replay(long)).toEqual({
    lines: [`${long}: 2500 hands, 2500 ok`],
    err: `${long}: 2000 hands so far\n`,
    code: 0,
  });
});

test('long output arrives whole', async () => {
  const { lines } = await replay(long, '--json');
  expect([lines.length, JSON.parse(lines.at(-1)).hand]).toEqual([2500, 2500]);
});

test('a reader that leaves early ends the replay quietly', async () => {
  const child = start(long, '--json');
  child.stdout.once('data', () => child.stdout.destroy());
  const [err, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect([err, code]).toEqual(['', 0]);
});

test('a file over the size limit is refused with the option that raises it', async () => {
  const { lines, code } = await replay(long, '--max-file-mb', '0.1');
  expect([lines, code]).toEqual([[expect.stringMatching(/over the limit of 0.1 MB.*--max-file-mb/)], 2]);
});
