import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BUGS, FORMAT_BUGS, TOURNAMENT_BUGS } from './bugs.ts';
import { CLUB_BUGS } from './club-bugs.ts';

// Shows that the simulation can fail. Each bug goes into a temporary copy of the tree, never into the tree.

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const COPIED = ['package.json', 'domain', 'functions', 'infra/local', 'clients', 'test/simulation'];
const MAX_SEEDS = 5;

/** An argument picks the bugs whose names contain it. */
const [wanted = ''] = process.argv.slice(2);
const bugs = [
  ...BUGS,
  ...FORMAT_BUGS.map((bug) => ({ ...bug, flags: ['--formats'] })),
  ...TOURNAMENT_BUGS.map((bug) => ({ ...bug, flags: ['--tournaments', '--players', '10'] })),
  ...CLUB_BUGS.map((bug) => ({ ...bug, flags: ['--clubs', '--players', '10', '--commands', '2500'] })),
].filter(({ name }) => name.includes(wanted));
if (bugs.length === 0) throw new Error(`No bug's name contains "${wanted}".`);

function firstFailure(copy, flags) {
  for (let seed = 1; seed <= MAX_SEEDS; seed++) {
    const args = [
      '--import',
      'tsx',
      'test/simulation/main.ts',
      '--seed',
      String(seed),
      '--commands',
      '1000',
      ...flags,
    ];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: copy, encoding: 'utf8' });
    if (status !== 0) return stdout.split('\n')[0] || stderr;
  }
  return `${MAX_SEEDS} seeds passed.`;
}

const copy = mkdtempSync(join(tmpdir(), 'tapis-planted-'));
try {
  for (const path of COPIED) cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  for (const { name, breaks, file, sound, broken, flags = [] } of bugs) {
    const source = readFileSync(join(copy, file), 'utf8');
    if (source.split(sound).length !== 2) throw new Error(`${file} no longer has "${sound}" exactly once.`);
    writeFileSync(join(copy, file), source.replace(sound, broken));
    const failure = firstFailure(copy, flags);
    writeFileSync(join(copy, file), source);
    const isCaught = failure.includes(breaks);
    console.log(`${isCaught ? 'Caught' : 'MISSED'}: ${name}\n  ${failure}`);
    if (!isCaught) process.exitCode = 1;
  }
} finally {
  rmSync(copy, { recursive: true });
}
