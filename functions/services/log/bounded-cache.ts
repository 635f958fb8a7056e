import { lruCache } from './lru-cache.ts';

/** While the cache is full, one new key in this many is let in. */
const ADMITTED_ONE_IN = 16;

export interface BoundedCache<Value> {
  get(key: string): Value | undefined;
  /** A new key may be turned away. */
  set(key: string, value: Value): void;
}

/**
 * Busy tables come round in turn, so with one more of them than it holds, a plain LRU cache evicts each just
 * before it is wanted and hits nothing. This one keeps serving about as many as it holds.
 */
export function boundedCache<Value extends object>(max: number): BoundedCache<Value> {
  const cache = lruCache<Value>(max);
  let newcomers = 0;
  return {
    get: (key) => cache.get(key),
    set(key, value) {
      if (cache.size < max || cache.has(key) || ++newcomers % ADMITTED_ONE_IN === 0) cache.set(key, value);
    },
  };
}
