import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { integrity } from '../../../../clients/cli/integrity/integrity.ts';
import {
  between,
  FOLDS_A_STACK,
  FOLDS_TO_ALL_IN,
  joined,
  ORDINARY,
  times,
} from '../../../domain/integrity/scripted-hands.ts';
import { describeNeeding } from '../../../support/needs.ts';
import { scratchFile, scratchFolder } from '../../../support/scratch-folder.ts';
import { tapis } from '../../../support/server-process.ts';
import { run } from '../log/audit-support.ts';

const saved = (content) => scratchFile('hands.phhs', content);

async function reportOn(...files) {
  const { code, out, err } = await run(integrity, { files, json: true });
  return { code, report: JSON.parse(out), err };
}

const HONEST = between('Ann', 'Bob', FOLDS_TO_ALL_IN);
const dumpsBy = (giver) => times(12, between(giver, 'Bob', FOLDS_A_STACK));
const SENTENCE =
  'Ann gave chips to Bob in 12 hands by raising to 50 big blinds or more and then folding, where fewer than 1 would be usual for them.';

test('the command names the pair and their hands, and exits 1', async () => {
  const file = saved(joined([...dumpsBy('Ann'), ...ORDINARY]));
  expect(await tapis('integrity', file).exited).toEqual({
    code: 1,
    stderr: '',
    stdout: [
      `1. Chip dumping: ${SENTENCE}`,
      `   ${file}: hands 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12`,
      '',
      '1 finding in 192 hands, among 15 pairs of players.',
      'A finding is a reason to look at its hands, and no proof.\n',
    ].join('\n'),
  });
});

test('the JSON is one object, whose findings add up over files', async () => {
  const six = joined(dumpsBy('Ann').slice(6));
  const files = [saved(six), saved(six)];
  const pair = { players: ['Ann', 'Bob'], people: [{ name: 'Ann' }, { name: 'Bob' }], bigBlinds: 1176 };
  const { code, report } = await reportOn(...files, saved(joined(ORDINARY)));
  expect(code).toBe(1);
  expect(report).toEqual({
    hands: 192,
    findings: [
      {
        kind: 'chip-dumping',
        ...pair,
        message: SENTENCE,
        hands: files.flatMap((file) => [1, 2, 3, 4, 5, 6].map((hand) => ({ file, hand }))),
        strength: expect.any(Number),
        times: 12,
        expected: expect.any(Number),
        way: 'raising-and-folding',
        atLeast: 50,
      },
    ],
    leftOut: 0,
    drawHands: 0,
    pairs: 15,
    flows: [pair],
  });
});

test('a name cannot write to the terminal', async () => {
  const { out } = await run(integrity, { files: [saved(joined(dumpsBy('A\u001b[2J')))] });
  expect(out).toContain('A\\u001b[2J gave chips to Bob');
});

test('a file that is named twice is read once', async () => {
  const file = saved(HONEST);
  expect(await reportOn(file, file)).toMatchObject({ code: 0, report: { hands: 1, findings: [] }, err: '' });
});

test("a room's hand counts once, however many exports it is in", async () => {
  const exported = (table, numbers) =>
    saved(
      joined(numbers.map((hand) => between('Ann', 'Bob', FOLDS_A_STACK, { _table_id: `'${table}'`, hand }))),
    );
  const later = exported('t1', [1, 2, 33]);
  const { report, err } = await reportOn(exported('t1', [1, 2]), later, exported('t2', [1]));
  expect(report).toMatchObject({ hands: 4, leftOut: 2 });
  expect(err).toContain('hand 2 is left out: Hand 2 of table "t1" has been read already.');
});

test.each([
  [HONEST.replace('8c4d', '????'), 'A card is dealt as ??, and the report needs every card.'],
  [HONEST.replace(/^players.*/m, ''), 'players is missing'],
  [HONEST.replace('cbr 1000', 'cbr 11'), '11'],
  [HONEST.replace('min_bet =', 'min_bet'), 'Not valid TOML'],
])('a hand that cannot be judged is left out with its line and cause (%#)', async (hand, cause) => {
  const { code, report, err } = await reportOn(saved(joined([HONEST, hand])));
  expect({ code, ...report }).toMatchObject({ code: 0, hands: 1, leftOut: 1 });
  expect(err).toMatch(/hands\.phhs:\d+: hand 2 is left out: /);
  expect(err.split('left out: ')[1]).toContain(cause);
  expect((await reportOn(saved(hand))).code).toBe(2);
});

test('a file that cannot be read exits 2 beside one that can, unless there is a finding', async () => {
  const missing = join(scratchFolder(), 'nowhere.phhs');
  for (const bad of [missing, scratchFolder(), saved(''), saved(Buffer.alloc(500))]) {
    const { code, err } = await reportOn(saved(HONEST), bad);
    expect({ code, err }).toEqual({ code: 2, err: expect.stringContaining(`${bad}: `) });
  }
  expect((await reportOn(saved(joined(dumpsBy('Ann'))), missing)).code).toBe(1);
});

const pluribus = join(process.env.TAPIS_HANDS ?? '', 'real/pluribus.phhs');
const missing = existsSync(pluribus)
  ? undefined
  : 'TAPIS_HANDS does not name the folder of public hand histories';

describeNeeding('the Pluribus hands', missing, () => {
  test('are honest and give no finding, and progress goes to standard error', async () => {
    expect(await reportOn(pluribus)).toMatchObject({
      code: 0,
      report: { hands: 5012, leftOut: 0, pairs: 65, findings: [] },
      err: `${pluribus}: 2000 hands so far\n${pluribus}: 4000 hands so far\n`,
    });
  }, 120_000);
});
