import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, inject, onTestFinished, test } from 'vitest';
import { fullTable } from '../../../support/full-table.ts';

async function savedHand() {
  const { players, playHand, history, tableId } = await fullTable('holdem', { seats: 2 });
  await playHand();
  await playHand();
  const dir = mkdtempSync(join(tmpdir(), 'tapis-verify-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const save = (name, content) => {
    writeFileSync(join(dir, name), content);
    return join(dir, name);
  };
  return { hand: await history(players[0], 2), refusal: await history(players[0], 9), tableId, dir, save };
}

function verify(...args) {
  return spawnSync(process.execPath, [inject('command'), 'verify', ...args], {
    encoding: 'utf8',
  });
}

const reportsOf = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('a saved hand passes with no server, however it was saved, and shows what to compare', async () => {
  const { hand, tableId, save } = await savedHand();
  const windows = `\uFEFF${JSON.stringify(hand, null, 2).replaceAll('\n', '\r\n')}`;
  const files = [
    save('plain', JSON.stringify(hand)),
    save('windows', windows),
    save('wide', Buffer.from(windows, 'utf16le')),
  ];
  const { commitment, entropy } = hand.events[0];
  const expected = (file) =>
    `${file}: ok. Hand 2 at table ${tableId}. All 9 cards seen are those committed to.\n` +
    `  commitment ${commitment}\n  entropy    ${entropy[0]} ${entropy[1]}\n`;
  expect(verify(...files)).toMatchObject({ status: 0, stdout: files.map(expected).join('') });
});

test('a changed card exits 1', async () => {
  const { hand, save } = await savedHand();
  hand.events.find(({ type }) => type === 'boardDealt').cards.reverse();
  const result = verify(save('changed', JSON.stringify(hand)), '--json');
  expect(result.status).toBe(1);
  expect(reportsOf(result)).toMatchObject([
    { status: 'unfair', message: expect.stringMatching(/not the card committed/) },
  ]);
});

test('a file that is not a hand history exits 2 with its cause, and the others are still checked', async () => {
  const { hand, refusal, dir, save } = await savedHand();
  const whole = JSON.stringify(hand);
  const result = verify(
    join(dir, 'missing'),
    save('cut', whole.slice(0, 500)),
    save('other', '{}'),
    save('refusal', JSON.stringify(refusal)),
    dir,
    save('packed', gzipSync(whole)),
    save('whole', whole),
    '--json',
  );
  expect(result.status).toBe(2);
  expect(reportsOf(result).map(({ status, message }) => [status, message])).toEqual([
    ['invalid', 'There is no such file.'],
    ['invalid', expect.stringMatching(/^This is not JSON/)],
    ['invalid', expect.stringMatching(/^This is not a Tapis hand history/)],
    ['invalid', expect.stringMatching(/refusal.*unknown-hand.*no finished hand of that number/)],
    ['invalid', 'This is a directory: name a file in it.'],
    [
      'invalid',
      'This is a binary file, not text. If it is an archive, unpack it first. If it is UTF-16, save it with a byte-order mark.',
    ],
    ['ok', expect.any(String)],
  ]);
});
