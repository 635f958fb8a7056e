import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FolderInUse, lockFolder } from '../../../../infra/local/sqlite/folder-lock.ts';
import { UnusableDataFile } from '../../../../infra/local/sqlite/store.ts';
import { scratchFolder } from '../../../support/scratch-folder.ts';
import { otherProcess } from './other-process.ts';

test('a folder is refused to a second server in the same process until it is released', () => {
  const dir = join(scratchFolder(), 'not', 'made yet');
  const lock = lockFolder(dir);
  expect(() => lockFolder(dir)).toThrow(`Another Tapis server is using the data folder ${dir}.`);
  lock.release();
  lockFolder(dir).release();
});

test("releasing twice does not free the next server's lock", () => {
  const dir = scratchFolder();
  const first = lockFolder(dir);
  first.release();
  const second = lockFolder(dir);
  first.release();
  expect(() => lockFolder(dir)).toThrow(FolderInUse);
  second.release();
});

test('another process holds the folder, through a refused attempt and a collection, until it is killed', async () => {
  const dir = scratchFolder();
  const server = otherProcess(`
    lockFolder(${JSON.stringify(dir)});
    try { lockFolder(${JSON.stringify(dir)}); } catch {}
    setTimeout(() => { gc(); setTimeout(() => console.log('locked'), 20); });`);
  expect(await server.line()).toBe('locked');
  expect(() => lockFolder(dir)).toThrow(FolderInUse);
  await server.kill();
  lockFolder(dir).release();
});

test('a path that cannot be a folder is not reported as in use', () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  expect(() => lockFolder(file)).toThrow(UnusableDataFile);
});
