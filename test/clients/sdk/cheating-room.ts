import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { PROTOCOL_HEADER } from '../../../domain/protocol/versions.ts';

/**
 * A real room as one client would see it if the server lied. `toRoom` and `toClient` rewrite the text of each
 * message, and `toClient` that of each HTTP answer too. Returning undefined drops it, and a list sends
 * several messages.
 */
export async function cheatingRoom(room, { toRoom = (sent) => sent, toClient = (sent) => sent }) {
  const roomHost = new URL(room.url).host;
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const body = (await text(request)) || undefined;
    const answer = await fetch(`${room.url}${url}`, {
      method,
      body,
      headers: { authorization: headers.authorization ?? '', [PROTOCOL_HEADER]: '2' },
    }).catch(() => undefined);
    if (!answer) return response.destroy();
    const rewritten = toClient((await answer.text()).replace(roomHost, headers.host));
    response.writeHead(rewritten === undefined ? 404 : answer.status).end(rewritten);
  });
  const sockets = new WebSocketServer({ server }).on('connection', (client, request) => {
    const upstream = new WebSocket(`ws://${roomHost}${request.url}`);
    const opened = once(upstream, 'open');
    client.on('message', (data) => opened.then(() => upstream.send(toRoom(String(data)))));
    client.on('close', () => upstream.terminate());
    upstream.on('close', () => client.terminate());
    upstream.on('message', (data) => {
      for (const rewritten of [toClient(String(data)) ?? []].flat()) client.send(rewritten);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const client of sockets.clients) client.terminate();
    server.close().closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}
