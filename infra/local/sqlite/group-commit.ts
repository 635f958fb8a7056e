import { type FailedCondition, type Write, WriteConflict } from '../../../functions/ports/store.ts';
import type { Rows } from './rows.ts';

interface Request {
  readonly writes: readonly Write[];
  resolve(): void;
  reject(error: unknown): void;
}

/**
 * Gathers the writes of one turn of the event loop into one call of `commit`, so that they share an fsync.
 * A failed condition rejects only its own request; a failed commit rejects them all.
 */
export function groupCommit(rows: Rows, commit: <T>(work: () => T) => T) {
  const waiting: Request[] = [];

  function flush(): void {
    const group = waiting.splice(0);
    if (group.length === 0) return;
    try {
      const outcomes = commit(() =>
        group.map((request) => ({ request, failed: apply(rows, request.writes) })),
      );
      for (const { request, failed } of outcomes) {
        if (failed.length === 0) request.resolve();
        else request.reject(new WriteConflict(failed));
      }
    } catch (error) {
      for (const request of group) request.reject(error);
    }
  }

  function write(writes: readonly Write[]): Promise<void> {
    return new Promise((resolve, reject) => {
      if (waiting.push({ writes, resolve, reject }) === 1) setImmediate(flush);
    });
  }

  return { write, flush };
}

/** Every condition is checked before anything is written, so a refused request needs no savepoint. */
function apply(rows: Rows, writes: readonly Write[]): FailedCondition[] {
  const failed = writes.flatMap((write, index) => {
    if (!('put' in write) || write.if === undefined) return [];
    const found = rows.find(write.put);
    const holds =
      write.if === 'absent'
        ? found === undefined
        : typeof found?.version === 'number' && found.version < write.if.versionBelow;
    return holds ? [] : [{ index, found }];
  });
  if (failed.length > 0) return failed;
  for (const write of writes) {
    if ('put' in write) rows.put(write.put);
    else rows.delete(write.delete);
  }
  return [];
}
