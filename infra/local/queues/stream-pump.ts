import { FED_PREFIXES } from '../../../functions/handlers/stream.ts';
import type { Ports } from '../../../functions/ports/ports.ts';
import type { Change, ChangeFeed } from '../../../functions/ports/store.ts';
import { bestEffort } from '../../../functions/services/room.ts';
import { streamEvent } from '../aws-events.ts';
import type { Lambdas } from '../lambdas.ts';

/** A batch takes a few turns of the event loop, and in each of them every busy table can commit. */
const BATCH_SIZE = 5000;
/** Lets a busy room's records share an invocation. Lambda polls every 250 ms. */
const POLL_MS = 20;
const MAX_RETRIES = 5;
const RETRY_MS = 100;
const FEED_RETRY_MS = 1000;

type Pump = Pick<Ports, 'log' | 'sleep'> & { readonly stream: Lambdas['stream'] };

/** Stands in for Lambda's event source mapping, until the feed is closed. */
export async function pumpStream(pump: Pump, feed: ChangeFeed): Promise<void> {
  let isOpen = true;
  while (isOpen) {
    const hasWorked = await bestEffort(pump, 'read the change feed', {}, async () => {
      const changes = await feed.next(BATCH_SIZE);
      isOpen = changes.length > 0;
      await deliverChanges(pump, changes);
      if (isOpen) await feed.acknowledge();
    });
    await pump.sleep(hasWorked ? POLL_MS : FEED_RETRY_MS);
  }
}

/** Delivers again from the first failure. A record that keeps failing is dropped: the sweep covers for it. */
export async function deliverChanges(pump: Pump, changes: readonly Change[]): Promise<void> {
  let rest = changes.filter(({ item }) => FED_PREFIXES.some((prefix) => item.sk.startsWith(prefix)));
  let retries = 0;
  while (rest.length > 0) {
    let failedAt = 0;
    await bestEffort(pump, 'deliver stream records', {}, async () => {
      const [failure] = (await pump.stream(streamEvent(rest))).batchItemFailures;
      failedAt = rest.findIndex(({ sequence }) => sequence === failure?.itemIdentifier);
    });
    if (failedAt < 0) return;
    retries = failedAt > 0 ? 1 : retries + 1;
    if (retries > MAX_RETRIES) [rest, retries] = [rest.slice(1), 0];
    else rest = rest.slice(failedAt);
    await pump.sleep(RETRY_MS);
  }
}
