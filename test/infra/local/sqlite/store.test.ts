import { copyFileSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { StoreUnavailable } from '../../../../functions/ports/store.ts';
import { openSqliteStore } from '../../../../infra/local/sqlite/store.ts';
import { scratchFolder } from '../../../support/scratch-folder.ts';
import { otherProcess } from './other-process.ts';

const scratchFile = () => join(scratchFolder(), 'a room?#%41.db');
const item = (sk, rest = {}) => ({ pk: 'p', sk, ...rest });
const sortKeys = async (store) => (await store.query({ pk: 'p' })).map(({ sk }) => sk);
const walBytes = (file) => statSync(`${file}-wal`).size;

function open(file, options) {
  const store = openSqliteStore(file, options);
  onTestFinished(() => store.close());
  return store;
}

function runSql(file, sql) {
  const db = new Database(file);
  db.exec(sql);
  db.close();
}

describe('writing', () => {
  test('a write is invisible until it is committed', async () => {
    const store = open(':memory:');
    const written = store.write([{ put: item('a') }]);
    expect(await sortKeys(store)).toEqual([]);
    await written;
    expect(await sortKeys(store)).toEqual(['a']);
  });

  test('writes in one turn share a commit', async () => {
    const file = scratchFile();
    const store = open(file);
    const before = walBytes(file);
    await store.write([{ put: item('alone') }]);
    const oneCommit = walBytes(file) - before;
    await Promise.all([...'abcdefghij'].map((sk) => store.write([{ put: item(sk) }])));
    expect(walBytes(file) - before).toBe(2 * oneCommit);
  });

  test('a refused write leaves the others in its group alone', async () => {
    const store = open(':memory:');
    const outcomes = await Promise.allSettled([
      store.write([{ put: item('a'), if: 'absent' }]),
      store.write([{ put: item('b') }, { put: item('a'), if: 'absent' }]),
      store.write([{ put: item('c') }]),
    ]);
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(await sortKeys(store)).toEqual(['a', 'c']);
  });

  test('another process reads the file while the server writes, and SIGKILL loses no answered write', async () => {
    const file = scratchFile();
    const server = otherProcess(`
      const store = openSqliteStore(${JSON.stringify(file)});
      for (let n = 0; ; n++) {
        await store.write([{ put: { pk: 'p', sk: 'left', n } }, { put: { pk: 'p', sk: 'right', n } }]);
        console.log(n);
      }`);
    await server.line();
    const reader = open(file, { readOnly: true });
    let answered = 0;
    while (answered < 20) {
      answered = Number(await server.line());
      const [left, right] = await reader.query({ pk: 'p' });
      expect(left.n).toBeGreaterThanOrEqual(answered);
      expect(right.n).toBe(left.n);
    }
    await server.kill();
    for (let line = await server.line(); line; line = await server.line()) answered = Number(line);
    expect((await open(file).get(item('right'))).n).toBeGreaterThanOrEqual(answered);
  });

  test('a disk that takes no more makes the store unavailable for that write alone', async () => {
    const file = scratchFile();
    const server = otherProcess(
      `const store = openSqliteStore(${JSON.stringify(file)});
      await store.write([{ put: { pk: 'p', sk: 'before' } }]);
      const big = [...'abcdefghij'].map((sk) => ({ put: { pk: 'p', sk, text: 'x'.repeat(400_000) } }));
      console.log(await store.write(big).catch((error) => error.name));
      await store.write([{ put: { pk: 'p', sk: 'later' } }]);
      console.log('written');`,
      { fileBlocks: 1000 },
    );
    expect([await server.line(), await server.line()]).toEqual(['StoreUnavailable', 'written']);
    await server.kill();
    expect(await sortKeys(open(file))).toEqual(['before', 'later']);
  });

  test('only items whose time has passed expire', async () => {
    const store = open(':memory:');
    const items = [item('past', { expiresAt: 99 }), item('future', { expiresAt: 101 }), item('lasting')];
    await store.write([...items, item('renewed', { expiresAt: 99 })].map((put) => ({ put })));
    await store.write([{ put: item('renewed') }]);
    store.deleteExpired(100_000);
    expect(await sortKeys(store)).toEqual(['future', 'lasting', 'renewed']);
  });
});

describe('the feed', () => {
  test('acknowledging writes nothing, and the next commit makes it last through a crash', async () => {
    const file = scratchFile();
    const store = open(file);
    const feed = store.changes();
    await store.write([{ put: item('a') }]);
    await feed.next();
    const before = walBytes(file);
    await feed.acknowledge();
    await new Promise(setImmediate);
    expect(walBytes(file)).toBe(before);
    await store.write([{ put: item('b') }]);
    const unaware = open(file, { readOnly: true });
    expect((await unaware.changes().next()).map((change) => change.item)).toEqual([item('b')]);
  });

  test('a put that follows the deletion of the newest item is not missed', async () => {
    const store = open(':memory:');
    const feed = store.changes();
    await store.write([{ put: item('a') }]);
    await feed.next();
    await store.write([{ delete: item('a') }]);
    await store.write([{ put: item('b') }]);
    expect((await feed.next()).map((change) => change.item)).toEqual([item('b')]);
  });
});

describe('opening and closing', () => {
  test('closing finishes the writes in hand and leaves everything in the one file', async () => {
    const file = scratchFile();
    const store = open(file);
    const written = store.write([{ put: item('a') }]);
    await store.close();
    await written;
    copyFileSync(file, `${file}.copy`);
    expect(await sortKeys(open(`${file}.copy`, { readOnly: true }))).toEqual(['a']);
  });

  test('a closed store is unavailable', async () => {
    const store = open(':memory:');
    await store.close();
    await expect(store.get(item('a'))).rejects.toThrow(StoreUnavailable);
    await expect(store.write([{ put: item('a') }])).rejects.toThrow(StoreUnavailable);
  });

  test('a read-only store neither creates a file nor writes to one', async () => {
    const file = scratchFile();
    expect(() => open(file, { readOnly: true })).toThrow(`There is no data file at ${file}.`);
    expect(existsSync(file)).toBe(false);
    open(file);
    await expect(open(file, { readOnly: true }).write([{ put: item('a') }])).rejects.toThrow(/readonly/);
  });

  test.each([
    ['a text file', (file) => writeFileSync(file, 'a shopping list\n'.repeat(100))],
    ["another program's database", (file) => runSql(file, 'CREATE TABLE items (name)')],
  ])('%s is refused and left as it was', (_, create) => {
    const file = scratchFile();
    create(file);
    const before = readFileSync(file);
    expect(() => open(file)).toThrow(`${file} is not a Tapis data file.`);
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  test('a file from a newer Tapis is refused', async () => {
    const file = scratchFile();
    await open(file).close();
    runSql(file, 'PRAGMA user_version = 2');
    expect(() => open(file)).toThrow(/written by a newer Tapis/);
  });

  test('a missing folder is named as the cause', () => {
    expect(() => open(join(scratchFolder(), 'missing', 'room.db'))).toThrow(/check that its folder exists/);
  });

  test('a damaged item is reported without its contents', async () => {
    const file = scratchFile();
    const store = open(file);
    await store.write([{ put: item('a') }]);
    runSql(file, "UPDATE items SET json = 'AsKd'");
    await expect(store.get(item('a'))).rejects.toThrow('SQLite failed: a stored item is damaged.');
  });
});
