import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { bundleEntry, bundleLambda } from '../../infra/cloud/bundle-lambda.ts';
import { alternate, verdict } from './pairs.ts';
import { inScratchFolder } from './processes.ts';
import { figure } from './report.ts';

const FLOOR = fileURLToPath(new URL('two-clients.js', import.meta.url));

/** Neither bundle makes a request while it loads, and these would keep one on this machine. */
const ENVIRONMENT = {
  AWS_REGION: 'us-east-1',
  AWS_ACCESS_KEY_ID: 'local',
  AWS_SECRET_ACCESS_KEY: 'local',
  AWS_ENDPOINT_URL: 'http://127.0.0.1:1',
  AWS_EC2_METADATA_DISABLED: 'true',
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
  TAPIS_ROOM_NAME: 'bench',
  TAPIS_SETTINGS: '{}',
  TAPIS_TABLE: 'bench',
  TAPIS_SOCKETS_ENDPOINT: 'http://127.0.0.1:1',
};

/** The import alone is timed. Node's own start, the same for both, would make the ratio look better. */
function timeLoading(file) {
  const script = `
    const startedMs = performance.now();
    const { handler } = await import(${JSON.stringify(pathToFileURL(file))});
    const elapsedMs = performance.now() - startedMs;
    if (typeof handler !== 'function') throw new Error('The bundle has no handler.');
    console.log(elapsedMs);`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '-e', script], { env: ENVIRONMENT }));
}

export function bench({ quick }) {
  return inScratchFolder(async (folder) => {
    bundleLambda('socket', join(folder, 'socket'));
    bundleEntry(FLOOR, join(folder, 'floor'));
    const [socket, floor] = ['socket', 'floor'].map((name) => join(folder, name, 'index.mjs'));
    const samples = await alternate(quick ? 15 : 51, {
      socket: () => timeLoading(socket),
      floor: () => timeLoading(floor),
    });
    const kilobytes = (file) => figure(statSync(file).size / 1000);
    return [
      verdict({
        name: 'cold-start',
        unit: 'ms',
        ours: ['The socket Lambda', samples.socket],
        theirs: ['Its two SDK clients', samples.floor],
        atMost: 1.5,
        notes: [`The bundles have ${kilobytes(socket)} and ${kilobytes(floor)} KB.`],
      }),
    ];
  });
}
