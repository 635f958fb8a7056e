import { sum } from '../../domain/sum.ts';
import { METERS, unitsOf } from '../bench/cost/prices.ts';
import { itemBytes } from '../support/metering.ts';

const QUEUE_BATCH = 10;
/** What is assumed of Lambda's own time, beside that of its calls. */
const OWN_MS = 5;

/** Counts from `start()` on. A write that loses its race counts too, as it does on DynamoDB. */
export function meters(clock) {
  const blank = () => ({
    usage: Object.fromEntries([...METERS, 'requests'].map((meter) => [meter, 0])),
    storeCalls: {},
    largest: { bytes: 0 },
    busiest: { writes: 0 },
    heaviest: { units: 0 },
  });
  let second = { at: 0, keys: new Map() };

  function load(pk, units) {
    const at = Math.floor(clock.now / 1000);
    if (second.at !== at) second = { at, keys: new Map() };
    const before = second.keys.get(pk) ?? { writes: 0, units: 0 };
    const now = { pk, writes: before.writes + 1, units: before.units + units };
    second.keys.set(pk, now);
    if (now.writes > meter.busiest.writes) meter.busiest = now;
    if (now.units > meter.heaviest.units) meter.heaviest = now;
  }

  function called(name) {
    meter.storeCalls[name] = (meter.storeCalls[name] ?? 0) + 1;
  }

  const meter = {
    ...blank(),
    start: () => Object.assign(meter, blank()),

    read(name, found) {
      called(name);
      meter.usage.readUnits += unitsOf(sum([found ?? []].flat(), itemBytes), 4);
      return found;
    },

    written(name, writes) {
      called(name);
      for (const write of writes) {
        const [{ pk }, bytes] = [write.put ?? write.delete, write.put ? itemBytes(write.put) : 0];
        const units = (writes.length > 1 ? 2 : 1) * unitsOf(bytes, 1);
        meter.usage.writeUnits += units;
        load(pk, units);
        if (bytes > meter.largest.bytes) meter.largest = { pk, bytes };
      }
      return writes;
    },

    pushed(text) {
      meter.usage.messages += unitsOf(text.length, 32);
      meter.usage.sentBytes += text.length;
      return text;
    },

    armed(deadlines) {
      meter.usage.queueRequests += Math.ceil(deadlines.length / QUEUE_BATCH);
    },

    invoked(name, ms) {
      meter.usage.invocations++;
      meter.usage.lambdaSeconds += (OWN_MS + ms) / 1000;
      if (name === 'socket') meter.usage.messages++;
      if (name === 'http') meter.usage.requests++;
      if (name === 'timer') meter.usage.queueRequests += 2;
    },
  };
  return meter;
}
