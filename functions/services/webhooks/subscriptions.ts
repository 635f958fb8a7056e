import * as z from 'zod';
import { limitReached } from '../../../domain/limits.ts';
import type { Page } from '../../../domain/protocol/resources.ts';
import type { CreatedWebhook, NewWebhook, Webhook } from '../../../domain/protocol/room/webhooks.ts';
import {
  createdWebhookSchema,
  failureSchema,
  WEBHOOK_TYPES,
  webhookSchema,
} from '../../../domain/protocol/room/webhooks.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { refuse } from '../../../domain/refusal.ts';
import { isCurrent } from '../../ports/keys.ts';
import type { Item, Store } from '../../ports/store.ts';
import type { Order } from '../acts.ts';
import { actWrite } from '../acts.ts';
import { sameAnswer, transactOnce } from '../log/receipts.ts';
import { replacing } from '../log/transact.ts';
import type { Room } from '../room.ts';
import { newId } from '../room.ts';

const WEBHOOKS = 'webhooks';
/** The stream reads them all for each batch that has news. */
const MAX_WEBHOOKS = 20;
const FAILURES_SHOWN = 20;
const LOCK_KEY = { pk: 'webhooks-lock', sk: 'lock' };

const UNKNOWN_WEBHOOK = refuse('unknown-webhook', 'There is no such webhook.');

const subscriptionSchema = z.object({
  id: z.string(),
  url: z.string(),
  types: z.array(z.enum(WEBHOOK_TYPES)).nullable(),
  createdAt: z.int(),
  secret: z.string(),
});

export type Subscription = z.infer<typeof subscriptionSchema>;

export const failuresOf = (webhookId: string) => `webhook-failures#${webhookId}`;

const subscriptionIn = ({ webhook }: Item) => subscriptionSchema.parse(JSON.parse(String(webhook)));

export async function readSubscriptions(store: Store): Promise<Subscription[]> {
  return (await store.query({ pk: WEBHOOKS, limit: MAX_WEBHOOKS })).map(subscriptionIn);
}

export async function findSubscription(store: Store, id: string): Promise<Subscription | undefined> {
  const item = await store.get({ pk: WEBHOOKS, sk: id });
  return item && subscriptionIn(item);
}

function checkUrl(text: string, allowsLoopback: boolean): Refusal | undefined {
  const { protocol, hostname, username, password } = new URL(text);
  const isLoopback = /^(?:127(?:\.\d+){3}|localhost|\[::1\])$/.test(hostname);
  const fault = (expected: string) => refuse('invalid-field', `url: expected ${expected}.`, { field: 'url' });
  if (username || password) return fault('no user name or password, since the signature says who calls');
  if (protocol === 'https:' || (protocol === 'http:' && isLoopback && allowsLoopback)) return undefined;
  return fault(allowsLoopback ? 'an https address, or one on loopback' : 'an https address');
}

export function addWebhook(
  room: Room,
  order: Order,
  { url, types }: NewWebhook,
  allowsLoopback: boolean,
): Promise<CreatedWebhook | Refusal> {
  return transactOnce(room, order.receipt, sameAnswer<CreatedWebhook>(createdWebhookSchema), async () => {
    const refusal = checkUrl(url, allowsLoopback);
    if (refusal) return refusal;
    const lock = await room.store.get(LOCK_KEY);
    if ((await readSubscriptions(room.store)).length >= MAX_WEBHOOKS)
      return limitReached(MAX_WEBHOOKS, 'webhooks');

    const id = newId(room);
    const secret = `whsec_${Buffer.from(room.randomHex(32), 'hex').toString('base64')}`;
    const webhook = JSON.stringify({ id, url, types: types ?? null, createdAt: room.now(), secret });
    const writes = [
      { put: { pk: WEBHOOKS, sk: id, webhook } },
      replacing(Number(lock?.version ?? 0), LOCK_KEY),
      actWrite(room, order, { act: 'addWebhook', subject: id }),
    ];
    return { writes, result: { id, secret } };
  });
}

/** What is still queued for it is dropped when its time comes. */
export function removeWebhook(room: Room, order: Order, id: string): Promise<Webhook | Refusal> {
  return transactOnce(room, order.receipt, sameAnswer<Webhook>(webhookSchema), async () => {
    const subscription = await findSubscription(room.store, id);
    if (!subscription) return UNKNOWN_WEBHOOK;
    const writes = [
      { delete: { pk: WEBHOOKS, sk: id } },
      actWrite(room, order, { act: 'removeWebhook', subject: id }),
    ];
    return { writes, result: await viewOf(room, subscription) };
  });
}

export async function listWebhooks(room: Room): Promise<Page<Webhook>> {
  const subscriptions = await readSubscriptions(room.store);
  return { items: await Promise.all(subscriptions.map((each) => viewOf(room, each))), next: null };
}

async function viewOf(room: Room, { id, url, types, createdAt }: Subscription): Promise<Webhook> {
  const items = await room.store.query({ pk: failuresOf(id), descending: true, limit: FAILURES_SHOWN });
  const failures = items
    .filter((item) => isCurrent(item, room.now()))
    .map(({ failure }) => failureSchema.parse(JSON.parse(String(failure))));
  return { id, url, types, createdAt, failures };
}
