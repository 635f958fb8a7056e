import { hashPartsToHex } from '../../../domain/fairness/hash.ts';
import type { Typed } from '../../../domain/log/stream-kind.ts';
import { padded } from '../../ports/keys.ts';
import type { Store } from '../../ports/store.ts';
import type { WebhookQueue } from '../../ports/webhooks.ts';
import type { News, StreamService } from '../stream-service.ts';
import type { Subscription } from './subscriptions.ts';
import { readSubscriptions } from './subscriptions.ts';

/** A commit that follows a webhook's creation may be stamped by a slower clock. */
const CLOCK_SKEW_MS = 1000;

/** Returns the function that queues what webhooks should hear of a stream's news. It is good for one batch. */
export function publisher(store: Store, queue: WebhookQueue, now: () => number) {
  let subscriptions: Promise<Subscription[]> | undefined;

  return async (service: StreamService, { steps }: News<unknown, Typed, Typed>): Promise<void> => {
    const told = steps.flatMap(
      (step) => service.webhookEventsOf?.(step).map((each) => ({ ...each, commit: step.commit })) ?? [],
    );
    if (told.length === 0) return;
    subscriptions ??= readSubscriptions(store);
    const deliveries = (await subscriptions).flatMap(({ id: webhookId, types, createdAt }) =>
      told
        .filter(
          ({ type, commit }) => commit.time >= createdAt - CLOCK_SKEW_MS && (types?.includes(type) ?? true),
        )
        .map(({ type, data, commit: { stream, version, time } }) => ({
          webhookId,
          // It sorts by time.
          id: `msg_${padded(time)}_${hashPartsToHex('tapis-webhook', stream, version, type).slice(0, 20)}`,
          type,
          body: JSON.stringify({ type, timestamp: new Date(time).toISOString(), data }),
          queuedAt: now(),
          attempts: 0,
          dueAt: now(),
        })),
    );
    if (deliveries.length > 0) await queue.send(deliveries);
  };
}
