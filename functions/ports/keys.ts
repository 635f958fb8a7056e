import type { Item } from './store.ts';

// What keys in the one DynamoDB table are made of. Each layout lives with the service that owns the item, and
// stored data depends on all of them, and on the number of shards.

/** Sorts after every id and number used in a key. */
export const KEY_END = '~';
const SHARDS = 8;

export function padded(number: number): string {
  return String(number).padStart(15, '0');
}

/** A number below 65,521 that an id fixes, and that spreads ids evenly. */
export function spreadOf(id: string): number {
  return [...id].reduce((hash, character) => (hash * 31 + character.charCodeAt(0)) % 65_521, 0);
}

/** The partition of a room-wide list that holds an id. The list is split so that no key is hot. */
export function shardOf(list: string, id: string): string {
  return `${list}#${spreadOf(id) % SHARDS}`;
}

export function shardsOf(list: string): string[] {
  return Array.from({ length: SHARDS }, (_, shard) => `${list}#${shard}`);
}

/** The least bound that leaves out this sort key. */
export function justAfter(sk: string): string {
  return `${sk}!`;
}

export function expiresAt(timeMs: number): number {
  return Math.ceil(timeMs / 1000);
}

/** The store deletes an expired item days late, so readers must pass over it. */
export function isCurrent(item: Item, nowMs: number): boolean {
  return typeof item.expiresAt !== 'number' || item.expiresAt > nowMs / 1000;
}
