import { LRUCache } from 'lru-cache';
import { type Change, type Item, isItem, type Key, type Range } from '../../../functions/ports/store.ts';
import { type Connection, selectNumber } from './database.ts';
import { lastKeys } from './last-keys.ts';

/** Sorts after every storable key, which has at most 1,024 bytes. */
const LAST_KEY = '\u{10ffff}'.repeat(257);
const NO_LIMIT = -1;
const CACHED_PARTITIONS = { maxSize: 150_000, sizeCalculation: (items: Item[]) => items.length + 1 };

export type Rows = ReturnType<typeof prepareRows>;

/** The store's SQL. Text compares as UTF-8 bytes in SQLite, as it does in DynamoDB. */
export function prepareRows(db: Connection, { readOnly }: { readonly readOnly: boolean }) {
  // libsql's iterator costs more than a small query, so SQLite joins the rows into one JSON list.
  // An aggregate sees its rows in no promised order unless it is given one itself.
  const select = (where: string, order: string, each = 'json') =>
    db
      .prepare(
        `SELECT group_concat(${each} ORDER BY ${order}) FROM (SELECT sequence, sk, json FROM items WHERE ${where} ORDER BY ${order} LIMIT ?)`,
      )
      .raw();
  const byKey = db.prepare('SELECT json FROM items WHERE pk = ? AND sk = ?').raw();
  const ascending = select('pk = ? AND sk BETWEEN ? AND ?', 'sk');
  const descending = select('pk = ? AND sk BETWEEN ? AND ?', 'sk DESC');
  const after = select('sequence > ?', 'sequence', `'[' || sequence || ',' || json || ']'`);
  const put = db.prepare('INSERT OR REPLACE INTO items (pk, sk, expires_at, json) VALUES (?, ?, ?, ?)');
  const remove = db.prepare('DELETE FROM items WHERE pk = ? AND sk = ?');
  const removeExpired = db.prepare('DELETE FROM items WHERE expires_at < ?');
  const savePosition = db.prepare('UPDATE feed SET position = ?');

  // Every action reads all of a table's watchers, who seldom change. Only a file's one writer can know when.
  const partitions = readOnly ? undefined : new LRUCache<string, Item[]>(CACHED_PARTITIONS);
  const ends = readOnly ? undefined : lastKeys(db);

  function query({
    pk,
    from = '',
    to = LAST_KEY,
    limit = NO_LIMIT,
    descending: isDescending,
  }: Range): Item[] {
    return listIn((isDescending ? descending : ascending).get([pk, from, to, limit]), itemOf);
  }

  return {
    get: ({ pk, sk }: Key): Item | undefined => listIn(byKey.get([pk, sk]), itemOf)[0],
    /** For a condition. Most are on a stream's next commit, which is known not to exist. */
    find(key: Key): Item | undefined {
      return ends?.endsBefore(key.pk, key.sk) ? undefined : this.get(key);
    },
    query(range: Range): Item[] {
      if (range.from && ends?.endsBefore(range.pk, range.from)) return [];
      const isWhole = Object.keys(range).length === 1;
      if (!partitions || !isWhole) return query(range);
      const items = partitions.get(range.pk) ?? query(range);
      partitions.set(range.pk, items);
      return items.slice();
    },
    changesAfter: (position: number, limit: number): Change[] =>
      listIn(after.get([position, limit]), changeOf),
    put(item: Item): void {
      const expiresAt = typeof item.expiresAt === 'number' ? item.expiresAt : null;
      partitions?.delete(item.pk);
      ends?.extendTo(item);
      put.run([item.pk, item.sk, expiresAt, JSON.stringify(item)]);
    },
    delete({ pk, sk }: Key): void {
      partitions?.delete(pk);
      remove.run([pk, sk]);
    },
    deleteExpired(nowSeconds: number): void {
      if (removeExpired.run(nowSeconds).changes > 0) partitions?.clear();
    },
    feedPosition: (): number => selectNumber(db, 'SELECT position FROM feed'),
    saveFeedPosition: (position: number): void => void savePosition.run(position),
  };
}

function itemOf(value: unknown): Item {
  if (isItem(value)) return value;
  throw new TypeError('not an item');
}

function changeOf(pair: unknown): Change {
  const [sequence, item]: unknown[] = Array.isArray(pair) ? pair : [];
  return { sequence: String(sequence), item: itemOf(item) };
}

function listIn<T>(row: unknown, parse: (value: unknown) => T): T[] {
  try {
    const values: unknown[] = JSON.parse(`[${(Array.isArray(row) && row[0]) || ''}]`);
    return values.map(parse);
  } catch {
    // JSON.parse quotes the text that it rejects, which may hold cards.
    throw new TypeError('a stored item is damaged');
  }
}
