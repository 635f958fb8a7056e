import { canMatch, checkWrites } from '../../functions/aws/dynamo-limits.ts';
import { WriteConflict } from '../../functions/ports/store.ts';

const FEED_BATCH = 100;

export const keyOf = (write) => write.put ?? write.delete;

/** Text whose order in JavaScript is that of its UTF-8 bytes. */
function bytesOf(text) {
  return Buffer.byteLength(text) === text.length ? text : Buffer.from(text).toString('latin1');
}

/** How many rows sort before these bytes. */
function rank(rows, bytes) {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (rows[middle].bytes < bytes) low = middle + 1;
    else high = middle;
  }
  return low;
}

function holds(condition, found) {
  if (condition === undefined) return true;
  if (condition === 'absent') return found === undefined;
  return typeof found?.version === 'number' && found.version < condition.versionBelow;
}

/** The data, with a write's two steps apart, so that a transaction can be applied an item at a time. */
export function memoryTable() {
  const partitions = new Map();

  const table = {
    puts: [],
    acknowledged: 0,

    get({ pk, sk }) {
      const rows = partitions.get(pk) ?? [];
      const item = rows[rank(rows, bytesOf(sk))]?.item;
      return item?.sk === sk ? item : undefined;
    },

    query(range) {
      if (!canMatch(range)) return [];
      const { pk, from = '', to, descending, limit = Number.POSITIVE_INFINITY } = range;
      const rows = partitions.get(pk) ?? [];
      const first = rank(rows, bytesOf(from));
      const end = to === undefined ? rows.length : rank(rows, `${bytesOf(to)}\0`);
      const found = descending
        ? rows.slice(Math.max(first, end - limit), end).reverse()
        : rows.slice(first, Math.min(end, first + limit));
      return found.map(({ item }) => item);
    },

    all: () => [...partitions.values()].flat().map(({ item }) => item),

    check(writes) {
      checkWrites(writes);
      const failed = writes
        .map((write, index) => ({ index, found: table.get(keyOf(write)) }))
        .filter(({ index, found }) => !holds(writes[index].if, found));
      if (failed.length > 0) throw new WriteConflict(failed);
    },

    apply(write) {
      const { pk, sk } = keyOf(write);
      const rows = partitions.get(pk) ?? [];
      const bytes = bytesOf(sk);
      const place = rank(rows, bytes);
      const added = write.put ? [{ bytes, item: write.put }] : [];
      rows.splice(place, rows[place]?.bytes === bytes ? 1 : 0, ...added);
      partitions.set(pk, rows);
      if (write.put) table.puts.push(write.put);
    },
  };
  return table;
}

/** The `Store` port on a table, with no delay and no fault. */
export function openMemoryStore(table) {
  let isClosed = false;
  let wake = () => {};
  const close = () => {
    isClosed = true;
    wake();
  };

  return {
    get: async (key) => table.get(key),
    query: async (range) => table.query(range),
    async write(writes) {
      table.check(writes);
      for (const write of writes) table.apply(write);
      wake();
    },
    changes() {
      let position = table.acknowledged;
      return {
        async next() {
          while (!isClosed && position === table.puts.length) {
            await new Promise<void>((resolve) => {
              wake = resolve;
            });
          }
          const batch = isClosed ? [] : table.puts.slice(position, position + FEED_BATCH);
          return batch.map((item) => ({ sequence: String(++position), item }));
        },
        async acknowledge() {
          table.acknowledged = position;
        },
        close,
      };
    },
    close: async () => close(),
  };
}
