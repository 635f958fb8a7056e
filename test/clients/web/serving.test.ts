import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { webRoom } from './support/web-room.ts';

async function roomServing(files) {
  const folder = await mkdtemp(join(tmpdir(), 'tapis-files-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await mkdir(join(folder, 'web', 'assets'), { recursive: true });
  for (const [name, body] of Object.entries(files)) await writeFile(join(folder, name), body);
  const { url } = await webRoom(join(folder, 'web'));
  // `fetch` would tidy the path before sending it.
  return async (path) => {
    const [response] = await once(get(url, { path }), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };
}

test('the page is always asked for again, and an asset is kept for good', async () => {
  const request = await roomServing({ 'web/index.html': 'page', 'web/assets/index-a1.js': 'script' });
  expect(await request('/?code=1')).toMatchObject({
    status: 200,
    body: 'page',
    headers: {
      'content-type': 'text/html; charset=utf-8',
      'cache-control': 'no-cache',
      'content-security-policy': expect.stringMatching(
        /^default-src 'none'; script-src 'self';.* connect-src 'self';/,
      ),
    },
  });
  expect(await request('/assets/index-a1.js')).toMatchObject({
    body: 'script',
    headers: {
      'content-type': 'text/javascript; charset=utf-8',
      'cache-control': 'public, max-age=31536000, immutable',
    },
  });
  expect(await request('/assets/index-b2.js')).toMatchObject({
    status: 404,
    headers: { 'cache-control': 'no-cache' },
  });
});

test('no path reaches a file outside the build', async () => {
  const request = await roomServing({ 'web/index.html': 'page', 'outside.js': 'secret' });
  const paths = [
    '/../outside.js',
    '/assets/../../outside.js',
    '/assets/..%2f..%2foutside.js',
    '/assets/%2e%2e/%2e%2e/outside.js',
    '/assets/..\\..\\outside.js',
  ];
  for (const path of paths) expect(await request(path), path).toMatchObject({ status: 404 });
});

test('a room without a build says how to get one, and still answers its API', async () => {
  const request = await roomServing({});
  expect(await request('/')).toMatchObject({
    status: 503,
    body: expect.stringContaining('npm run build:web'),
  });
  expect(await request('/v1/room')).toMatchObject({ status: 200 });
});
