import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import type { Gateway } from './gateway.ts';
import { serveHttp } from './http-gateway.ts';
import { dropPrefix, prefixOf } from './proxy.ts';
import { RESTARTING, socketGateway } from './socket-gateway.ts';
import type { Site } from './web-files.ts';
import { isForWeb, serveWeb } from './web-files.ts';

/** How long a shutdown waits for clients to answer a close and for requests to finish. */
const GRACE_MS = 1000;

/** The web client, the HTTP API and the socket, on one port. */
export function httpServer(gateway: Gateway, site: Site): Server {
  const prefix = prefixOf(gateway);
  const upgrade = socketGateway(gateway);
  return createServer((request, response) => {
    // The page's own addresses are relative, and need the slash.
    if (prefix && request.url === prefix) return response.writeHead(308, { location: `${prefix}/` }).end();
    dropPrefix(request, prefix);
    return gateway.invocations.start('serve a request', () =>
      isForWeb(request) ? serveWeb(site, request, response) : serveHttp(gateway, request, response),
    );
  })
    .on('connection', gateway.queue.connected)
    .on('upgrade', (request, stream, head) => {
      dropPrefix(request, prefix);
      upgrade(request, stream, head);
    });
}

export async function hangUp(server: Server, open: ReadonlyMap<string, WebSocket>): Promise<void> {
  const closed = once(server.close(), 'close');
  for (const socket of open.values()) socket.close(RESTARTING, 'The room is stopping');
  await Promise.race([closed, delay(GRACE_MS, undefined, { ref: false })]);
  server.closeAllConnections();
  // A socket's `$disconnect` starts on its own close event, which must come before the store is closed.
  const lingering = [...open.values()].map(
    (socket) => new Promise((resolve) => socket.once('close', resolve).terminate()),
  );
  await Promise.all(lingering);
}
