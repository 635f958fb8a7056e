import { StoreUnavailable, WriteConflict } from '../../../functions/ports/store.ts';
import { SECOND } from '../clock.ts';
import { keyOf } from '../memory-store.ts';

const REQUEST_TIMEOUT_MS = 2500;

/** The store as a Lambda meets it: each call takes time, and can go wrong in each way that DynamoDB's can. */
export function dynamoDb(world) {
  const { clock, random, faults, table, counts } = world;
  /** Transactions that have been decided and are not yet wholly visible. */
  const unfinished = new Set<{ pk: string; sk: string }[]>();
  let outageEndsAt = 0;

  const unavailable = (why) => faults.inject(new StoreUnavailable(why));
  const trip = (invocation) =>
    clock.sleep(
      faults.strikes('slow call', invocation)
        ? faults.lasting(50, REQUEST_TIMEOUT_MS)
        : random.between(1, 12),
    );

  function admit(invocation) {
    if (clock.now < outageEndsAt) {
      faults.disturb(invocation);
      throw unavailable('Out of reach.');
    }
    if (faults.strikes('throttling', invocation)) throw unavailable('Throttled.');
  }

  async function read(invocation, pk, find) {
    await trip(invocation);
    admit(invocation);
    for (const keys of unfinished) {
      if (!keys.some((key) => key.pk === pk)) continue;
      counts.add('read of part of a transaction');
      invocation.hasReadPart = true;
    }
    return find();
  }

  function isLocked(writes) {
    const isWritten = ({ pk, sk }) => writes.map(keyOf).some((key) => key.pk === pk && key.sk === sk);
    return [...unfinished].some((keys) => keys.some(isWritten));
  }

  function apply(write) {
    table.apply(write);
    if (write.put) world.stream.record(write.put);
  }

  async function land(invocation, writes) {
    if (isLocked(writes) || faults.strikes('transaction conflict', invocation)) {
      faults.disturb(invocation);
      throw faults.inject(new WriteConflict([]));
    }
    table.check(writes);
    world.observe.landed(writes, invocation);
    if (writes.length === 1 || !faults.strikes('transaction applied in parts')) return writes.forEach(apply);
    const keys = writes.map(keyOf);
    unfinished.add(keys);
    const applyLater = async (write) => {
      if (random.chance(0.5)) await clock.sleep(faults.lasting(1, 400));
      apply(write);
    };
    await Promise.all(writes.map(applyLater));
    unfinished.delete(keys);
  }

  const landUnheard = (invocation, writes) =>
    land(invocation, writes).catch((error) => {
      if (!(error instanceof WriteConflict)) throw error;
    });

  async function timeOut() {
    await clock.sleep(faults.lasting(100, REQUEST_TIMEOUT_MS));
    throw unavailable('Timed out.');
  }

  async function write(invocation, writes) {
    await trip(invocation);
    admit(invocation);
    if (faults.strikes('write that lands after its time-out', invocation)) {
      clock.after(faults.lasting(100, 6 * SECOND), () => clock.spawn(() => landUnheard(invocation, writes)));
      return timeOut();
    }
    if (faults.strikes('lost answer, then a time-out', invocation)) {
      await landUnheard(invocation, writes);
      return timeOut();
    }
    if (faults.strikes('lost answer, then a colliding retry', invocation)) {
      await landUnheard(invocation, writes);
      await clock.sleep(faults.lasting(20, REQUEST_TIMEOUT_MS));
      // The adapter cannot call this a conflict, since that would say that nothing was written.
      return land(invocation, writes).catch((error) => {
        if (error.failed?.length > 0) counts.add('retry that failed its condition');
        throw error.failed?.length === 0 ? unavailable('A conflict on a retry.') : error;
      });
    }
    return land(invocation, writes);
  }

  world.every(SECOND, () => {
    if (faults.strikes('store outage')) outageEndsAt = clock.now + faults.lasting(SECOND, 20 * SECOND);
  });

  return {
    get: (invocation, key) => read(invocation, key.pk, () => table.get(key)),
    query(invocation, range) {
      world.observe.queried(range, invocation);
      return read(invocation, range.pk, () => table.query(range));
    },
    write,
  };
}
