import { COMMIT_PREFIX } from '../../../functions/services/log/keys.ts';
import { streamEvent } from '../../../infra/local/aws-events.ts';
import { MINUTE, SECOND } from '../clock.ts';

const SHARDS = 2;
const POLL_MS = 250;
const BATCH_SIZE = 100;
const RETRIES = 5;

/** DynamoDB Streams and its event source mapping. Order holds for an item only, so a commit may take any shard. */
export function dynamoStreams(world) {
  const { clock, random, faults, counts } = world;
  const shards = Array.from({ length: SHARDS }, () => ({ records: [], isPolled: false }));
  let sequence = 0;
  let outageEndsAt = 0;

  async function deliver(batch) {
    let rest = batch;
    for (let retries = 0; retries <= RETRIES; retries++) {
      const result = await world.lambda.invoke('stream', streamEvent(rest));
      if (result?.batchItemFailures.length === 0) return;
      const first = result?.batchItemFailures[0].itemIdentifier ?? rest[0].sequence;
      rest = rest.filter((record) => Number(record.sequence) >= Number(first));
      await clock.sleep(faults.lasting(100 * 2 ** retries, 200 * 2 ** retries));
    }
    counts.add('stream batch given up');
  }

  async function poll(shard) {
    shard.isPolled = true;
    while (shard.records.length > 0) {
      await clock.sleep(Math.max(POLL_MS, outageEndsAt - clock.now));
      await deliver(shard.records.splice(0, BATCH_SIZE));
    }
    shard.isPolled = false;
  }

  function enter(item) {
    const shard = shards[random.chance(0.9) ? item.pk.charCodeAt(item.pk.length - 1) % SHARDS : 0];
    shard.records.push({ sequence: String(++sequence), item });
    if (!shard.isPolled) clock.spawn(() => poll(shard));
  }

  world.every(SECOND, () => {
    if (faults.strikes('stream outage')) outageEndsAt = clock.now + faults.lasting(5 * SECOND, 1.5 * MINUTE);
  });

  return {
    record(item) {
      if (!item.sk.startsWith(COMMIT_PREFIX)) return;
      const enterAfter = (minMs, maxMs) => clock.after(faults.lasting(minMs, maxMs), () => enter(item));
      if (faults.strikes('repeated stream record')) enterAfter(0, 20 * SECOND);
      if (faults.strikes('late stream record')) enterAfter(2 * SECOND, 30 * SECOND);
      else if (faults.strikes('reordered stream record')) enterAfter(50, 2 * SECOND);
      else enter(item);
    },
  };
}
