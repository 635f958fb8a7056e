import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { expect, onTestFinished, test, vi } from 'vitest';
import { eventually } from '../../support/eventually.ts';
import { problem, scriptedRoom, snapshot } from './scripted-room.ts';

const refusing = (code) => (reply) => reply({ type: 'error', code, message: `Because of ${code}.` });
const hangingUp = (_, socket) => socket.terminate();
const actionsOf = (room) => room.commands.map(({ action, tableId }) => `${action} ${tableId}`);

test('a refused command rejects with its code and is not sent again', async () => {
  const room = await scriptedRoom();
  const connection = await room.client().connect();
  room.script.push(refusing('seat-taken'));
  await expect(connection.sit('t', { buyIn: 100 })).rejects.toMatchObject({ code: 'seat-taken' });
  expect(room.commands).toHaveLength(1);
});

test.each([
  ['unavailable', refusing('unavailable')],
  ['internal-error', refusing('internal-error')],
  [
    "API Gateway's own error",
    (_, socket) => socket.send('{"message":"Internal server error","connectionId":"c","requestId":"r"}'),
  ],
  ['a lost socket', hangingUp],
])('a command is sent again under the same id after %s', async (_, failure) => {
  const room = await scriptedRoom();
  const connection = await room.client({ replyTimeoutMs: 600_000 }).connect();
  room.script.push(failure);
  await connection.addChips('t', 50);
  expect(room.commands).toEqual([room.commands[0], room.commands[0]]);
});

test('a socket that falls silent is asked again, and then replaced', async () => {
  const room = await scriptedRoom();
  const connection = await room.client({ replyTimeoutMs: 200 }).connect();
  const socketsBefore = room.tickets.length;
  room.script.push((_, socket) => {
    socket.send = () => {};
  });
  await connection.addChips('t', 50);
  expect(room.tickets.length).toBeGreaterThan(socketsBefore);
  expect(new Set(room.commands.map(({ id }) => id)).size).toBe(1);
});

test('a command that keeps failing rejects in the end', async () => {
  const room = await scriptedRoom();
  const connection = await room.client({ retryForMs: 0 }).connect();
  room.script.push(refusing('unavailable'));
  await expect(connection.leave('t')).rejects.toMatchObject({ code: 'unavailable' });
});

test('a command that costs every socket it is sent on is given up, and the connection goes on', async () => {
  const room = await scriptedRoom();
  const connection = await room.client({ retryForMs: 300, replyTimeoutMs: 600_000 }).connect();
  room.script.push(...Array(1000).fill(hangingUp));
  await expect(connection.leave('t')).rejects.toMatchObject({ code: 'unreachable' });
  room.script.length = 0;
  await connection.sitOut('t');
  expect(actionsOf(room).at(-1)).toBe('sitOut t');
});

test('a command too large for the gateway is refused without being sent', async () => {
  const room = await scriptedRoom();
  const connection = await room.client().connect();
  await expect(connection.chat('t', 'é'.repeat(17_000))).rejects.toMatchObject({ code: 'too-large' });
  await connection.sitOut('t');
  expect(actionsOf(room)).toEqual(['sitOut t']);
});

test('after an outage it takes a fresh ticket, sends what waited, and watches its tables again', async () => {
  const room = await scriptedRoom();
  const connection = await room.client().connect();
  const statuses = [];
  connection.on('status', (status) => statuses.push(status));
  await connection.watch('t');
  await connection.sit('u', { buyIn: 100 });
  await connection.sit('v', { buyIn: 100 });
  await connection.unwatch('v');

  await room.stop();
  await eventually(() => expect(connection.status).toBe('reconnecting'));
  const chatting = connection.chat('t', 'back soon');
  Object.assign(room, { commands: [], version: 7, answers: [problem(503, 'unavailable')] });
  await room.start();

  await chatting;
  await eventually(() => expect(connection.snapshot('t').version).toBe(7));
  await connection.sitIn('u');
  expect(actionsOf(room)).toEqual(['chat t', 'watch t', 'watch u', 'sitIn u']);
  expect(new Set(room.tickets).size).toBe(2);
  expect(statuses).toEqual(['reconnecting', 'open']);
});

