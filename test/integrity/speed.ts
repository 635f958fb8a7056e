import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { plantedRoom } from './room.ts';
import { phhOf } from './table.ts';

const SIZES = [25_000, 100_000];
/** Far less than the hands would take if they were kept, so the command fails if they are. */
const HEAP_MB = 96;
const SAY_USAGE = `process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

/** Times `tapis integrity` on one file as it grows, among the same players. */
export function timeCommand(seed: string): void {
  const folder = mkdtempSync(join(tmpdir(), 'tapis-integrity-'));
  const file = join(folder, 'hands.phhs');
  try {
    let number = 0;
    for (const hand of plantedRoom({ seed, players: 50, hands: Math.max(...SIZES), seats: [6] }).hands) {
      appendFileSync(file, phhOf(++number, hand, hand.players));
      if (SIZES.includes(number)) console.log(`speed: ${number} hands, ${timed(file)}`);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function timed(file: string): string {
  const flags = [
    `--max-old-space-size=${HEAP_MB}`,
    '--import',
    'tsx',
    '--import',
    `data:text/javascript,${SAY_USAGE}`,
  ];
  const startedAt = performance.now();
  const run = spawnSync(process.execPath, [...flags, 'clients/cli/main.ts', 'integrity', file], {
    encoding: 'utf8',
  });
  const seconds = (performance.now() - startedAt) / 1000;
  if (run.status !== 0 && run.status !== 1) throw new Error(`The command failed: ${run.stderr}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(run.stderr.trim().split('\n').at(-1) ?? '');
  const cpu = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  const [fileMb, peakMb] = [statSync(file).size / 2 ** 20, usage.maxRSS / 1024].map(Math.round);
  return `${fileMb} MB: ${seconds.toFixed(0)} s, ${cpu.toFixed(0)} s of CPU, and at most ${peakMb} MB in memory.`;
}
