import { Webhook as Signer } from 'standardwebhooks';
import * as z from 'zod';
import { expiresAt } from '../../ports/keys.ts';
import type { Ports } from '../../ports/ports.ts';
import type { Delivery, Post, WebhookQueue } from '../../ports/webhooks.ts';
import type { Subscription } from './subscriptions.ts';
import { failuresOf, findSubscription } from './subscriptions.ts';

const TRIED_FOR_MS = 24 * 60 * 60 * 1000;
/** The queue's longest delay. */
const MAX_BACKOFF_MS = 15 * 60 * 1000;
const FAILURE_KEPT_MS = 7 * TRIED_FOR_MS;

export interface Courier extends Pick<Ports, 'store' | 'now'> {
  readonly queue: WebhookQueue;
  readonly post: Post;
}

/** `failing` is a message whose retries have reached their longest wait, after about a quarter of an hour. */
export async function deliver(
  courier: Courier,
  delivery: Delivery,
): Promise<'done' | 'retrying' | 'failing'> {
  const { store, now, queue } = courier;
  const { webhookId, id, type, queuedAt } = delivery;
  const subscription = await findSubscription(store, webhookId);
  if (!subscription) return 'done';

  const key = { pk: failuresOf(webhookId), sk: id };
  const error = await attempt(courier, subscription, delivery);
  if (error === undefined) {
    if (delivery.attempts > 0) await store.write([{ delete: key }]);
    return 'done';
  }

  const [attempts, triedAt] = [delivery.attempts + 1, now()];
  const backoffMs = Math.min(MAX_BACKOFF_MS, 1000 * 2 ** delivery.attempts);
  const retryAt = triedAt < queuedAt + TRIED_FOR_MS ? triedAt + backoffMs : null;
  const failure = JSON.stringify({ id, type, attempts, triedAt, error, retryAt });
  await store.write([{ put: { ...key, failure, expiresAt: expiresAt(triedAt + FAILURE_KEPT_MS) } }]);
  if (retryAt !== null) await queue.send([{ ...delivery, attempts, dueAt: retryAt }]);
  return backoffMs < MAX_BACKOFF_MS && retryAt !== null ? 'retrying' : 'failing';
}

/** Returns what went wrong, if anything did. A redirect is a failure. */
async function attempt(
  { post, now }: Courier,
  { url, secret }: Subscription,
  { id, body }: Delivery,
): Promise<string | undefined> {
  const seconds = Math.floor(now() / 1000);
  const headers = {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': String(seconds),
    'webhook-signature': new Signer(secret).sign(id, new Date(seconds * 1000), body),
  };
  try {
    const status = await post(url, headers, body);
    return status >= 200 && status < 300 ? undefined : `HTTP ${status}`;
  } catch (error) {
    return causeSchema.safeParse(error).data ?? 'No answer';
  }
}

/** Such as ECONNREFUSED or CERT_HAS_EXPIRED. */
const causeSchema = z.object({ cause: z.object({ code: z.string() }) }).transform(({ cause }) => cause.code);
