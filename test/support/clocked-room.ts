import { createHash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { roomSettingsSchema } from '../../domain/room-settings.ts';
import { tokensSignedWith } from '../../functions/services/identity/tokens.ts';
import { commitRange } from '../../functions/services/log/keys.ts';
import { openRoom } from '../../functions/services/room.ts';
import { sealerWith } from '../../functions/services/seals/sealer.ts';
import { queueEvent, scheduleEvent, timerEvent } from '../../infra/local/aws-events.ts';
import { localLambdas } from '../../infra/local/lambdas.ts';
import { deliverChanges } from '../../infra/local/queues/stream-pump.ts';
import { httpAs, openSocket } from './test-clients.ts';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const START = Date.UTC(2030, 0, 1);

/** SQS's longest delay. */
const MAX_DELAY_MS = 15 * MINUTE;
/** After this many, the queue gives up on a timer. */
const MAX_DELIVERIES = 5;

/**
 * The real handlers on a real store. Time stands still, and no stream record, timer or sweep is delivered,
 * except in `pass`. Rooms that share a `store` need different seeds, or their ids collide. Everyone who holds a
 * token speaks `protocol`.
 */
export function clockedRoom({ store, settings = {}, seed = 'tapis', services = undefined, protocol = 1 }) {
  const queues = { sequence: 0, nextSweepAt: START + MINUTE };
  const recording = recordingPuts(store, (item) =>
    room.changes.push({ sequence: String(++queues.sequence), item }),
  );
  let wrapped = recording;

  const ports = {
    now: () => room.now,
    randomHex: seededHex(seed),
    sleep: () => nextTurn(),
    log: { error: (message, details) => room.errors.push({ message, ...details }) },
    store: {
      get: (key) => wrapped.get(key),
      query: (range) => wrapped.query(range),
      write: (writes) => wrapped.write(writes),
    },
    sockets: {
      async send(connectionId, text) {
        const socket = room.sockets.get(connectionId);
        if (socket?.failure) throw socket.failure;
        if (!socket?.isOpen) return 'gone';
        if (room.delivers.pushes) socket.inbox.push(JSON.parse(text));
        return 'sent';
      },
      close: async (connectionId) => room.sockets.get(connectionId)?.drop(),
    },
  };
  const queue = {
    async arm(deadlines) {
      room.armed.push(...deadlines);
      for (const deadline of deadlines) {
        room.timers.push({ deadline, at: Math.min(deadline.dueAt, room.now + MAX_DELAY_MS) });
      }
    },
  };

  const tokens = tokensSignedWith(async () => [`secret of ${seed}`], ports.now);
  const sealer = sealerWith({ ...ports, store }, async () => ({ current: `seals of ${seed}` }));
  const webhooks = {
    send: async (deliveries) =>
      void room.timers.push(...deliveries.map((delivery) => ({ delivery, at: delivery.dueAt }))),
  };
  async function post(url, headers, body) {
    room.posts.push({ url, headers, body, at: room.now });
    return room.receive(url);
  }

  const room = {
    now: START,
    /** Bypasses every wrapper, and the stream. */
    store,
    ports,
    queue,
    tokens,
    parts: { timers: queue, webhooks, tokens, sealer, post, services },
    lambdas: undefined,
    /** Switched off, stream records and timers wait in their queues; sweeps and pushes are lost. */
    delivers: { stream: true, timers: true, sweep: true, pushes: true },
    /** All that was posted to webhooks, and the status that their receiver answers with. */
    posts: [],
    receive: (_url) => 204,
    /** Stream records, timers and webhooks' messages that are yet to be delivered. */
    changes: [],
    timers: [],
    /** Every deadline ever armed. */
    armed: [],
    sockets: new Map(),
    errors: [],

    coldLambdas: () => localLambdas(() => openRoom(ports), room.parts),

    /** Fresh handlers with cold caches, as after a deployment, perhaps with other settings. */
    restart(changed = {}) {
      settings = { ...settings, ...changed };
      ports.settings = roomSettingsSchema.parse(settings);
      room.lambdas = room.coldLambdas();
    },

    /** Puts the methods that `wrap(inner)` returns in front of the store. Returns the undoing of it. */
    wrapStore(wrap) {
      const inner = wrapped;
      wrapped = { ...inner, ...wrap(inner) };
      return () => {
        wrapped = inner;
      };
    },

    /** Claims the errors logged so far. Any left unclaimed fail the test. */
    takeErrors: () => room.errors.splice(0),

    deliver: (changes) => deliverChanges({ ...ports, stream: room.lambdas.stream }, changes),
    fire: (deadline) => room.lambdas.timer(timerEvent(deadline)),
    sweep: () => room.lambdas.sweep(scheduleEvent()),
    pass: (ms = 0) => passUntil(room, queues, room.now + ms),

    /** A stream's stored items, oldest first, each with its body parsed as `commit`. */
    async log(stream) {
      const items = await store.query(commitRange(stream, 1));
      return items.map((item) => ({ item, commit: JSON.parse(item.body) }));
    },

    /** A request with no token. */
    http: (...request) => httpAs(room, undefined)(...request),

    /** Several roles have commas between. */
    async operator(role, name = role) {
      const identity = {
        id: `operator:${name}`,
        roles: role.split(','),
        since: room.now,
        validUntil: room.now + 30 * 24 * HOUR,
      };
      return { ...identity, ...room.holding(await room.tokens.issue('token', identity)) };
    },

    /** Whoever has this token. */
    holding(token) {
      const stated = protocol === 1 ? {} : { 'tapis-protocol': String(protocol) };
      const http = (method, path, body = undefined, headers = {}) =>
        httpAs(room, token)(method, path, body, { ...stated, ...headers });
      return {
        token,
        http,
        connect: async (ticket = undefined) =>
          openSocket(room, (await http('POST', '/v1/tickets', ticket)).body.url),
      };
    },

    /** A new guest, who is also their own first socket. `connect()` opens another. */
    async player(name) {
      const { player, token } = (await room.http('POST', '/v1/guests', { name })).body;
      const holder = room.holding(token);
      return Object.assign(await holder.connect(), player, holder);
    },

    async players(...names) {
      const players = [];
      for (const name of names) players.push(await room.player(name));
      return players;
    },
  };

  room.restart();
  return room;
}

async function passUntil(room, queues, end) {
  for (;;) {
    while (room.delivers.stream && room.changes.length > 0) await room.deliver(room.changes.splice(0));
    const [timer] = room.delivers.timers ? room.timers.sort((a, b) => a.at - b.at) : [];
    const next = Math.min(timer?.at ?? Number.POSITIVE_INFINITY, queues.nextSweepAt);
    room.now = Math.max(room.now, Math.min(next, end));
    if (next > end) return;
    if (next === timer?.at) {
      room.timers.shift();
      const { batchItemFailures } = await (timer.delivery
        ? room.lambdas.webhook(queueEvent([['message', JSON.stringify(timer.delivery)]]))
        : room.fire(timer.deadline));
      const deliveries = (timer.deliveries ?? 0) + 1;
      if (batchItemFailures.length > 0 && deliveries < MAX_DELIVERIES) {
        room.timers.push({ ...timer, at: room.now + SECOND, deliveries });
      }
    } else {
      queues.nextSweepAt += MINUTE;
      if (room.delivers.sweep) await room.sweep();
    }
  }
}

function recordingPuts(store, record) {
  return {
    get: (key) => store.get(key),
    query: (range) => store.query(range),
    async write(writes) {
      await store.write(writes);
      for (const write of writes) if ('put' in write) record(write.put);
    },
  };
}

function seededHex(seed) {
  let draws = 0;
  return (bytes) =>
    createHash('shake256', { outputLength: bytes }).update(`${seed}/${draws++}`).digest('hex');
}
