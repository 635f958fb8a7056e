import type { AuditRules } from '../../../domain/audit/audit-rules.ts';
import { commitChecker, type Position } from '../../../domain/audit/check-commit.ts';
import type { StreamKind } from '../../../domain/log/stream-kind.ts';
import { idOfStream } from '../../../domain/log/stream-kind.ts';
import { type Store, StoreUnavailable } from '../../ports/store.ts';
import type { Cut } from './raw-commits.ts';
import { streamsOf } from './streams.ts';

/** Undefined when the log is damaged within the cut, where the audit will say how. */
async function positionAt(
  store: Store,
  kind: StreamKind,
  stream: string,
  upTo: number,
): Promise<Position<unknown> | undefined> {
  try {
    const { version, hash, state, tail } = await streamsOf(store, kind).load(idOfStream(stream), { upTo });
    return { version, hash, state, time: tail.at(-1)?.time ?? 0, checkpointAt: tail[0]?.version ?? 0 };
  } catch (error) {
    if (error instanceof StoreUnavailable) throw error;
    return undefined;
  }
}

/**
 * Whoever removed the end of a table's last hand would have all from its start on held back as in progress,
 * and its payouts taken for in flight. So what is held back is checked here, and only a version comes out.
 */
export async function damageIn(
  store: Store,
  rules: AuditRules,
  stream: string,
  cut: Cut,
): Promise<number | undefined> {
  const start = cut.withheld.length > 0 ? await positionAt(store, rules.kind, stream, cut.head) : undefined;
  if (!start) return undefined;
  let position = start;
  const checkCommit = commitChecker(rules);
  for (const commit of cut.withheld) {
    const checked = checkCommit(position, commit);
    if ('code' in checked) return position.version + 1;
    position = checked.after;
  }
  return undefined;
}
