import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inScratchFolder } from './processes.ts';

const RUN_ONE = fileURLToPath(new URL('run-one.ts', import.meta.url));
const LOOK_EVERY_MS = 500;

/** Processes and files come and go while they are counted, and only Linux has /proc. */
function orElse(fallback, read) {
  try {
    return read();
  } catch {
    return fallback;
  }
}

function familyOf(pid) {
  const children = orElse('', () => readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8'));
  return [pid, ...(children.match(/\d+/g) ?? []).flatMap((child) => familyOf(Number(child)))];
}

const megabytes = (items, bytesOf) =>
  items.reduce((sum, item) => sum + orElse(0, () => bytesOf(item)), 0) / 1e6;
const residentBytes = (pid) => 1024 * /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1];

function dataMb(folder) {
  const files = orElse([], () => readdirSync(folder, { recursive: true }));
  return megabytes(files, (file) => statSync(join(folder, file)).size);
}

/**
 * Runs a module's `bench` in a process of its own, and resolves to its verdicts. It is stopped, with all that it
 * started, if they pass `memoryMb` together, write more than `dataMb` or take more than `minutes`.
 */
export function runCapped(module, options, caps) {
  return inScratchFolder(async (folder) => {
    const args = [
      '--import',
      'tsx',
      `--max-old-space-size=${caps.memoryMb}`,
      RUN_ONE,
      module,
      JSON.stringify(options),
    ];
    const child = spawn(process.execPath, args, {
      stdio: ['ignore', 2, 2, 'ipc'],
      env: { ...process.env, TAPIS_BENCH_FOLDER: folder },
    });
    const stop = () => {
      for (const pid of familyOf(child.pid)) orElse(false, () => process.kill(pid, 'SIGKILL'));
    };
    const endsAt = Date.now() + caps.minutes * 60_000;
    let [verdicts, excess] = [undefined, undefined];
    const watch = setInterval(() => {
      if (Date.now() > endsAt) excess ??= `${caps.minutes} minutes`;
      if (dataMb(folder) > caps.dataMb) excess ??= `${caps.dataMb} MB of data`;
      if (megabytes(familyOf(child.pid), residentBytes) > caps.memoryMb)
        excess ??= `${caps.memoryMb} MB of memory`;
      if (excess) stop();
    }, LOOK_EVERY_MS);
    child.on('message', (message) => {
      verdicts = message;
    });
    process.once('exit', stop);
    await once(child, 'close');
    process.off('exit', stop);
    clearInterval(watch);
    if (!verdicts) throw new Error(excess ? `It passed its cap of ${excess}.` : 'It failed.');
    return verdicts;
  });
}
