import assert from 'node:assert/strict';
import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { memoryTable } from '../simulation/memory-store.ts';

const MAX_BYTES = 2e9;

/** A `memoryTable` that keeps its commits in a file. The file has no name, so it goes when the process does. */
export function spooledTable() {
  const folder = mkdtempSync(join(tmpdir(), 'tapis-large-field-'));
  const file = openSync(join(folder, 'commits'), 'w+');
  rmSync(folder, { recursive: true });
  const table = memoryTable();
  let end = 0;

  function spooled(item) {
    const { pk, sk } = item;
    const length = writeSync(file, JSON.stringify(item), end);
    end += length;
    assert.ok(end < MAX_BYTES, 'the commits fit in 2 GB');
    return { pk, sk, at: end - length, length };
  }

  function whole(item) {
    if (!item?.length) return item;
    const bytes = Buffer.allocUnsafe(item.length);
    readSync(file, bytes, 0, item.length, item.at);
    return JSON.parse(bytes.toString());
  }

  return {
    get: (key) => whole(table.get(key)),
    query: (range) => table.query(range).map(whole),
    write(writes) {
      table.check(writes);
      for (const write of writes) table.apply(write.put?.body ? { put: spooled(write.put) } : write);
      table.puts.length = 0;
    },
    close: () => closeSync(file),
  };
}
