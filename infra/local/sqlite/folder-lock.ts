import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from '../setup-error.ts';
import { type Connection, connect, hasCode, reasonOf, UnusableDataFile } from './database.ts';

export class FolderInUse extends SetupError {
  override readonly name = 'FolderInUse';

  constructor(dir: string) {
    super(`Another Tapis server is using the data folder ${dir}.`);
  }
}

/** Two servers that start together can block each other for an instant; waiting lets one of them win. */
const WAIT_MS = 250;

/** The garbage collector would close a connection that nothing refers to, and the lock would go with it. */
const held = new Set<Connection>();

/**
 * Creates the folder if need be, and holds it until `release` or the end of the process, however that comes.
 * Nothing else in this process may open `server.lock`: POSIX drops a lock when any handle on its file closes.
 * @throws {FolderInUse}
 * @throws {UnusableDataFile}
 */
export function lockFolder(dir: string): { release(): void } {
  const db = acquire(dir);
  held.add(db);
  return {
    release() {
      if (!held.delete(db)) return;
      // The handle outlives `close` until it is collected, and the lock must not.
      db.exec('ROLLBACK');
      db.close();
    },
  };
}

function acquire(dir: string): Connection {
  let db: Connection | undefined;
  try {
    // The folder will hold hidden cards and the signing key.
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    db = connect(join(dir, 'server.lock'), 'rwc', WAIT_MS);
    db.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return db;
  } catch (error) {
    db?.close();
    if (hasCode(error, 'SQLITE_BUSY')) throw new FolderInUse(dir);
    throw new UnusableDataFile(`Cannot lock the data folder ${dir}: ${reasonOf(error)}.`, { cause: error });
  }
}
