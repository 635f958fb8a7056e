import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';

/** Runs `body` in another process, which lives until it is killed. `fileBlocks` caps the size of its files. */
export function otherProcess(body, { fileBlocks = 'unlimited' } = {}) {
  const source = (name) => JSON.stringify(new URL(`../../../../infra/local/sqlite/${name}`, import.meta.url));
  const script = `
    import { openSqliteStore } from ${source('store.ts')};
    import { lockFolder } from ${source('folder-lock.ts')};
    process.stdin.resume();
    ${body}`;
  const node = [process.execPath, '--expose-gc', '--import', 'tsx', '--input-type=module', '--eval', script];
  const child = spawn('sh', ['-c', `ulimit -f ${fileBlocks}; exec "$@"`, 'sh', ...node], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function kill() {
    child.kill('SIGKILL');
    await exited;
  }
  onTestFinished(kill);
  return { kill, line: async () => (await lines.next()).value };
}
