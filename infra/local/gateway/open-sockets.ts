import type { WebSocket } from 'ws';
import { GATEWAY_MESSAGE_BYTES } from '../../../domain/limits.ts';
import type { Sockets } from '../../../functions/ports/sockets.ts';

/** A client that stops reading is dropped rather than buffered for ever. */
const MAX_BACKLOG_BYTES = 1024 * 1024;

/** The management API, over this process's own connections. */
export function socketsOver(open: ReadonlyMap<string, WebSocket>): Sockets {
  return {
    async send(connectionId, text) {
      const socket = open.get(connectionId);
      if (socket && socket.bufferedAmount > MAX_BACKLOG_BYTES) socket.terminate();
      if (!socket || socket.readyState !== socket.OPEN) return 'gone';
      const bytes = Buffer.from(text);
      if (bytes.length > GATEWAY_MESSAGE_BYTES)
        throw new RangeError('API Gateway pushes one frame, of at most 32 KB.');
      socket.send(bytes, { binary: false });
      return 'sent';
    },
    async close(connectionId) {
      open.get(connectionId)?.close(1000);
    },
  };
}
