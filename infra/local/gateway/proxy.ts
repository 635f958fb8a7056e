import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import * as z from 'zod';

export interface ProxyOptions {
  /** Where players reach the room, path included, if that is not where it listens. */
  readonly publicUrl?: string | undefined;
  /** Only a proxy can reach the room, and it adds each caller's address to `X-Forwarded-For`. */
  readonly trustProxy?: boolean | undefined;
}

/** Without its final slash. */
export const publicUrlSchema = z
  .url({ protocol: /^https?$/, error: 'expected an address such as https://example.com/poker', abort: true })
  .transform((text) => new URL(text))
  .refine(
    (url) => !(url.search || url.hash || url.username || url.password),
    'expected no query, fragment or user name',
  )
  .refine(
    ({ pathname }) => !/^\/(?:v1|socket|assets)(?:\/|$)/.test(pathname),
    "expected a path that is not one of the room's own",
  )
  .transform(({ origin, pathname }) => `${origin}${pathname.replace(/\/+$/, '')}`);

export function prefixOf({ publicUrl }: ProxyOptions): string {
  return publicUrl === undefined ? '' : publicUrl.slice(new URL(publicUrl).origin.length);
}

/** A proxy may pass the public path on, or take it off. */
export function dropPrefix(request: IncomingMessage, prefix: string): void {
  if (request.url?.startsWith(`${prefix}/`)) request.url = request.url.slice(prefix.length);
}

/** The proxy's own entry is the last. Any before it are the caller's word. */
export function sourceIpOf(request: IncomingMessage, { trustProxy }: ProxyOptions): string {
  const forwarded =
    trustProxy && request.headersDistinct['x-forwarded-for']?.join().split(',').at(-1)?.trim();
  return (forwarded && isIP(forwarded) ? forwarded : request.socket.remoteAddress) ?? '';
}
