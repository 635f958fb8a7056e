import { authorizerEvent, connectionEvent, httpEvent, messageEvent } from '../../infra/local/aws-events.ts';

// The clients of a `testRoom`. They invoke its handlers with the events that API Gateway would send.

/** `http(method, path, body?, headers?)`. A string or Buffer is sent as it is, and any other body as JSON. */
export function httpAs(room, token) {
  return async (method, path, body = '', { sourceIp = '127.0.0.1', ...headers } = {}) => {
    const isRaw = typeof body === 'string' || Buffer.isBuffer(body);
    const response = await room.lambdas.http(
      httpEvent({
        method,
        url: new URL(`http://localhost${path}`),
        headers: { host: 'localhost', ...(token && { authorization: `Bearer ${token}` }), ...headers },
        sourceIp,
        body: Buffer.from(isRaw ? body : JSON.stringify(body)),
      }),
    );
    const isJson = response.headers['content-type'].includes('json');
    return {
      status: response.statusCode,
      headers: response.headers,
      body: isJson ? JSON.parse(response.body) : response.body,
    };
  };
}

/** Rejects as the authorizer does if the address has no good ticket. */
export async function openSocket(room, url) {
  const { context } = await room.lambdas.authorizer(authorizerEvent(new URL(url)));
  const number = room.sockets.size + 1;
  const link = { connectionId: `connection-${number}`, authorizer: context };
  let commands = 0;

  const socket = {
    connectionId: link.connectionId,
    isOpen: true,
    /** While set, every push to this socket fails with it. */
    failure: undefined,
    inbox: [],

    /** As long as a UUID, which is what real clients use. */
    nextId: () => `${String(number).padStart(8, '0')}-0000-4000-8000-${String(++commands).padStart(12, '0')}`,

    /** Resolves, once the handler has finished, to all that this socket was sent meanwhile. */
    async sendText(text) {
      const before = new Set(socket.inbox);
      await room.lambdas.socket(messageEvent(link, text));
      return socket.inbox.filter((message) => !before.has(message));
    },

    /** Resolves to the reply, or to undefined if none came. A command without an `id` is given one. */
    async send(command) {
      const id = command.id ?? socket.nextId();
      const messages = await socket.sendText(JSON.stringify({ ...command, id }));
      return messages.findLast(({ replyTo }) => replyTo === id);
    },

    /** Empties the inbox, and returns the messages of one type, or all of them. */
    take: (type = undefined) => socket.inbox.splice(0).filter((message) => !type || message.type === type),

    /** Goes away without a `$disconnect`. */
    drop() {
      socket.isOpen = false;
    },

    async disconnect() {
      socket.drop();
      await room.lambdas.connection(connectionEvent('DISCONNECT', link));
    },
  };
  room.sockets.set(link.connectionId, socket);
  socket.isOpen = (await room.lambdas.connection(connectionEvent('CONNECT', link))).statusCode !== 401;
  return socket;
}
