import { rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { inScratchFolder } from '../bench/processes.ts';
import { CASES } from './cases.ts';

// Overloads the local host, one case at a time, and prints what its players would have met.

const { positionals } = parseArgs({ allowPositionals: true });
const names = positionals.length > 0 ? positionals : Object.keys(CASES);
const unknown = names.find((name) => !Object.hasOwn(CASES, name));
if (unknown) {
  console.error(`There is no case "${unknown}". The cases are ${Object.keys(CASES).join(', ')}.`);
  process.exit(2);
}

const LIMIT_MS = 60_000;
const figures = {};
for (const name of names) {
  let [startedAt, overdue] = [0, undefined];
  const { missed = [], ...measured } = await inScratchFolder(async (folder) => {
    const pairs = await CASES[name].prepare(folder);
    // The minute starts with the server.
    startedAt = performance.now();
    overdue = setTimeout(() => {
      console.error(`${name} was stopped after two minutes.`);
      rmSync(folder, { recursive: true, force: true });
      process.exit(1);
    }, 2 * LIMIT_MS);
    return CASES[name].run(folder, pairs, figures);
  });
  clearTimeout(overdue);
  if (performance.now() - startedAt > LIMIT_MS) missed.push('under a minute');
  figures[name] = measured;
  console.log(
    JSON.stringify({
      name,
      ...measured,
      seconds: Math.round((performance.now() - startedAt) / 1000),
      missed,
    }),
  );
  if (missed.length > 0) process.exitCode = 1;
}
