import { z } from 'zod';
import type { ClientOptions } from '../../sdk/options.ts';

/** Somebody is waiting for each request, and must soon hear that it has failed. */
export const REQUESTS: ClientOptions = { retryForMs: 3000, replyTimeoutMs: 6000 };

const configSchema = z.object({ apiUrl: z.url().optional() });

export async function apiUrl(): Promise<string> {
  const config = await fetch('config.json')
    .then((response) => response.json())
    .catch(() => ({}));
  return configSchema.safeParse(config).data?.apiUrl ?? location.origin;
}
