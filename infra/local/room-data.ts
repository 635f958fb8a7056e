import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ChangeFeed, Store } from '../../functions/ports/store.ts';
import { SetupError } from './setup-error.ts';
import { lockFolder } from './sqlite/folder-lock.ts';
import { openSqliteStore } from './sqlite/store.ts';

export const DATA_FILE = 'tapis.db';
/** The house bots' tokens. */
export const BOTS_FILE = 'bots.json';
/** A restore writes it, and `tapis serve` reads it unless it is given another. */
export const SETTINGS_FILE = 'settings.json';

export interface DataPlace {
  readonly dataDir: string;
  /** A DynamoDB Local on this machine, to use in place of the folder's SQLite file. */
  readonly dynamodbUrl?: string | undefined;
}

export interface RoomData extends Store {
  changes(): ChangeFeed;
  deleteExpired?(nowMs: number): void;
  close(): Promise<void>;
}

/** The AWS SDK is loaded only when it is asked for, and without its notice about Node 20's end of support. */
async function openDynamo(url: string): Promise<RoomData> {
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  return (await import('./dynamodb/store.ts')).openDynamoLocal(url);
}

/** Holds the folder against other servers until it is closed. */
export async function openToServe({ dataDir, dynamodbUrl }: DataPlace): Promise<RoomData> {
  if (dynamodbUrl !== undefined) return openDynamo(dynamodbUrl);
  const lock = lockFolder(dataDir);
  try {
    const store = openSqliteStore(join(dataDir, DATA_FILE));
    return { ...store, close: () => store.close().finally(lock.release) };
  } catch (error) {
    lock.release();
    throw error;
  }
}

/** Safe while a server is running on the same data. */
export async function openToRead({ dataDir, dynamodbUrl }: DataPlace): Promise<RoomData> {
  if (dynamodbUrl !== undefined) return openDynamo(dynamodbUrl);
  requireRoom({ dataDir });
  return openSqliteStore(join(dataDir, DATA_FILE), { readOnly: true });
}

/** Only `tapis serve` makes a room, so a mistyped folder is never taken for an empty one. */
export function requireRoom({ dataDir, dynamodbUrl }: DataPlace): void {
  if (dynamodbUrl !== undefined || existsSync(join(dataDir, DATA_FILE))) return;
  throw new SetupError(`There is no room in ${dataDir}. Run "tapis serve" there first.`);
}
