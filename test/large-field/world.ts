import { roomSettingsSchema } from '../../domain/room-settings.ts';
import { spreadOf } from '../../functions/ports/keys.ts';
import { COMMIT_PREFIX } from '../../functions/services/log/keys.ts';
import { oneAtATime } from '../../functions/services/log/one-at-a-time.ts';
import { openRoom } from '../../functions/services/room.ts';
import { scheduleEvent, streamEvent, timerEvent } from '../../infra/local/aws-events.ts';
import { localLambdas } from '../../infra/local/lambdas.ts';
import { plainTokens } from '../simulation/aws/tokens.ts';
import { MINUTE, SECOND, virtualClock } from '../simulation/clock.ts';
import { seededRandom } from '../simulation/random.ts';
import { meters } from './meters.ts';
import { spooledTable } from './spooled-table.ts';

const CALL_MS = 10;
/** A new on-demand table has four partitions, and Lambda polls each one's shard four times a second. */
const [SHARDS, POLL_MS, BATCH_SIZE] = [4, 250, 100];
const MAX_DELAY_MS = 15 * MINUTE;
const FUNCTIONS = ['authorizer', 'connection', 'socket', 'http', 'timer', 'sweep'];

/**
 * The real handlers on AWS without its faults, in virtual time. Invocations overlap and race as separate instances
 * do, but those of one function share their caches, which would not fit in memory otherwise.
 */
export function openWorld(seed) {
  const [clock, random, table] = [virtualClock(), seededRandom(seed), spooledTable()];
  const meter = meters(clock);
  const world = { clock, random, table, meter, errors: [], inboxes: new Map(), lambdas: {}, onCommit() {} };
  const shards = Array.from({ length: SHARDS }, () => ({ records: [], isPolled: false, follow: undefined }));
  let sequence = 0;

  async function poll(shard) {
    shard.isPolled = true;
    while (shard.records.length > 0) {
      if (shard.records.length < BATCH_SIZE) await clock.sleep(POLL_MS);
      const batch = shard.records.splice(0, BATCH_SIZE);
      const [failure] = (await shard.follow(streamEvent(batch))).batchItemFailures;
      if (failure)
        shard.records.unshift(...batch.filter((record) => +record.sequence >= +failure.itemIdentifier));
    }
    shard.isPolled = false;
  }

  function apply(writes) {
    table.write(writes);
    for (const { put: item } of writes.filter(({ put }) => put?.sk.startsWith(COMMIT_PREFIX))) {
      world.onCommit(item);
      const shard = shards[spreadOf(item.pk) % SHARDS];
      shard.records.push({ sequence: String(++sequence), item });
      if (!shard.isPolled) clock.spawn(() => poll(shard));
    }
  }

  /** Half of a call's time passes on the way there, and half on the way back. */
  async function call(serve) {
    await clock.sleep(CALL_MS / 2);
    try {
      return serve();
    } finally {
      await clock.sleep(CALL_MS / 2);
    }
  }

  const timers = {
    async arm(deadlines) {
      if (deadlines.length === 0) return;
      meter.armed(deadlines);
      for (const deadline of deadlines) {
        const delayMs = Math.min(
          MAX_DELAY_MS,
          Math.max(0, Math.ceil((deadline.dueAt - clock.now) / SECOND) * SECOND),
        );
        clock.after(delayMs, () => clock.spawn(() => world.lambdas.timer(timerEvent(deadline))));
      }
      await clock.sleep(CALL_MS);
    },
  };

  const portsOf = (name) => ({
    settings: roomSettingsSchema.parse({}),
    now: () => clock.now,
    randomHex: random.hex,
    sleep: clock.sleep,
    log: { error: (message, { error }) => world.errors.push(`${name}: ${message} ${error?.stack}`) },
    store: {
      get: (key) => call(() => meter.read(name, table.get(key))),
      query: (range) => call(() => meter.read(name, table.query(range))),
      write: (writes) => call(() => apply(meter.written(name, writes))),
    },
    sockets: {
      send: (connectionId, text) =>
        call(() => {
          world.inboxes.get(connectionId)(meter.pushed(text));
          return 'sent';
        }),
    },
  });

  function instanceOf(name, room) {
    const handler = localLambdas(() => room, { timers, tokens: plainTokens, webhooks: {} })[name];
    return async (event) => {
      const startedAt = clock.now;
      const result = await handler(event);
      meter.invoked(name, clock.now - startedAt);
      return result;
    };
  }

  for (const name of FUNCTIONS)
    world.lambdas[name] = instanceOf(name, { ...openRoom(portsOf(name)), attending: (_, work) => work() });
  const following = openRoom(portsOf('stream'));
  for (const shard of shards) shard.follow = instanceOf('stream', { ...following, attending: oneAtATime() });

  clock.spawn(async () => {
    for (;;) await Promise.all([clock.sleep(MINUTE), world.lambdas.sweep(scheduleEvent())]);
  });
  return world;
}
