import { LRUCache } from 'lru-cache';

/** Grows as it fills. Given `max`, the library would set aside room for every entry during a cold start. */
export function lruCache<Value extends object | number>(max: number): LRUCache<string, Value> {
  return new LRUCache<string, Value>({ maxSize: max, sizeCalculation: () => 1 });
}