test('a sit that is answered on a new socket is followed by a watch', async () => {
  const room = await scriptedRoom();
  const connection = await room.client().connect();
  room.script.push(hangingUp);
  await connection.sit('t', { buyIn: 100 });
  await eventually(() => expect(actionsOf(room)).toEqual(['sit t', 'sit t', 'watch t']));
});

test('a room that stays away closes the connection and fails its commands', async () => {
  const room = await scriptedRoom();
  const connection = await room.client({ retryForMs: 100 }).connect();
  await room.stop();
  await expect(connection.leave('t')).rejects.toMatchObject({ code: 'unreachable' });
  expect(await connection.closed).toMatchObject({ code: 'unreachable' });
});

test('a player who is refused a ticket does not keep asking', async () => {
  const room = await scriptedRoom();
  const connection = await room.client().connect();
  room.answers.push(problem(403, 'banned'));
  room.hangUp();
  expect(await connection.closed).toMatchObject({ code: 'banned' });
  await expect(connection.sitIn('t')).rejects.toMatchObject({ code: 'banned' });
});

test('an idle connection sends heartbeats', async () => {
  const room = await scriptedRoom();
  await room.client({ heartbeatMs: 10 }).connect();
  await eventually(() => expect(room.pings.length).toBeGreaterThan(3));
});

test('a connection that has just spoken sends no heartbeat', async () => {
  const room = await scriptedRoom();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const connection = await room.client({ heartbeatMs: 1000 }).connect();
  const pingsAfter = async (silenceMs) => {
    vi.advanceTimersByTime(silenceMs);
    await connection.sitIn('t');
    return room.pings.length;
  };
  expect([await pingsAfter(900), await pingsAfter(900), await pingsAfter(1000)]).toEqual([1, 1, 2]);
});

test('by default a quiet socket is pinged well within a minute, and a busy one every two', async () => {
  const room = await scriptedRoom();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const sent = [];
  const connection = await room
    .client({ onTraffic: ({ type }) => type === 'sent' && sent.push(type) })
    .connect();
  let version = 1;
  async function hearAfter(ms) {
    vi.advanceTimersByTime(ms);
    const heard = new Promise((resolve) => connection.on('snapshot', resolve));
    room.push(snapshot(++version));
    await heard;
    return sent.length;
  }

  for (let push = 0; push < 6; push++) expect(await hearAfter(20_000)).toBe(1);
  expect(await hearAfter(5000)).toBe(2);
  await connection.sitIn('t');
  expect(await hearAfter(25_000)).toBe(4);
});

test.each([
  ['ws', []],
  ['the global WebSocket', ['--experimental-websocket']],
])('on %s, closing leaves nothing to keep a process alive', async (_, flags) => {
  const room = await scriptedRoom();
  const hangUpOnLeave = (_, socket) => room.commands.at(-1).action === 'leave' && socket.terminate();
  room.script.push(hangUpOnLeave, hangUpOnLeave);
  const program = `
    import { TapisClient } from './clients/sdk/index.ts';
    const client = new TapisClient('${room.url}', 'token', { replyTimeoutMs: 600_000 });
    const [waiting, lost] = [await client.connect(), await client.connect()];
    const unanswered = waiting.show('t').catch(({ code }) => code);
    lost.on('status', () => [waiting, lost].map((connection) => connection.close()));
    console.log(await lost.leave('t').catch(({ code }) => code), await unanswered);`;
  const node = [...flags, '--import', 'tsx', '--input-type=module', '-e', program];
  const { stdout } = await promisify(execFile)(process.execPath, node, { timeout: 25_000 });
  expect(stdout).toBe('closed closed\n');
});

test('the SDK bundles for a browser, with nothing of Node', async () => {
  const bundling = { entryPoints: ['clients/sdk/index.ts'], bundle: true, platform: 'browser', write: false };
  const { outputFiles } = await build({ ...bundling, format: 'esm' });
  expect(outputFiles[0].text).not.toMatch(/["']node:|\bprocess\.|\bBuffer\./);
});
