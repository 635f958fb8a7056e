import { resolve } from 'node:path';
import type { Connection } from './database.ts';
import { NewerDataFile, openDatabase, selectNumber } from './database.ts';
/** Into an empty file. One reading transaction sees one moment, and holds up no writer. */
export function copyDatabase(file: string, copy: string): void {
  const db = openDatabase(file, { readOnly: true });
  try {
    // A plain name that starts with "file:" would be taken for an address.
    db.prepare('VACUUM INTO ?').run([resolve(copy)]);
  } finally {
    db.close();
  }
}

/**
 * Whether a file is a data file with every page in order.
 * @throws {UnusableDataFile} if a later Tapis wrote it.
 */
export function isSoundDatabase(file: string): boolean {
  let db: Connection | undefined;
  try {
    db = openDatabase(file, { readOnly: true });
    return (
      selectNumber(db, "SELECT count(*) FROM pragma_integrity_check WHERE integrity_check != 'ok'") === 0
    );
  } catch (error) {
    if (error instanceof NewerDataFile) throw error;
    return false;
  } finally {
    db?.close();
  }
}
