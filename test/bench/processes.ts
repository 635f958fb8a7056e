import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The command as the package ships it. `npm run bench` builds it first. */
export const TAPIS = fileURLToPath(new URL('../../dist/clients/cli/main.js', import.meta.url));

const REPORT_USAGE = new URL('report-usage.js', import.meta.url).href;

/** `exited` resolves with what the process printed and its `peakMb`, and rejects unless it ended well. */
export function startNode(...args) {
  const child = spawn(process.execPath, ['--import', REPORT_USAGE, ...args], {
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const printed = ['', '', '', ''];
  for (const stream of [1, 2, 3]) {
    child.stdio[stream].setEncoding('utf8').on('data', (text) => {
      printed[stream] += text;
    });
  }
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  const exited = once(child, 'close').then(([code]) => {
    process.off('exit', kill);
    const [, stdout, stderr, usage] = printed;
    if (code !== 0) throw new Error(`${args.join(' ')} exited with ${code}:\n${stdout}${stderr}`);
    return { stdout, stderr, ...JSON.parse(usage) };
  });
  return { child, exited };
}

export async function inScratchFolder(work) {
  const folder = mkdtempSync(join(process.env.TAPIS_BENCH_FOLDER ?? tmpdir(), 'tapis-bench-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
