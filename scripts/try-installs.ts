// Installs the package into empty folders, from its `npm pack` file and from a git URL, and uses each as a
// newcomer would. It takes a few minutes and needs the npm registry, so it is not part of `npm test`.
// Give `pack` or `git` to try only that one.
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CHECKS, ROOT } from './installs/checks.ts';
import { run } from './installs/run.ts';

const scratch = mkdtempSync(join(tmpdir(), 'tapis-installs-'));
const source = join(scratch, 'source');

/** A new repository of the files as they stand, so that uncommitted work is tried and nothing built is reused. */
function copySource(): void {
  const files = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter((name) => name !== '' && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(source, file));
  }
  run(source, 'git', 'init');
  run(source, 'git', 'add', '.');
  const author = [
    '-c',
    'user.name=Tapis',
    '-c',
    'user.email=tapis@example.com',
    '-c',
    'commit.gpgsign=false',
  ];
  run(source, 'git', ...author, 'commit', '--message', 'Try the package');
}

const WAYS: Readonly<Record<string, () => string>> = {
  pack: () => join(source, run(source, 'npm', 'pack', '--silent').trim()),
  git: () => `git+${pathToFileURL(source)}`,
};

const ways = Object.entries(WAYS).filter(([way]) => way === (process.argv[2] ?? way));

try {
  if (ways.length === 0) throw new Error(`Expected ${Object.keys(WAYS).join(' or ')}.`);
  copySource();
  for (const [way, locate] of ways) {
    const project = join(scratch, way);
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }\n');
    run(project, 'npm', 'install', locate());
    for (const [claim, check] of Object.entries(CHECKS)) {
      await check(project);
      console.log(`ok: installed from ${way}, it ${claim}`);
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
