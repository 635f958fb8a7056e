import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };
import { ENV, run } from './run.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Each is given a project that has just installed the package. Later ones build on earlier ones. */
export const CHECKS: Readonly<Record<string, (project: string) => void | Promise<void>>> = {
  'brings no CDK and no development tool'(project) {
    const installed = (name: string) => existsSync(join(project, 'node_modules', name));
    assert.deepEqual(Object.keys(manifest.devDependencies).filter(installed), []);
  },

  async 'has its own client for DynamoDB Local'(project) {
    const store = join(
      project,
      'node_modules',
      manifest.name,
      'dist',
      'infra',
      'local',
      'dynamodb',
      'store.js',
    );
    const { openDynamoLocal } = await import(pathToFileURL(store).href);
    await assert.rejects(openDynamoLocal('not an address'), /DynamoDB/i);
  },

  'tells its version and replays a hand'(project) {
    assert.equal(run(project, 'npx', '--no', '--', 'tapis', '--version').trim(), manifest.version);
    const hand = join('node_modules', manifest.name, 'samples', 'side-pot.phh');
    assert.match(run(project, 'npx', '--no', '--', 'tapis', 'replay', hand, '--json'), /"status":"ok"/);
  },

  async 'has a typed engine that plays a hand'(project) {
    const { playHand } = await import(compile(project, 'play'));
    assert.deepEqual(playHand(), [205, 195]);
  },

  'serves the web client, the API and bots that the SDK can watch': (project) =>
    whileServing(project, async (url) => {
      const script = /<script[^>]* src="([^"]+)"/.exec(await textAt(new URL(url)))?.[1];
      assert.ok(script, 'the page names its script');
      await textAt(new URL(script, url));
      assert.match(await textAt(new URL('/v1/openapi.json', url)), /^\{"openapi":"3\.1/);
      const { watchBots } = await import(pathToFileURL(join(project, 'play.js')).href);
      const { table, refused } = await watchBots(url);
      assert.ok(table.players.length >= 2 && refused);
    }),

  'synthesizes a room and its web client once the CDK is added'(project) {
    const peers = Object.entries(manifest.peerDependencies).map(([name, range]) => `${name}@${range}`);
    run(project, 'npm', 'install', ...peers, `@types/node@${manifest.devDependencies['@types/node']}`);
    run(project, process.execPath, fileURLToPath(compile(project, 'stack', '--types', 'node')));
    const out = join(project, 'cdk.out');
    const assetsWith = (file: string) =>
      readdirSync(out).filter((asset) => existsSync(join(out, asset, file)));
    const functions = readdirSync(join(ROOT, 'functions', 'aws', 'lambdas'));
    assert.equal(assetsWith('index.mjs').length, functions.length);
    assert.equal(assetsWith('index.html').length, 1);
    assert.match(readFileSync(join(out, 'Poker.template.json'), 'utf8'), /AWS::CloudFront::Distribution/);
  },
};

/** Strictly, and with the package's own declarations checked too. Returns the address of the JavaScript. */
function compile(project: string, name: string, ...flags: string[]): string {
  cpSync(join(ROOT, 'test', 'package', 'consumer', `${name}.ts`), join(project, `${name}.ts`));
  const tsc = join(ROOT, 'node_modules', '.bin', 'tsc');
  run(project, tsc, `${name}.ts`, '--strict', '--module', 'nodenext', ...flags);
  return pathToFileURL(join(project, `${name}.js`)).href;
}

async function textAt(url: URL): Promise<string> {
  const response = await fetch(url);
  assert.equal(response.status, 200, url.pathname);
  return response.text();
}

async function whileServing(project: string, visit: (url: string) => Promise<void>): Promise<void> {
  // In a group of its own, because npx does not always pass a signal on.
  const server = spawn('npx', ['--no', '--', 'tapis', 'serve', '--port', '0'], {
    cwd: project,
    env: ENV,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(server, 'close');
  const stop = () => server.pid && server.exitCode === null && process.kill(-server.pid, 'SIGTERM');
  const patience = setTimeout(stop, 120_000);
  try {
    const { value: line = '' } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    assert.ok(url, 'the server prints its address');
    await visit(url);
  } finally {
    clearTimeout(patience);
    stop();
    await closed;
  }
}
