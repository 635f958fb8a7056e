import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import type { RoomSettings } from '../../domain/room-settings.ts';
import type { Key, Store } from '../../functions/ports/store.ts';
import { BOTS_FILE, DATA_FILE, requireRoom, SETTINGS_FILE } from './room-data.ts';
import { SetupError } from './setup-error.ts';
import { copyDatabase, isSoundDatabase } from './sqlite/copy.ts';
import { reasonOf } from './sqlite/database.ts';
import { openSqliteStore } from './sqlite/store.ts';

// A backup is the data file, with the folder's other files as items in it.

const fileKey = (name: string): Key => ({ pk: 'room', sk: `file#${name}` });
/** It holds every hidden card and the signing key. */
const PRIVATE = 0o600;

/** A server leaves the settings that it runs with, wherever they came from, for a backup to find. */
export function keepSettings(store: Store, settings: RoomSettings): Promise<void> {
  return store.write([{ put: { ...fileKey(SETTINGS_FILE), text: JSON.stringify(settings, null, 2) } }]);
}

/** `make` writes a draft, which gets the file's name only once it is whole. */
async function writeWhole<Result>(file: string, make: (draft: string) => Promise<Result>): Promise<Result> {
  const draft = `${file}.${process.pid}.partial`;
  try {
    writeFileSync(draft, '', { mode: PRIVATE, flag: 'wx' });
    const result = await make(draft);
    renameSync(draft, file);
    return result;
  } catch (cause) {
    throw cause instanceof SetupError
      ? cause
      : new SetupError(`Cannot write ${file}: ${reasonOf(cause)}.`, { cause });
  } finally {
    for (const suffix of ['', '-wal', '-shm', '-journal'])
      rmSync(`${draft}${suffix}`, { force: true, recursive: true });
  }
}

async function withStore<Result>(file: string, work: (store: Store) => Promise<Result>): Promise<Result> {
  const store = openSqliteStore(file);
  return work(store).finally(store.close);
}

/** Copies a room as of one moment, while people play. Nothing that was deleted is in the copy. */
export async function backUp(dataDir: string, file: string): Promise<{ readonly hasSettings: boolean }> {
  requireRoom({ dataDir });
  if (existsSync(file)) throw new SetupError(`${file} already exists. Give the backup a new name.`);
  return writeWhole(file, (draft) => {
    copyDatabase(join(dataDir, DATA_FILE), draft);
    return withStore(draft, async (store) => {
      const bots = join(dataDir, BOTS_FILE);
      if (existsSync(bots))
        await store.write([{ put: { ...fileKey(BOTS_FILE), text: readFileSync(bots, 'utf8') } }]);
      return { hasSettings: (await store.get(fileKey(SETTINGS_FILE))) !== undefined };
    });
  });
}

export async function restore(file: string, dataDir: string): Promise<void> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new SetupError(`There is no backup at ${file}.`);
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  } catch (cause) {
    throw new SetupError(`Cannot make the folder ${dataDir}: ${reasonOf(cause)}.`, { cause });
  }
  if (readdirSync(dataDir).length > 0)
    throw new SetupError(`${dataDir} is not empty. Restore into a new folder, so that nothing is lost.`);

  await writeWhole(join(dataDir, DATA_FILE), async (draft) => {
    copyFileSync(file, draft);
    chmodSync(draft, PRIVATE);
    if (!isSoundDatabase(draft)) throw new SetupError(`${file} is not a whole Tapis backup.`);
    await withStore(draft, async (store) => {
      for (const name of [SETTINGS_FILE, BOTS_FILE]) {
        const item = await store.get(fileKey(name));
        if (item) writeFileSync(join(dataDir, name), String(item.text), { mode: PRIVATE });
      }
    });
  });
}
