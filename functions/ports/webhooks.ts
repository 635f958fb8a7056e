import * as z from 'zod';

/** One message for one webhook. Also the JSON body of its queue message. */
export const deliverySchema = z.object({
  webhookId: z.string(),
  /** The same for every try, and however often the stream repeats its commit. */
  id: z.string(),
  type: z.string(),
  body: z.string(),
  queuedAt: z.int(),
  /** How many have failed. */
  attempts: z.int(),
  dueAt: z.int(),
});

export type Delivery = Readonly<z.infer<typeof deliverySchema>>;

export interface WebhookQueue {
  /** Rejects unless all are kept. Each is handed over at its time, at most 15 minutes off, and at least once. */
  send(deliveries: readonly Delivery[]): Promise<void>;
}

/** Resolves to the receiver's status, and rejects if there is none. */
export type Post = (url: string, headers: Readonly<Record<string, string>>, body: string) => Promise<number>;

export const POST_TIMEOUT_MS = 5000;

export const systemPost: Post = async (url, headers, body) => {
  const signal = AbortSignal.timeout(POST_TIMEOUT_MS);
  const response = await fetch(url, { method: 'POST', headers, body, signal, redirect: 'manual' });
  await response.body?.cancel();
  return response.status;
};
