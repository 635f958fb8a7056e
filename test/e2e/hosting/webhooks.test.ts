import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { TapisClient } from '../../../clients/sdk/client.ts';
import { issueOperatorToken } from '../../../infra/local/operator-token.ts';
import { connected, playHand } from '../../promises/play.ts';
import { eventually } from '../../support/eventually.ts';
import { runExample } from '../../support/examples.ts';
import { localRoom } from '../../support/local-room.ts';
import { freePort } from '../../support/programs.ts';
import { scratchFolder } from '../../support/scratch-folder.ts';
import { startServerProcess } from '../../support/server-process.ts';

const tokenFor = (room, role) => issueOperatorToken(room, { roles: [role], name: role, lifeMs: 600_000 });

async function receiver(answer) {
  const paths = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { paths, url: `http://127.0.0.1:${server.address().port}/hook` };
}

test('a receiver that hangs delays no other, and a redirect is a failure that is not followed', async () => {
  const room = await localRoom();
  const { admin } = new TapisClient(room.url, await tokenFor(room, 'admin'));
  const hanging = await receiver(() => {});
  const moved = await receiver((response) => response.writeHead(307, { location: '/elsewhere' }).end());
  const sound = await receiver((response) => response.end());
  for (const { url } of [hanging, moved, sound]) await admin.addWebhook({ url, types: ['player.created'] });

  for (let guest = 0; guest < 40; guest++) await TapisClient.guest(room.url, 'Guest');
  await eventually(() => expect(sound.paths).toHaveLength(40), 4000);
  await eventually(async () => {
    const errors = Object.fromEntries(
      (await admin.webhooks()).map(({ url, failures }) => [url, failures[0]?.error]),
    );
    expect(errors).toEqual({ [hanging.url]: 'No answer', [moved.url]: 'HTTP 307', [sound.url]: undefined });
  });
  expect(new Set(moved.paths)).toEqual(new Set(['/hook']));
});

test('the sample backend seats its users, and keeps their balances right through a restart of the room and of itself', async () => {
  const room = await startServerProcess();
  onTestFinished(room.stop);
  const leaving = new AbortController();
  onTestFinished(() => leaving.abort());
  const { admin } = new TapisClient(room.url, await tokenFor(room, 'admin'));
  const backendUrl = `http://127.0.0.1:${await freePort()}`;
  const { secret } = await admin.addWebhook({ url: `${backendUrl}/webhook`, types: ['wallet.changed'] });
  const env = {
    TAPIS_URL: room.url,
    TAPIS_TOKEN: await tokenFor(room, 'backend'),
    WEBHOOK_SECRET: secret,
    STATE_FILE: join(scratchFolder(), 'studio.json'),
    PORT: new URL(backendUrl).port,
  };
  async function startBackend() {
    const running = runExample(readFileSync('samples/backend.js', 'utf8'), { env, signal: leaving.signal });
    await Promise.race([once(running.child.stdout, 'data'), running]);
    const exited = running.catch(() => {});
    return () => running.child.kill('SIGKILL') && exited;
  }
  const ask = async (path, body = undefined) =>
    (await fetch(`${backendUrl}${path}`, body && { method: 'POST', body: JSON.stringify(body) })).json();

  const stopBackend = await startBackend();
  const seats = [await ask('/users/u1/seat', { name: 'A' }), await ask('/users/u2/seat', { name: 'B' })];
  const players = await Promise.all(
    seats.map(({ token }) => connected(new TapisClient(room.url, token, { signal: leaving.signal }))),
  );
  const kept = async () => [(await ask('/users/u1')).balance, (await ask('/users/u2')).balance];
  await eventually(async () => expect(await kept()).toEqual([1100, 1100]));
  expect(
    (await fetch(`${backendUrl}/webhook`, { method: 'POST', body: '{"type":"wallet.changed"}' })).status,
  ).toBe(400);

  await stopBackend();
  const { tableId } = seats[0];
  await admin.closeTable(tableId);
  await playHand(tableId, players);
  await admin.adjust(players[0].id, 7, 'A gift');
  await eventually(async () => expect((await admin.webhooks())[0].failures).toHaveLength(3));
  await room.kill();
  await room.restart();
  await startBackend();

  const balances = await Promise.all(players.map(async ({ client }) => (await client.wallet()).balance));
  expect(Math.min(...balances)).toBeGreaterThan(1500);
  await eventually(async () =>
    expect([await kept(), (await admin.webhooks())[0].failures]).toEqual([balances, []]),
  );
  expect(room.stderr()).toBe('');
}, 90_000);
