import { LRUCache } from 'lru-cache';
import type { Key } from '../../../functions/ports/store.ts';
import type { Connection } from './database.ts';

const CACHED_PARTITIONS = 50_000;

/**
 * Where each partition ends, for a file's one writer. Every action asks for commits after its cached head, and
 * there are none. A deletion or a rollback leaves a bound too high, which costs only the query.
 */
export function lastKeys(db: Connection) {
  const selectLast = db.prepare('SELECT hex(max(sk)) FROM items WHERE pk = ?').raw();
  // As bytes, because JavaScript orders strings otherwise than SQLite and DynamoDB do.
  const bounds = new LRUCache<string, Buffer>({
    max: CACHED_PARTITIONS,
    memoMethod(pk) {
      const row = selectLast.get([pk]);
      return Buffer.from(Array.isArray(row) ? row[0] : '', 'hex');
    },
  });
  return {
    endsBefore: (pk: string, sk: string): boolean => bounds.memo(pk).compare(Buffer.from(sk)) < 0,
    extendTo({ pk, sk }: Key): void {
      if (bounds.peek(pk)?.compare(Buffer.from(sk)) === -1) bounds.set(pk, Buffer.from(sk));
    },
  };
}
