// Records what a release promised, from a checkout of it in which `npm run build` has been run:
//
//   node --import tsx test/promises/record/main.ts CHECKOUT
//
// It is run once for each release. What it writes is never edited or made again.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { readHelp } from '../help.ts';
import { playEvening } from './evening.ts';

const checkout = resolve(process.argv[2]);
const manifest = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
const folder = fileURLToPath(new URL(`../release-${manifest.version}`, import.meta.url));
const data = mkdtempSync(join(tmpdir(), 'tapis-release-'));
const command = join(checkout, manifest.bin.tapis);

const tapis = (...args) => execFileSync(process.execPath, [command, ...args], { encoding: 'utf8' });
const keep = (name, content) => writeFileSync(join(folder, `${name}.gz`), gzipSync(content, { level: 9 }));
const load = (file) => import(pathToFileURL(file).href);

/** Its dependencies stay outside, as they do in an install, where they move on within their ranges. */
function recordSdk() {
  const entryPoints = [join(checkout, manifest.exports['./client'].default)];
  const outfile = join(folder, 'sdk.js');
  buildSync({ entryPoints, outfile, bundle: true, minify: true, format: 'esm', packages: 'external' });
  return load(outfile);
}

/** Types do not exist at run time, so the type checker is given a file that asks for each name. */
async function recordExports() {
  const [lines, values] = [[], {}];
  for (const [subpath, entry] of Object.entries(manifest.exports)) {
    const declared = readFileSync(join(checkout, entry.types), 'utf8');
    const names = declared.match(/(?<=\{[^}]*)\w+(?=,| \})/g).join(', ');
    const source = entry.default.replace('./dist', '../../..').replace(/js$/, 'ts');
    lines.push(
      `import type { ${names} } from '${source}';`.replace(/\w+(?=,| \})/g, `$& as ${subpath.slice(2)}$&`),
    );
    values[subpath] = Object.keys(await load(join(checkout, entry.default)));
  }
  writeFileSync(join(folder, 'exports.ts'), `${lines.join('\n')}\n`);
  return values;
}

function recordCommands() {
  const names = tapis('--help').match(/(?<=^ {2})\w[\w-]*(?= \[options\])/gm);
  return Object.fromEntries(names.map((name) => [name, readHelp(tapis(name, '--help'))]));
}

async function whileServing(visit) {
  const flags = ['--port', '0', '--data', data, '--no-bots', '--hand-pause-ms', '0'];
  const server = spawn(process.execPath, [command, 'serve', ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [line] = await once(createInterface(server.stdout), 'line');
    return await visit(/http:\S+/.exec(line)[0]);
  } finally {
    server.kill();
    await once(server, 'close');
  }
}

try {
  mkdirSync(folder);
  const { TapisClient } = await recordSdk();
  const room = await whileServing(async (url) => {
    const [openApi, asyncApi] = await Promise.all(
      ['openapi', 'asyncapi'].map(async (name) => (await fetch(`${url}/v1/${name}.json`)).json()),
    );
    const surface = { values: await recordExports(), commands: recordCommands(), openApi, asyncApi };
    keep('surface.json', JSON.stringify(surface));
    const [admin, auditor] = ['admin', 'auditor'].map((role) =>
      tapis('token', '--role', role, '--data', data).trim(),
    );
    const variants = openApi.components.schemas.Variant.enum;
    return { ...(await playEvening({ TapisClient, url, adminToken: admin, variants })), admin, auditor };
  });
  const now = Date.now();
  const report = JSON.parse(tapis('audit', '--data', data, '--json'));
  const exported = Object.fromEntries(
    ['phh', 'pokerstars', 'events'].map((format) => [
      format,
      tapis('export', '--data', data, '--format', format),
    ]),
  );
  keep('room.json', JSON.stringify({ now, ...room, report, exported }));
  keep('tapis.db', readFileSync(join(data, 'tapis.db')));
} finally {
  rmSync(data, { recursive: true, force: true });
}
