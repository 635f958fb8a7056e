import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stats } from '../../../../clients/cli/stats/stats.ts';
import { BOARD, DEAL, phh } from '../../../domain/history/phh.ts';
import { scratchFile, scratchFolder } from '../../../support/scratch-folder.ts';
import { tapis } from '../../../support/server-process.ts';
import { run } from '../log/audit-support.ts';

const named = (...names) => ({ players: JSON.stringify(names) });
const TRIO = named('Ann', 'Bob', 'Cy');
/** The first player loses the small blind to the second. */
const walk = (fields = {}) => phh(undefined, { ...TRIO, ...fields });
const joined = (...hands) => hands.map((hand, index) => `[${index + 1}]\n${hand}`).join('');

const saved = (content) => scratchFile('hands.phhs', content);

async function statsOf(...files) {
  const { code, out, err } = await run(stats, { files, json: true });
  const lines = out.match(/.+/g)?.map((line) => JSON.parse(line)) ?? [];
  const nets = lines.map(({ name, hands, net }) => [name, hands, net]);
  return { code, lines, nets, notes: err.replaceAll(files[0], 'FILE').match(/.+/g) ?? [] };
}

const [flop, turn, river] = BOARD.split(', ');
const SHOWDOWN = [
  `${DEAL}, p3 cbr 30, p1 f, p2 cc`,
  `${flop}, p2 cc, p3 cbr 20, p2 cc, ${turn}, p2 cc, p3 cc, ${river}, p2 cc, p3 cc`,
  'p2 sm QhQd, p3 sm AhAd',
].join(', ');

test('the command adds up its files in a table, biggest winner first', async () => {
  expect(await tapis('stats', saved(phh(SHOWDOWN, TRIO)), saved(walk())).exited).toEqual({
    code: 0,
    stderr: '',
    stdout: [
      'Hands  Net  VPIP  PFR  3-bet  Showdown   Won  Raises:calls  Player',
      '    2   55   50%  50%      -      100%  100%           1:0  Cy',
      '    2  -10    0%   0%     0%         -     -           0:0  Ann',
      '    2  -45  100%   0%     0%      100%    0%           0:1  Bob\n',
    ].join('\n'),
  });
});

test('a line of JSON has both counts of each rate, and no id where the file gives none', async () => {
  expect((await statsOf(saved(phh(SHOWDOWN, TRIO)))).lines.at(-1)).toEqual({
    name: 'Bob',
    hands: 1,
    net: -50,
    vpip: { times: 1, chances: 1 },
    pfr: { times: 0, chances: 1 },
    threeBet: { times: 0, chances: 1 },
    wentToShowdown: { times: 1, chances: 1 },
    wonAtShowdown: { times: 0, chances: 1 },
    aggression: { raises: 0, calls: 1 },
  });
});

test.each([
  ['has no players', walk({ players: undefined }), 0, /^FILE:1: .*players is missing/],
  ['has too few names', walk(named('Ann', 'Bob')), 0, /^FILE:8: .*it has 2 and starting_stacks has 3/],
  ['has numbers for names', walk({ players: '[1, 2, 3]' }), 0, /names in quotes/],
  ['has a blank name', walk(named('Ann', ' ', 'Cy')), 0, /p2 has no name/],
  [
    'has a name that was not saved as UTF-8',
    walk(named('Ann', 'Zo\uFFFD', 'Cy')),
    0,
    /p2's name .* Save the file as UTF-8/,
  ],
  ['has one name twice', walk(named('Ann', 'Bob', 'Ann')), 0, /p1 and p3 are both named "Ann"/],
  ['is unfinished', phh(DEAL, TRIO), 0, /unfinished/],
  ['is illegal', phh(`${DEAL}, p1 f`, TRIO), 1, /"p1 f" is not allowed/],
  [
    'ends with other stacks',
    walk({ finishing_stacks: '[205, 195, 200]' }),
    1,
    /differs from finishing_stacks/,
  ],
  ['is not TOML', 'variant = NT\n', 2, /Not valid TOML/],
])('a hand that %s is named and counted as left out, and the next is read', async (_, hand, code, cause) => {
  const result = await statsOf(saved(joined(hand, walk())));
  expect(result).toMatchObject({
    code,
    nets: [
      ['Bob', 1, 5],
      ['Cy', 1, 0],
      ['Ann', 1, -5],
    ],
    notes: [expect.stringMatching(/^FILE:\d+: hand 1 is left out: /), '1 hand counted, 1 left out.'],
  });
  expect(result.notes[0]).toMatch(cause);
});

