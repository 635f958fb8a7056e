import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inject } from 'vitest';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Runs the `tapis` command. `exited` resolves with its code and all that it printed. */
export function tapis(...args) {
  const child = spawn(process.execPath, [inject('command'), ...args], {
    cwd: ROOT,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      printed[stream] += text;
    });
  }
  const exited = once(child, 'close').then(([code]) => ({ code, ...printed }));
  return { child, printed, exited };
}

function addressOf({ child, printed, exited }) {
  return new Promise((resolve, reject) => {
    child.stdout.on('data', () => {
      const address = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(printed.stdout);
      if (address) resolve(address[0]);
    });
    exited.then(({ code, stderr }) => reject(new Error(`The server exited with ${code}:\n${stderr}`)));
  });
}

/** The real server, on a new folder, with no bots and no pause between hands. */
export async function startServerProcess(...flags) {
  const dataDir = await mkdtemp(join(tmpdir(), 'tapis-e2e-'));
  const serve = (port) =>
    tapis('serve', '--port', port, '--no-bots', '--data', dataDir, '--hand-pause-ms', '0', ...flags);
  const runs = [serve('0')];
  let isStopped = false;

  /** The signal is sent before this returns. */
  async function kill() {
    runs.at(-1).child.kill('SIGKILL');
    await runs.at(-1).exited;
  }

  async function stop() {
    isStopped = true;
    await kill();
    await rm(dataDir, { recursive: true, force: true });
  }

  const url = await addressOf(runs[0]).catch(async (error) => {
    await stop();
    throw error;
  });

  /** On the same port and folder. */
  async function restart() {
    if (isStopped) throw new Error('The server was stopped for good.');
    runs.push(serve(new URL(url).port));
    await addressOf(runs.at(-1));
  }

  return {
    url,
    dataDir,
    kill,
    restart,
    stop,
    stderr: () => runs.map(({ printed }) => printed.stderr).join(''),
  };
}
