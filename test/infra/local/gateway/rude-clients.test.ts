import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { socketsOver } from '../../../../infra/local/gateway/open-sockets.ts';
import { eventually } from '../../../support/eventually.ts';
import { localRoom } from '../../../support/local-room.ts';

async function post(url, token, body) {
  const response = await fetch(url, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
  });
  return response.json();
}

async function rawSocket({ url }) {
  const { token } = await post(`${url}/v1/guests`, '', { name: 'A' });
  const socket = new WebSocket((await post(`${url}/v1/tickets`, token)).url);
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  return socket;
}

const ping = (id) => JSON.stringify({ action: 'ping', id });

test('a flood is refused and then closed with 1008, and another client is answered in the middle of it', async () => {
  const room = await localRoom();
  const [flooder, other] = [await rawSocket(room), await rawSocket(room)];
  const answers = [];
  flooder.on('message', (data) => answers.push(JSON.parse(data)));
  const closed = once(flooder, 'close');
  for (let count = 0; count < 20_000; count++) flooder.send(ping(`flood-${count}`));
  other.send(ping('polite'));
  const answeredFirst = await new Promise((resolve) => other.once('message', () => resolve(answers.length)));

  expect((await closed)[0]).toBe(1008);
  expect(answeredFirst).toBeLessThan(200);
  expect(answers.filter(({ code }) => code === 'rate-limited')).toHaveLength(2000);
  expect(other.readyState).toBe(WebSocket.OPEN);
});

test('a client that never reads is dropped once its backlog passes the bound', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  onTestFinished(() => client.terminate());
  const [[socket]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  client.pause();

  const sockets = socketsOver(new Map([['deaf', socket]]));
  let largestBacklog = 0;
  for (
    let pushes = 0;
    pushes < 10_000 && (await sockets.send('deaf', 'x'.repeat(10_000))) === 'sent';
    pushes++
  ) {
    largestBacklog = Math.max(largestBacklog, socket.bufferedAmount);
  }
  await eventually(() => expect(socket.readyState).toBe(WebSocket.CLOSED));
  expect(largestBacklog).toBeLessThan(1.1 * 1024 * 1024);
});
