import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { eventually } from '../../support/eventually.ts';
import { blocksOf, runExample } from '../../support/examples.ts';
import { localRoom } from '../../support/local-room.ts';
import { describeNeeding } from '../../support/needs.ts';
import { certificateIn, findProgram, freePort, missingAmong } from '../../support/programs.ts';
import { scratchFolder } from '../../support/scratch-folder.ts';
import { tapis } from '../../support/server-process.ts';

const PAGE = 'docs/hosting.md';

/** The manual's service and nginx files, with this machine's ports, folders and certificate in them. */
async function followTheManual(edit = (recipe) => recipe) {
  const folder = scratchFolder();
  const [port, tlsPort, { cert, key }] = [await freePort(), await freePort(), certificateIn(folder)];
  const url = `https://127.0.0.1:${tlsPort}/poker`;
  writeFileSync(join(folder, 'settings.json'), '{"handPauseMs":0,"guestsPerAddressPerMinute":2}');

  const [, ...args] = /^ExecStart=(.*)$/m
    .exec(blocksOf(PAGE, 'ini')[0])[1]
    .replace('4000', port)
    .replace('/var/lib/tapis', folder)
    .replace('https://example.com/poker', url)
    .split(' ');
  const room = tapis(...args, '--no-bots');
  const recipe = edit(blocksOf(PAGE, 'nginx')[0])
    .replace('4000', port)
    .replace('listen 443', `listen 127.0.0.1:${tlsPort}`)
    .replace(/\S+fullchain.pem/, cert)
    .replace(/\S+privkey.pem/, key);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${folders.join(' ')} ${recipe} }`,
  );
  const nginx = spawn(findProgram('nginx'), ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], {
    stdio: 'ignore',
  });
  const stopped = once(nginx, 'close');
  onTestFinished(async () => {
    for (const child of [nginx, room.child]) child.kill('SIGKILL');
    await Promise.all([stopped, room.exited]);
  });

  async function ask(path, { body = undefined, ...options } = {}) {
    const [response] = await once(
      request(`${url}${path}`, { ca: readFileSync(cert), agent: false, ...options }).end(body),
      'response',
    );
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  await eventually(async () => expect((await ask('/v1/health')).status).toBe(200));
  return { url, cert, ask };
}

const ONE_HAND = `
  import { TapisClient } from 'tapis-poker/client';
  const url = process.env.TAPIS_URL;
  const clients = [await TapisClient.guest(url, 'A'), await TapisClient.guest(url, 'B')];
  const { id } = await clients[0].createTable({ variant: 'holdem', limit: 'no-limit', seats: 2, stakes: { bigBlind: 10 } });
  const lines = await Promise.all(clients.map((client) => client.connect()));
  for (const line of lines) {
    line.on('turn', ({ moves, act }) => act({ type: moves[1].type }).catch(() => {}));
    await line.sit(id, { buyIn: 100 });
  }
  const { lastHand } = await lines[0].waitFor(id, ({ lastHand }) => lastHand);
  console.log(JSON.stringify({ board: lastHand.board.length, link: (await clients[0].createLink('device')).url }));
  for (const line of lines) line.close();`;

describeNeeding("the manual's nginx recipe", missingAmong('nginx', 'openssl'), () => {
  test.each([
    ['as it is', undefined],
    ['edited to take the path off', (recipe) => recipe.replace(':4000;', ':4000/;')],
  ])('%s, carries a hand over TLS, and gives links the public address', async (_, edit) => {
    const { url, cert, ask } = await followTheManual(edit);
    const { stdout } = await runExample(ONE_HAND, { env: { TAPIS_URL: url, NODE_EXTRA_CA_CERTS: cert } });
    expect(JSON.parse(stdout)).toEqual({ board: 5, link: expect.stringContaining(`${url}/#/link/`) });
    expect(JSON.parse((await ask('/config.json')).body)).toEqual({ apiUrl: url });
    expect(JSON.parse((await ask('/v1/openapi.json')).body).servers).toEqual([{ url }]);
    expect((await ask('')).headers.location).toMatch(/\/poker\/$/);
  });

  test('counts guests by their own address, whatever they claim', async () => {
    const { ask } = await followTheManual();
    const statuses = [];
    for (const localAddress of ['127.0.0.2', '127.0.0.2', '127.0.0.2', '127.0.0.3']) {
      const headers = { 'x-forwarded-for': `192.0.2.${statuses.length}` };
      statuses.push(
        (await ask('/v1/guests', { method: 'POST', body: '{"name":"A"}', localAddress, headers })).status,
      );
    }
    expect(statuses).toEqual([201, 201, 429, 201]);
  });
});

test('without --trust-proxy, the header is not believed', async () => {
  const { url } = await localRoom({ guestsPerAddressPerMinute: 1 });
  const enter = async (address) =>
    (
      await fetch(`${url}/v1/guests`, {
        method: 'POST',
        body: '{"name":"A"}',
        headers: { 'x-forwarded-for': address },
      })
    ).status;
  expect([await enter('192.0.2.1'), await enter('192.0.2.2')]).toEqual([201, 429]);
});

test.each([
  ['example.com/poker', /such as https/],
  ['https://example.com/?a=1', /no query/],
  ['https://example.com/v1', /room's own/],
])('--public-url %s is refused before the room starts', async (url, cause) => {
  expect(await tapis('serve', '--data', scratchFolder(), '--port', '0', '--public-url', url).exited).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});