test('a file that cannot be read spares the next, and exits 2 as a run that counts nothing does', async () => {
  expect(await statsOf(join(scratchFolder(), 'missing.phh'), saved(walk()))).toMatchObject({
    code: 2,
    lines: { length: 3 },
    notes: ['FILE: There is no such file.'],
  });
  expect(await statsOf(saved(phh()))).toMatchObject({ code: 2, lines: [] });
});

test('whole and decimal amounts add up exactly', async () => {
  const small = (blind) => walk({ blinds_or_straddles: `[${blind}, 1, 0]`, min_bet: '1' });
  const file = saved(joined(small(0.1), small(0.2), walk(named('Cy', 'Dee', 'Ann')), small(0.005)));
  expect((await statsOf(file)).nets).toEqual([
    ['Dee', 1, 5],
    ['Bob', 3, 0.305],
    ['Ann', 4, -0.305],
    ['Cy', 4, -5],
  ]);
});

test.each([{ _rake: '3' }, { finishing_stacks: '[195, 150, 252]' }])(
  'a rake shown by %o is not won',
  async (rake) => {
    const { nets } = await statsOf(saved(phh(SHOWDOWN, { ...TRIO, ...rake })));
    expect(nets).toEqual([
      ['Cy', 1, 52],
      ['Ann', 1, -5],
      ['Bob', 1, -50],
    ]);
  },
);

test('a name is one player however its accent is stored, in a file as Windows saves it', async () => {
  const text = joined(walk(named('Jose\u0301 ', 'Bob', 'Cy')), walk(named('Jos\u00e9', 'Bob', 'Cy')));
  const { nets } = await statsOf(saved(Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le')));
  expect(nets).toEqual([
    ['Bob', 2, 10],
    ['Cy', 2, 0],
    ['Jos\u00e9', 2, -10],
  ]);
});

test("the ids in Tapis's own files keep namesakes apart, and follow a change of name", async () => {
  const ids = { _player_ids: "['id-aaaa', 'id-bbbb', 'id-cccc']" };
  const file = saved(
    joined(walk({ ...named('Sam', 'Sam', 'Cy'), ...ids }), walk({ ...named('Sam', 'Sam', 'Cyrus'), ...ids })),
  );
  expect((await statsOf(file)).lines).toMatchObject([
    { playerId: 'id-bbbb', name: 'Sam', net: 10 },
    { playerId: 'id-cccc', name: 'Cyrus', hands: 2 },
    { playerId: 'id-aaaa', name: 'Sam', net: -10 },
  ]);
  expect((await run(stats, { files: [file] })).out).toMatch(/ Sam \(bbbb\)\n.* Cyrus\n.* Sam \(aaaa\)\n$/);
});

test('a name stays text, in a spreadsheet and in a terminal', async () => {
  const names = ['=1+1', 'a;"b"', '\u001b[2J\n\u202e'];
  const files = [saved(walk(named(...names)))];
  expect((await run(stats, { files, csv: true })).out.split('\r\n')).toEqual([
    '\uFEFFplayerId,name,hands,net,vpip.times,vpip.chances,pfr.times,pfr.chances,threeBet.times,threeBet.chances,wentToShowdown.times,wentToShowdown.chances,wonAtShowdown.times,wonAtShowdown.chances,aggression.raises,aggression.calls',
    ',"a;""b""",1,5,0,0,0,0,0,0,0,0,0,0,0,0',
    ',\\u001b[2J\\u000a\\u202e,1,0,0,1,0,1,0,0,0,0,0,0,0,0',
    ",'=1+1,1,-5,0,1,0,1,0,0,0,0,0,0,0,0",
    '',
  ]);
  for (const json of [true, undefined])
    expect((await run(stats, { files, json })).out).toMatch(/\\u001b\[2J\\(n|u000a)\\u202e/);
  expect((await statsOf(...files)).lines.map(({ name }) => name).sort()).toEqual(names.sort());
});
