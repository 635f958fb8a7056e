import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, inject, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { TapisClient } from '../../clients/sdk/index.ts';
import { dynamoDbLocalMissing, startDynamoDbLocal } from '../support/dynamodb-local.ts';
import { eventually } from '../support/eventually.ts';
import { describeNeeding } from '../support/needs.ts';
import { passiveMove } from '../support/offline-table.ts';
import { ledgerOf, recordedGuests, signalOf, snapshotsOf } from '../support/recorded-guest.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { tapis } from '../support/server-process.ts';

const TABLE = { variant: 'holdem', limit: 'no-limit', seats: 3, stakes: { bigBlind: 10 }, turnSeconds: 600 };
const SLOW_MS = 120_000;

/** The real server. `fileBlocks` caps the size of its files, which to SQLite is a full disk. */
async function serve(dataDir, { port = '0', fileBlocks = 'unlimited', flags = [] } = {}) {
  const node = [process.execPath, inject('command'), 'serve', '--no-bots'];
  const args = [...node, '--port', port, '--data', dataDir, '--hand-pause-ms', '0', ...flags];
  const child = spawn('sh', ['-c', `ulimit -f ${fileBlocks}; exec "$@"`, 'sh', ...args]);
  let stderr = '';
  child.stderr.on('data', (text) => {
    stderr += text;
  });
  const exited = once(child, 'close').then(([code]) => ({ code, stderr }));
  const stop = (signal) => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(async () => void (await stop('SIGKILL')));
  const [greeting] = await Promise.race([once(child.stdout, 'data'), exited.then(() => [stderr])]);
  expect(String(greeting)).toMatch(/open at/);
  const [url] = /http:\/\/[\d.:]+/.exec(greeting);
  return { url, port: new URL(url).port, stop };
}

/** A bare socket, since the SDK would retry by itself and hide the refusal. */
async function bareSocket(url, token) {
  const headers = { authorization: `Bearer ${token}` };
  const ticket = await (await fetch(`${url}/v1/tickets`, { method: 'POST', headers })).json();
  const socket = new WebSocket(ticket.url);
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  return (command) =>
    new Promise((resolve) => {
      socket.on('message', function hear(text) {
        const message = JSON.parse(String(text));
        if (message.replyTo !== command.id) return;
        socket.off('message', hear);
        resolve(message);
      });
      socket.send(JSON.stringify(command));
    });
}

async function seatedGuest(url) {
  const created = await fetch(`${url}/v1/guests`, { method: 'POST', body: JSON.stringify({ name: 'A' }) });
  const { token } = await created.json();
  const client = new TapisClient(url, token);
  const { id: tableId } = await client.createTable(TABLE);
  const send = await bareSocket(url, token);
  await send({ action: 'sit', id: 'sit', tableId, buyIn: 100 });
  return {
    token,
    send,
    topUp: (number) => ({ action: 'addChips', id: `top-up-${number}`, tableId, amount: 1 }),
    chips: async () => ({
      stack: (await client.table(tableId)).seats[0].stack,
      topUps: (await ledgerOf({ client })).filter(({ kind }) => kind === 'topUp').length,
    }),
  };
}

test('a full disk refuses with "unavailable", and keeps all that it answered', {
  timeout: SLOW_MS,
}, async () => {
  const dataDir = scratchFolder();
  const full = await serve(dataDir, { fileBlocks: '2000' });
  const { token, send, topUp, chips } = await seatedGuest(full.url);
  let answered = 0;
  let reply = await send(topUp(0));
  while (reply.type === 'snapshot') reply = await send(topUp(++answered));
  expect(answered).toBeGreaterThan(0);
  expect(reply).toMatchObject({ code: 'unavailable', message: expect.stringMatching(/Retry/) });
  expect(await chips()).toEqual({ stack: 100 + answered, topUps: answered });

  await full.stop('SIGKILL');
  await serve(dataDir, { port: full.port });
  const resend = await bareSocket(full.url, token);
  for (const number of [answered - 1, answered, answered])
    expect((await resend(topUp(number))).type).toBe('snapshot');
  expect(await chips()).toEqual({ stack: 101 + answered, topUps: answered + 1 });
});

/** A loopback relay that can be cut and mended. */
async function relayTo(url) {
  const links = new Set<{ destroy(): void }>();
  const server = createServer((near) => {
    if (relay.isCut) return near.resetAndDestroy();
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    near.pipe(far).pipe(near);
    for (const end of [near, far]) links.add(end.on('error', () => {}));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const relay = {
    url: `http://127.0.0.1:${server.address().port}`,
    isCut: false,
    cut() {
      relay.isCut = true;
      for (const link of links) link.destroy();
    },
  };
  onTestFinished(() => {
    relay.cut();
    server.close();
  });
  return relay;
}

describeNeeding('an unreachable DynamoDB', dynamoDbLocalMissing, () => {
  test('refuses with "unavailable", and the retry works once it is back', { timeout: SLOW_MS }, async () => {
    const emulator = await startDynamoDbLocal();
    onTestFinished(() => emulator.stop());
    const relay = await relayTo(emulator.url);
    const { url } = await serve(scratchFolder(), { flags: ['--dynamodb', relay.url] });
    const { send, topUp, chips } = await seatedGuest(url);
    await send(topUp(1));

    relay.cut();
    expect(await send(topUp(2))).toMatchObject({ code: 'unavailable' });
    relay.isCut = false;

    for (const number of [1, 2, 2]) expect((await send(topUp(number))).type).toBe('snapshot');
    expect(await chips()).toEqual({ stack: 102, topUps: 2 });
  });
});

test('SIGTERM in mid-play stops the host cleanly, and play resumes', {
  timeout: SLOW_MS,
}, async (context) => {
  const dataDir = scratchFolder();
  const first = await serve(dataDir);
  const players = await recordedGuests(first.url, 3, { signal: signalOf(context) });
  const { id } = await players[0].client.createTable(TABLE);
  for (const { client } of players) {
    const connection = await client.connect();
    connection.on('turn', (turn) => turn.act(passiveMove(turn)).catch(() => {}));
    await connection.sit(id, { buyIn: 1500 });
  }
  const latest = () => players.flatMap(snapshotsOf).reduce((a, b) => (a.version > b.version ? a : b));
  const handsOver = () => latest().table.lastHand?.number ?? 0;
  await eventually(() => expect(handsOver()).toBeGreaterThan(1));

  expect(await first.stop('SIGTERM')).toEqual({ code: 0, stderr: '' });

  const stoppedAfter = handsOver();
  const audit = await tapis('audit', '--data', dataDir, '--json').exited;
  const report = JSON.parse(audit.stdout);
  expect(report.faults).toEqual([]);
  expect(report.hands).toBeGreaterThanOrEqual(stoppedAfter);
  await serve(dataDir, { port: first.port });
  await eventually(() => expect(handsOver()).toBeGreaterThan(stoppedAfter + 1));
});
