import { KEY_END, padded } from '../../../functions/ports/keys.ts';
import type { Store } from '../../../functions/ports/store.ts';
import type { WebhookQueue } from '../../../functions/ports/webhooks.ts';
import { queueEvent } from '../aws-events.ts';
import type { Invocations } from '../invocations.ts';

const QUEUE = 'local#webhook-queue';
const BATCH_SIZE = 16;
const WRITES_AT_ONCE = 100;
/** After a batch with a failure in it, so that a dead receiver's retries cannot take the process from its players. */
const REST_MS = 250;

export interface LocalWebhookQueue extends WebhookQueue {
  /** Takes up what an earlier run left. */
  resume(): Promise<void>;
  close(): void;
}

type Hand = (
  event: ReturnType<typeof queueEvent>,
) => Promise<{ readonly batchItemFailures: readonly { readonly itemIdentifier: string }[] }>;

/** Stands in for SQS, in the store, so that it outlives the process. Each webhook has a lane, and waits for no other. */
export function webhookQueue(store: Store, invocations: Invocations, hand: Hand): LocalWebhookQueue {
  const lanes = new Map<
    string,
    { timer?: NodeJS.Timeout; isServing: boolean; hasNews: boolean; restUntil: number }
  >();
  let isClosed = false;

  /** Hands over what is due, and returns when the next is. */
  async function serve(webhookId: string): Promise<number | undefined> {
    const range = { pk: QUEUE, from: `${webhookId}#`, to: `${webhookId}#${KEY_END}`, limit: BATCH_SIZE };
    const items = await store.query(range);
    const due = items.filter(({ dueAt }) => Number(dueAt) <= Date.now());
    if (due.length === 0) return items[0] && Number(items[0].dueAt);
    const { batchItemFailures } = await hand(queueEvent(due.map(({ sk, message }) => [sk, String(message)])));
    const done = due.filter(
      ({ sk }) => !batchItemFailures.some(({ itemIdentifier }) => itemIdentifier === sk),
    );
    await store.write(done.map(({ pk, sk }) => ({ delete: { pk, sk } })));
    return Date.now() + (done.length < due.length ? REST_MS : 0);
  }

  function wake(webhookId: string, at = 0): void {
    const lane = lanes.get(webhookId) ?? { isServing: false, hasNews: false, restUntil: 0 };
    lanes.set(webhookId, lane);
    lane.hasNews = true;
    if (isClosed || lane.isServing) return;
    clearTimeout(lane.timer);
    const run = async () => {
      Object.assign(lane, { isServing: true, hasNews: false });
      let next: number | undefined = Date.now() + REST_MS;
      try {
        next = await serve(webhookId);
      } finally {
        lane.isServing = false;
        if (lane.hasNews || next !== undefined) wake(webhookId, lane.hasNews ? 0 : next);
      }
    };
    lane.timer = setTimeout(
      () => invocations.start('deliver webhooks', run),
      Math.max(at, lane.restUntil) - Date.now(),
    );
  }

  return {
    async send(deliveries) {
      for (let first = 0; first < deliveries.length; first += WRITES_AT_ONCE) {
        await store.write(
          deliveries.slice(first, first + WRITES_AT_ONCE).map((delivery) => {
            const { webhookId, dueAt, id } = delivery;
            return {
              put: {
                pk: QUEUE,
                sk: `${webhookId}#${padded(dueAt)}#${id}`,
                webhookId,
                dueAt,
                message: JSON.stringify(delivery),
              },
            };
          }),
        );
      }
      for (const { webhookId, attempts } of deliveries) {
        const lane = lanes.get(webhookId);
        if (lane && attempts > 0) lane.restUntil = Date.now() + REST_MS;
      }
      for (const webhookId of new Set(deliveries.map((delivery) => delivery.webhookId))) wake(webhookId);
    },

    async resume() {
      for (let from: string | undefined; ; ) {
        const [first] = await store.query({ pk: QUEUE, from, limit: 1 });
        if (!first) return;
        wake(String(first.webhookId));
        from = `${first.webhookId}#${KEY_END}`;
      }
    },

    close() {
      isClosed = true;
      for (const { timer } of lanes.values()) clearTimeout(timer);
    },
  };
}
