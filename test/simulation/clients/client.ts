import { Mender } from '../../../clients/sdk/line/mender.ts';
import { RETRIED } from '../checks/commands.ts';
import { SECOND } from '../clock.ts';

const isFinal = (answer) => answer !== undefined && !RETRIED.has(answer.code);

/** One user's way into the room. It asks again under the same id until it has an answer that settles things. */
export function openClient(world, { onMessage = (_) => {}, onReconnect = () => {} } = {}) {
  const { clock, random, faults, counts, gateway } = world;
  const awaited = new Map();
  let socket: Promise<unknown> | undefined;
  let hasConnected = false;

  async function persist(fields, attempt) {
    counts.add('command');
    const request = { id: `command-${counts.of('command')}`, attempts: 0, ...fields };
    if (request.command) request.command.id = request.id;
    const once = () => {
      if (++request.attempts > 1) counts.add('retry');
      return attempt(request);
    };
    if (faults.strikes('repeated command')) {
      const delayMs = faults.lasting(0, random.pick([30, 500, 30 * SECOND]));
      client.unanswered++;
      clock.spawn(async () => {
        await clock.sleep(delayMs);
        await once();
        client.unanswered--;
      });
    }
    client.unanswered++;
    let answer = await once();
    for (; !isFinal(answer); answer = await once()) await clock.sleep(random.between(20, 2 * SECOND));
    client.unanswered--;
    counts.add(answer.code ? `refusal ${answer.code}` : 'command accepted');
    return answer;
  }

  const takesPatches = random.chance(0.75);
  const mender = new Mender({
    async watch(tableId) {
      counts.add('missed patch');
      const { code } = await client.send('watch', tableId);
      if (code) throw new Error(code);
    },
    pass(message) {
      if (message.type === 'snapshot') world.observe.held(client.id, message);
      awaited.get(message.replyTo)?.(message);
      onMessage(message);
    },
  });

  const listener = {
    received: (message) => mender.take(message),
    closed() {
      socket = undefined;
    },
  };

  /** Resolves to the socket, or to the refusal of a ticket. */
  async function connect() {
    for (;;) {
      const ticket = await client.post('/v1/tickets', { patches: takesPatches });
      if (ticket.code === 'banned' || ticket.code === 'unauthorized') {
        socket = undefined;
        return ticket;
      }
      const opened = ticket.url && (await gateway.connect(ticket.url, listener));
      if (opened) {
        if (hasConnected) clock.after(1, onReconnect);
        hasConnected = true;
        return opened;
      }
      await clock.sleep(SECOND);
    }
  }

  async function sendOnce(request) {
    const opened = await client.connect();
    if (opened.code) return opened;
    if (request.attempts === 1) mender.sending(request.command);
    opened.send(request);
    return new Promise((resolve) => {
      const earlier = awaited.get(request.id);
      awaited.set(request.id, (answer) => {
        awaited.delete(request.id);
        earlier?.(answer);
        resolve(answer);
      });
      clock.after(random.between(SECOND, 4 * SECOND), resolve);
    });
  }

  const http =
    (method) =>
    (path, body = undefined) =>
      persist({ method, path, body, token: client.token, viewer: client.id }, gateway.fetch);

  const client = {
    id: undefined,
    token: undefined,
    unanswered: 0,
    get: http('GET'),
    post: http('POST'),
    send: (action, tableId, fields = {}) => persist({ command: { action, tableId, ...fields } }, sendOnce),
    connect() {
      socket ??= connect();
      return socket;
    },
    async hangUp() {
      (await socket)?.close?.();
    },
  };
  return client;
}
