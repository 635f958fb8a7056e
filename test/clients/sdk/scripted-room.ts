import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';
import { botTable } from '../../../clients/bots/tables.ts';
import { TapisClient } from '../../../clients/sdk/index.ts';
import { offlineTable } from '../../support/offline-table.ts';

const UNSEATED = { player: { id: 'p0', name: 'p0' }, seats: [] };

const table = offlineTable({ ...botTable('holdem', 'no-limit'), seats: 2 });
table.deal();
const views = table.players.map(table.snapshot);

/** Of table `t`, in a hand. With a turn id it is the viewer's turn. */
export function snapshot(version, { turn, ...fields } = {}) {
  const made = structuredClone(views.find(({ table }) => Boolean(table.you.turn) === Boolean(turn)));
  if (turn) made.table.you.turn.id = turn;
  return { ...made, version, ...fields };
}

export function problem(status, code) {
  return { status, body: { type: 'about:blank', title: code, status, detail: `Because of ${code}.`, code } };
}

/**
 * A room that misbehaves on demand. `script` holds functions that each answer one command and `answers`
 * holds HTTP answers; once they are used up, it accepts commands and hands out tickets.
 */
export async function scriptedRoom() {
  const http = createServer(async (request, response) => {
    const { method, url, headers } = request;
    // A connection asks this by itself, at a moment of its own.
    if (url === '/v1/me' && room.tickets.length > 0) return response.end(JSON.stringify(UNSEATED));
    room.requests.push({ method, url, headers, body: await text(request) });
    const ticket = { body: { url: `ws://127.0.0.1:${port}/?ticket=${room.requests.length}` } };
    const { status = 200, body, hangsUp, hangs } = room.answers.shift() ?? ticket;
    if (hangsUp) request.socket.destroy();
    else if (!hangs) response.writeHead(status).end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  const sockets = new WebSocketServer({ server: http }).on('connection', (socket, request) => {
    room.tickets.push(request.url);
    socket.on('message', (data) => {
      const command = JSON.parse(data);
      const reply = (message) => socket.send(JSON.stringify({ ...message, replyTo: command.id }));
      (command.action === 'ping' ? room.pings : room.commands).push(command);
      if (command.action === 'ping') return reply({ type: 'ok' });
      const accept = () => reply(command.action === 'watch' ? snapshot(room.version) : { type: 'ok' });
      (room.script.shift() ?? accept)(reply, socket);
    });
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const { port } = http.address();
  const finished = new AbortController();

  const room = {
    url: `http://127.0.0.1:${port}`,
    version: 1,
    script: [],
    answers: [],
    requests: [],
    tickets: [],
    commands: [],
    pings: [],
    client: (options) => new TapisClient(room.url, 'token', { signal: finished.signal, ...options }),
    push(...messages) {
      for (const socket of sockets.clients) {
        for (const message of messages)
          socket.send(typeof message === 'string' ? message : JSON.stringify(message));
      }
    },
    hangUp() {
      for (const socket of sockets.clients) socket.terminate();
    },
    async stop() {
      room.hangUp();
      http.closeAllConnections();
      await new Promise((resolve) => http.close(resolve));
    },
    start: () => once(http.listen(port, '127.0.0.1'), 'listening'),
  };
  onTestFinished(() => {
    finished.abort();
    return room.stop();
  });
  return room;
}
