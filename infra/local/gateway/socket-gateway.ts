import { randomBytes } from 'node:crypto';
import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import * as z from 'zod';
import { GATEWAY_MESSAGE_BYTES, tooManySockets } from '../../../domain/limits.ts';
import { errorMessageOf } from '../../../domain/protocol/error-message.ts';
import { parseJson } from '../../../domain/protocol/parse.ts';
import { ERROR_STATUS, isRefusal, type Refusal, refuse } from '../../../domain/refusal.ts';
import { problemFor } from '../../../functions/handlers/http-exchange.ts';
import { authorizerEvent, connectionEvent, type Link, messageEvent } from '../aws-events.ts';
import { SOCKET_PATH } from '../lambdas.ts';
import type { Gateway } from './gateway.ts';
import { urlOf } from './http-gateway.ts';

// API Gateway's limits and close codes, so that a client that works here also works deployed.

const MAX_IDLE_MS = 10 * 60 * 1000;
const MAX_AGE_MS = 2 * 60 * 60 * 1000;
const GOING_AWAY = 1001;
const BINARY_NOT_SUPPORTED = 1003;
const FLOODING = 1008;
export const RESTARTING = 1012;

/** One socket's messages run side by side, as on AWS. Past this many, it is not read until some finish. */
const MAX_IN_FLIGHT = 32;

/** A client that is refused this often for its rate, on one socket, is not listening to the refusals. */
const MAX_RATE_REFUSALS = 2000;

/** As far as the queue needs to know a message. The handler is what checks it. */
const glanceSchema = z.object({
  action: z.unknown(),
  id: z.string().max(256).optional(),
  tableId: z.string().optional(),
});

/** Returns the listener for an HTTP server's `upgrade` event. */
export function socketGateway(gateway: Gateway) {
  const server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    // Nearly every client sends a message as one frame. Past the limit, ws closes with 1009.
    maxPayload: GATEWAY_MESSAGE_BYTES,
    // One message for each turn of the event loop, so that a flood cannot keep other sockets waiting.
    allowSynchronousEvents: false,
  });
  return (request: IncomingMessage, stream: Duplex, head: Buffer): void => {
    stream.on('error', () => stream.destroy());
    gateway.invocations.start('open a connection', async () => {
      const link = await gateway.queue
        .request(() => admit(gateway, urlOf(request)))
        .catch((error: unknown) => {
          turnAway(stream, refuse('unavailable', 'The room cannot take a connection just now.'));
          throw error;
        });
      if (isRefusal(link)) turnAway(stream, link);
      else server.handleUpgrade(request, stream, head, (socket) => relay(gateway, link, socket));
    });
  };
}

async function admit({ lambdas, limits }: Gateway, url: URL): Promise<Link | Refusal> {
  if (url.pathname !== SOCKET_PATH)
    return refuse('not-found', 'Connect to the address from POST /v1/tickets.');
  try {
    const { context } = await lambdas.authorizer(authorizerEvent(url));
    const link = { connectionId: randomBytes(12).toString('base64url'), authorizer: context };
    const { statusCode } = await lambdas.connection(connectionEvent('CONNECT', link));
    if (statusCode === ERROR_STATUS.unauthorized)
      return refuse('revoked', "That ticket's token has been revoked.");
    return statusCode === 200 ? link : tooManySockets(limits);
  } catch (error) {
    if (error instanceof Error && isRefusal(error.cause)) return error.cause;
    throw error;
  }
}

function turnAway(stream: Duplex, refusal: Refusal): void {
  const { statusCode, headers, body } = problemFor(refusal);
  const fields = Object.entries({
    ...headers,
    'content-length': Buffer.byteLength(body),
    connection: 'close',
  });
  const lines = [
    `HTTP/1.1 ${statusCode} ${STATUS_CODES[statusCode]}`,
    ...fields.map((field) => field.join(': ')),
  ];
  stream.end(`${lines.join('\r\n')}\r\n\r\n${body}`, () => stream.destroy());
}

/** The close frame gets a moment to arrive. A flooder that ignores it is not read any longer than that. */
function drop(socket: WebSocket, code: number, reason: string): void {
  socket.close(code, reason);
  setTimeout(() => socket.terminate(), 1000).unref();
}

/** Resolves to the handler's status. */
async function deliver(
  { lambdas, queue }: Gateway,
  link: Link,
  socket: WebSocket,
  text: string,
): Promise<number> {
  const json = parseJson(text);
  const { action, id, tableId } = (!isRefusal(json) && glanceSchema.safeParse(json.value).data) || {};
  const work = () => lambdas.socket(messageEvent(link, text));
  const isMove = (action === 'act' || action === 'preAct') && tableId !== undefined;
  const outcome = await (isMove ? queue.move(tableId, work) : queue.request(work));
  if (!isRefusal(outcome)) return outcome.statusCode;
  socket.send(JSON.stringify(errorMessageOf(outcome, id)));
  return ERROR_STATUS[outcome.refused];
}

function relay(gateway: Gateway, link: Link, socket: WebSocket): void {
  const { lambdas, invocations, queue, open, attendance } = gateway;
  const depart = attendance.arrive(link.authorizer.playerId ?? '');
  const idle = setTimeout(() => socket.close(GOING_AWAY, 'Idle for 10 minutes'), MAX_IDLE_MS);
  const aged = setTimeout(() => socket.close(GOING_AWAY, 'Open for 2 hours'), MAX_AGE_MS);
  let inFlight = 0;
  let rateRefusals = 0;
  open.set(link.connectionId, socket);
  socket.on('message', (data, isBinary) => {
    if (socket.readyState !== socket.OPEN) return;
    if (isBinary) return socket.close(BINARY_NOT_SUPPORTED, 'Send text');
    idle.refresh();
    if (++inFlight === MAX_IN_FLIGHT) socket.pause();
    invocations.start('serve a message', async () => {
      const status = await deliver(gateway, link, socket, data.toString()).finally(() => {
        if (inFlight-- === MAX_IN_FLIGHT) socket.resume();
      });
      if (status === ERROR_STATUS['rate-limited'] && ++rateRefusals === MAX_RATE_REFUSALS)
        drop(socket, FLOODING, 'Too many messages');
    });
  });
  // ws has already sent the close code for the client's fault, and `close` follows.
  socket.on('error', () => {});
  socket.on('close', () => {
    clearTimeout(idle);
    clearTimeout(aged);
    open.delete(link.connectionId);
    depart();
    invocations.start('end a connection', () =>
      queue.timer(() => lambdas.connection(connectionEvent('DISCONNECT', link))),
    );
  });
}
