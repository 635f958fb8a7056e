import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { replayHands } from '../../../domain/history/replay.ts';
import { describeNeeding } from '../../support/needs.ts';

const root = process.env.TAPIS_HANDS ?? '';
const missing = existsSync(join(root, 'generated/illegal.phhs'))
  ? undefined
  : 'TAPIS_HANDS does not name the folder of public hand histories';

const read = (file) => readFileSync(join(root, file), 'utf8');
const filesIn = (folder) => readdirSync(join(root, folder)).map((file) => `${folder}/${file}`);

/** Returns how many hands there were. */
function expectRecordedStacks(text) {
  const recorded = Object.entries(parse(text)).map(([name, hand]) => [+name, 'ok', hand.finishing_stacks]);
  expect([...replayHands(text)].map(({ hand, status, stacks }) => [hand, status, stacks])).toEqual(recorded);
  return recorded.length;
}

describeNeeding('the public hand histories', missing, () => {
  const generated = filesIn('generated').filter((file) => !file.endsWith('illegal.phhs'));

  test.each(['real/pluribus.phhs', 'real/wsop-2023.phhs', ...generated])(
    'every hand of %s ends with its recorded stacks',
    (file) => {
      expectRecordedStacks(read(file));
    },
  );

  test('the famous hands play to the end', () => {
    const results = filesIn('real/single').flatMap((file) => [...replayHands(read(file))]);
    expect(new Set(results.map(({ status }) => status))).toEqual(new Set(['ok']));
  });

  test('an online hand is ok unless it stops early or turns on unknown cards', () => {
    const results = [...replayHands(read('real/online.phhs'))];
    const problems = results.filter(({ status }) => status !== 'ok');
    expect(results).toHaveLength(300);
    expect(problems.filter(({ status }) => status !== 'incomplete')).toEqual([]);
    expect(
      problems.filter(({ message }) => !message.includes('unknown cards')).map(({ hand }) => hand),
    ).toEqual([121, 123, 137, 152, 158, 194]);
  });

  test('every illegal hand is refused at its illegal action, with what was allowed', () => {
    const text = read('generated/illegal.phhs');
    const expected = Object.values(parse(text)).map((hand) => ({
      status: 'illegal',
      action: hand._illegal_action,
      message: expect.stringMatching(/it is (p\d+)'s turn, and \1 may /),
    }));
    expect([...replayHands(text.replace(/^_.*$/gm, ''))]).toMatchObject(expected);
  });
});

const formats = process.env.TAPIS_FORMATS ?? '';
const formatsMissing = existsSync(join(formats, 'run-twice.phhs'))
  ? undefined
  : 'TAPIS_FORMATS does not name the folder of hands in home-game formats';

describeNeeding('the hands in home-game formats', formatsMissing, () => {
  test.each(['bomb-pot', 'double-board', 'double-board-bomb-pot', 'five-card-omaha', 'run-twice'])(
    'every hand of %s.phhs ends with its recorded stacks',
    (name) => {
      expect(expectRecordedStacks(readFileSync(join(formats, `${name}.phhs`), 'utf8'))).toBe(150);
    },
  );
});
