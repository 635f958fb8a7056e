import { lruCache } from './log/lru-cache.ts';

/** Bounds the memory. Someone who is forgotten starts again with a full allowance. */
const REMEMBERED = 20_000;

export interface RateLimiter {
  /** False, and nothing is spent, when the allowance is used up. */
  take(key: string): boolean;
  giveBack(key: string): void;
}

/** A token bucket for each key, in this process's memory, so that counting costs no store request. */
function rateLimiter(
  now: () => number,
  { perSecond, burst }: { readonly perSecond: number; readonly burst: number },
): RateLimiter {
  const buckets = lruCache<{ left: number; at: number }>(REMEMBERED);
  return {
    take(key) {
      const at = now();
      const bucket = buckets.get(key) ?? { left: burst, at };
      const left = Math.min(burst, bucket.left + (Math.max(0, at - bucket.at) * perSecond) / 1000);
      buckets.set(key, { left: left >= 1 ? left - 1 : left, at });
      return left >= 1;
    },
    giveBack(key) {
      const bucket = buckets.get(key);
      if (bucket) bucket.left++;
    },
  };
}

/** Two seconds' worth may come at once. */
export function perSecond(now: () => number, count: number): RateLimiter {
  return rateLimiter(now, { perSecond: count, burst: 2 * count });
}

export function perMinute(now: () => number, count: number): RateLimiter {
  return rateLimiter(now, { perSecond: count / 60, burst: count });
}
