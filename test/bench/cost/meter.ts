import { sum } from '../../../domain/sum.ts';
import { countingRoundTrips, itemBytes } from '../../support/metering.ts';
import { lambdaSeconds, METERS, unitsOf } from './prices.ts';

const QUEUE_BATCH = 10;

/** What an invocation is billed for beyond its own calls: the message in, or a receive and a delete. */
const EXTRAS = { socket: { messages: 1 }, timer: { queueRequests: 2 }, stream: {}, sweep: {} };

/**
 * Counts what AWS would bill a `clockedRoom` for, whose invocations must come one at a time. Nothing is
 * batched: each stream record and each timer has an invocation to itself, as in a quiet room.
 */
export function meterOn(room, { isCached }) {
  const usage = Object.fromEntries([...METERS, 'storedBytes'].map((meter) => [meter, 0]));
  const invocation = { roundTrips: 0 };
  const call = countingRoundTrips(invocation);

  room.wrapStore((inner) => ({
    async get(key) {
      const item = await call(() => inner.get(key));
      usage.readUnits += unitsOf(item ? itemBytes(item) : 0, 4);
      return item;
    },
    async query(range) {
      const items = await call(() => inner.query(range));
      usage.readUnits += unitsOf(sum(items, itemBytes), 4);
      return items;
    },
    write(writes) {
      for (const { put } of writes) {
        usage.writeUnits += (writes.length > 1 ? 2 : 1) * unitsOf(put ? itemBytes(put) : 0, 1);
        if (put && !put.expiresAt) usage.storedBytes += itemBytes(put);
      }
      return call(() => inner.write(writes));
    },
  }));

  const { send } = room.ports.sockets;
  room.ports.sockets.send = (connectionId, text) => {
    usage.messages += unitsOf(Buffer.byteLength(text), 32);
    usage.sentBytes += Buffer.byteLength(text);
    return call(() => send(connectionId, text));
  };

  const { arm } = room.queue;
  room.queue.arm = async (deadlines) => {
    usage.queueRequests += Math.ceil(deadlines.length / QUEUE_BATCH);
    if (deadlines.length > 0) await call(() => arm(deadlines));
  };

  const { deliver } = room;
  room.deliver = async (changes) => {
    for (const change of changes) await deliver([change]);
  };

  for (const [name, extras] of Object.entries(EXTRAS)) {
    const warm = room.lambdas[name];
    room.lambdas[name] = async (event) => {
      const invoke = isCached ? warm : room.coldLambdas()[name];
      invocation.roundTrips = 0;
      const result = await invoke(event);
      usage.invocations++;
      usage.lambdaSeconds += lambdaSeconds(invocation.roundTrips);
      for (const [meter, count] of Object.entries(extras)) usage[meter] += count;
      return result;
    };
  }
  return usage;
}
