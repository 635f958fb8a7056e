import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readSettingsFile } from '../../../../clients/cli/operator/settings-file.ts';
import { SetupError } from '../../../../infra/local/setup-error.ts';

const folder = mkdtempSync(join(tmpdir(), 'tapis-settings-'));
const file = join(folder, 'room.json');
afterAll(() => rmSync(folder, { recursive: true }));

function read(contents) {
  writeFileSync(file, contents);
  return readSettingsFile(file);
}

function complaintAbout(attempt) {
  try {
    return attempt();
  } catch (error) {
    expect(error).toBeInstanceOf(SetupError);
    return error.message;
  }
}

const TEXT = '{\n  "rakePercent": 2.5,\n  "rakeCaps": { "two": 0.5 }\n}\n';
const utf16 = () => Buffer.from(`\ufeff${TEXT}`, 'utf16le');

test.each([
  ['UTF-8', TEXT],
  ['UTF-8 with a byte-order mark and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ['UTF-16, as PowerShell writes it', utf16()],
  ['big-endian UTF-16', utf16().swap16()],
])("a file in %s is read, and what it leaves out has the room's default", (_, contents) => {
  expect(read(contents)).toMatchObject({
    rakePercent: 2.5,
    rakeCaps: { two: 0.5, threeOrFour: 2, more: 3 },
    startingChips: 1600,
    refillTo: 1600,
    refillBelow: 20,
    refillCooldownMinutes: 240,
    emptyTableMinutes: 15,
  });
});

test.each([
  ['nothing', '', /JSON/],
  ['a trailing comma', '{\n"rakePercent": 2,\n}', /line 3 column 1/],
  ['a list', '[]', /expected object/],
  ['a misspelt setting', '{"rakePercentage": 2}', /"rakePercentage"/],
  ['a number in quotes', '{"rakePercent": "2"}', /rakePercent: expected number/],
  ['a rake above the whole pot', '{"rakePercent": 101}', /rakePercent: .*100/],
  ['half a chip', '{"startingChips": 0.5}', /startingChips: .*whole number/],
  ['a negative cap', '{"rakeCaps": {"more": -1}}', /rakeCaps\.more: /],
])('a file with %s gets one line that names the file and the cause', (_, contents, cause) => {
  const complaint = complaintAbout(() => read(contents));
  expect(complaint.split('\n')).toEqual([expect.stringContaining(file)]);
  expect(complaint).toMatch(cause);
});

test('a missing file is named', () => {
  expect(complaintAbout(() => readSettingsFile(join(folder, 'none.json')))).toMatch(
    /none\.json.*no such file/,
  );
});
