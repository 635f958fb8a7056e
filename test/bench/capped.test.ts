import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch-folder.ts';
import { runCapped } from './capped.ts';

const FOR_EVER = 'await new Promise(() => setInterval(() => held, 1000))';

function run(body, caps) {
  const module = join(scratchFolder(), 'bench.mjs');
  writeFileSync(module, `import fs from 'node:fs'; export async function bench(options) { ${body} }`);
  return runCapped(module, { quick: true }, { minutes: 1, memoryMb: 1000, dataMb: 100, ...caps });
}

test('a benchmark within its caps gives its verdicts', async () => {
  expect(await run('return [options];')).toEqual([{ quick: true }]);
});

test.each([
  ['0.001 minutes', { minutes: 0.001 }, 'for (;;);'],
  [
    '1 MB of data',
    { dataMb: 1 },
    `const held = fs.writeFileSync(process.env.TAPIS_BENCH_FOLDER + '/a', Buffer.alloc(2e6)); ${FOR_EVER}`,
  ],
  ...(process.platform === 'linux'
    ? [['200 MB of memory', { memoryMb: 200 }, `const held = Buffer.alloc(2e8, 1); ${FOR_EVER}`]]
    : []),
])('one that passes %s is stopped', async (cap, caps, body) => {
  await expect(run(body, caps)).rejects.toThrow(`It passed its cap of ${cap}.`);
});
