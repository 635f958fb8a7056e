import * as z from 'zod';
import { connect, disconnect, type Registry } from '../services/delivery/connections.ts';
import { checkNotRevoked, readProfile } from '../services/profiles/profile.ts';
import type { Room } from '../services/room.ts';
import { callerSchema } from './caller.ts';
import { lambda } from './lambda.ts';

const eventSchema = z.object({
  headers: z.record(z.string(), z.string()).nullish(),
  requestContext: z.object({
    eventType: z.enum(['CONNECT', 'DISCONNECT']),
    connectionId: z.string(),
    authorizer: callerSchema,
  }),
});

/** `$connect` and `$disconnect`. Neither pushes: the connection is not open during either. */
export function connectionHandler(registry: Registry & Pick<Room, 'settings'>) {
  return lambda(eventSchema, async ({ headers, requestContext: { eventType, connectionId, authorizer } }) => {
    const connection = { connectionId, ...authorizer };
    if (eventType === 'DISCONNECT') {
      await disconnect(registry, connection);
      return { statusCode: 200 };
    }
    // API Gateway gives the client any status but 200 in place of the handshake.
    if (!(await connect(registry, connection, registry.settings.socketsPerPlayer)))
      return { statusCode: 429 };
    // A ticket outlives a revocation. This is asked after the socket is listed, so one of the two sees the other.
    if (checkNotRevoked(await readProfile(registry.store, connection.playerId), connection.since)) {
      await disconnect(registry, connection);
      return { statusCode: 401 };
    }
    return { statusCode: 200, ...subprotocolFor(headers ?? {}) };
  });
}

/** A client that offers subprotocols fails the handshake unless one is echoed. Header names keep their case. */
function subprotocolFor(headers: Readonly<Record<string, string>>) {
  const offered = Object.entries(headers).find(
    ([name]) => name.toLowerCase() === 'sec-websocket-protocol',
  )?.[1];
  return offered && { headers: { 'Sec-WebSocket-Protocol': offered.replace(/\s*,.*/s, '') } };
}
