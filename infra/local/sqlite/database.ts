import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import Database from 'libsql';
import { StoreUnavailable } from '../../../functions/ports/store.ts';
import { SetupError } from '../setup-error.ts';

export type Connection = Database.Database;

/** The file cannot serve as a store. The message is one line, fit to show to the operator. */
export class UnusableDataFile extends SetupError {
  override readonly name = 'UnusableDataFile';
}

export class NewerDataFile extends UnusableDataFile {}

/** "TAPS" in ASCII. */
const APPLICATION_ID = 0x54415053;
const SCHEMA_VERSION = 1;
const BUSY_TIMEOUT_MS = 2000;

/*
 * fullfsync matters on macOS alone, where a plain fsync stops at the drive's cache. A checkpoint stalls every table
 * while it writes an index page for each, and by default would come twice a second in a busy room. This waits for 40 MB.
 */
export const WRITER_PRAGMAS =
  'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA wal_autocheckpoint = 10000';

/*
 * A put replaces the row and takes a sequence that was never used before, so `items` is its own change feed.
 * `json` holds the whole item, keys included: libsql cuts text short at a NUL when it reads, and JSON has none.
 */
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS items (
    sequence INTEGER PRIMARY KEY AUTOINCREMENT,
    pk TEXT NOT NULL,
    sk TEXT NOT NULL,
    expires_at REAL,
    json TEXT NOT NULL,
    UNIQUE (pk, sk)
  ) STRICT;
  CREATE INDEX IF NOT EXISTS items_by_expiry ON items (expires_at) WHERE expires_at IS NOT NULL;
  CREATE TABLE IF NOT EXISTS feed (id INTEGER PRIMARY KEY CHECK (id = 1), position INTEGER NOT NULL) STRICT;
  INSERT OR IGNORE INTO feed VALUES (1, 0);
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${SCHEMA_VERSION};
`;

/**
 * When a connection is the last owner of its handle, libsql closes that handle twice, and the second close reads
 * freed memory. A statement that outlives the connection closes it once.
 */
const keepers = new WeakMap<Connection, unknown>();

/** libsql ignores its `readonly` option and takes some paths for URLs, so files are opened by URI. */
export function connect(file: string, mode: 'ro' | 'rwc', busyTimeoutMs: number): Connection {
  const location = file === ':memory:' ? file : `${pathToFileURL(file).href}?mode=${mode}`;
  const db = new Database(location, { timeout: busyTimeoutMs });
  keepers.set(db, db.prepare('SELECT 1'));
  return db;
}

/** @throws {UnusableDataFile} */
export function openDatabase(file: string, { readOnly }: { readOnly: boolean }): Connection {
  if (readOnly && !existsSync(file)) throw new UnusableDataFile(`There is no data file at ${file}.`);
  let db: Connection | undefined;
  try {
    db = connect(file, readOnly ? 'ro' : 'rwc', BUSY_TIMEOUT_MS);
    const blank = !readOnly && isBlank(db);
    if (!blank) checkFormat(db, file);
    if (!readOnly) db.exec(WRITER_PRAGMAS);
    if (blank) db.exec(`BEGIN IMMEDIATE; ${SCHEMA} COMMIT`);
    return db;
  } catch (error) {
    db?.close();
    throw explainOpening(file, error);
  }
}

/** Runs `work` as one transaction. Nothing can interleave with it, so no reader sees it half done. */
export function transact<T>(db: Connection, work: () => T): T {
  db.exec('BEGIN IMMEDIATE');
  try {
    const result = work();
    db.exec('COMMIT');
    return result;
  } finally {
    // After some failures, a full disk among them, SQLite has already rolled back.
    if (db.inTransaction) db.exec('ROLLBACK');
  }
}

/** Reports any failure of `work` in the port's terms. */
export function attempt<T>(db: Connection, work: () => T): T {
  // Prepared statements keep working after libsql's close().
  if (!db.open) throw new StoreUnavailable('The store is closed.');
  try {
    return work();
  } catch (error) {
    throw new StoreUnavailable(`SQLite failed: ${reasonOf(error)}.`, { cause: error });
  }
}

export function selectNumber(db: Connection, sql: string): number {
  const row = db.prepare(sql).raw().get();
  if (Array.isArray(row) && typeof row[0] === 'number') return row[0];
  throw new TypeError(`"${sql}" gave no number`);
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof Database.SqliteError && error.code === code;
}

export function reasonOf(error: unknown): string {
  const reason = error instanceof Error ? error.message : String(error);
  return reason.startsWith('ConnectionFailed') ? 'check that its folder exists and is writable' : reason;
}

function isBlank(db: Connection): boolean {
  return ['SELECT count(*) FROM sqlite_schema', 'PRAGMA application_id', 'PRAGMA user_version'].every(
    (sql) => selectNumber(db, sql) === 0,
  );
}

function checkFormat(db: Connection, file: string): void {
  if (selectNumber(db, 'PRAGMA application_id') !== APPLICATION_ID) throw foreignFile(file);
  const version = selectNumber(db, 'PRAGMA user_version');
  if (version > SCHEMA_VERSION) {
    throw new NewerDataFile(
      `${file} was written by a newer Tapis (schema ${version}; this one reads ${SCHEMA_VERSION}). Upgrade Tapis.`,
    );
  }
}

function explainOpening(file: string, error: unknown): UnusableDataFile {
  if (error instanceof UnusableDataFile) return error;
  if (hasCode(error, 'SQLITE_NOTADB')) return foreignFile(file);
  return new UnusableDataFile(`Cannot open ${file}: ${reasonOf(error)}.`, { cause: error });
}

function foreignFile(file: string): UnusableDataFile {
  return new UnusableDataFile(`${file} is not a Tapis data file.`);
}
