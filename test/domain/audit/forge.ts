import { rulesFor } from '../../../domain/audit/audit-rules.ts';
import { hashText } from '../../../domain/fairness/hash.ts';
import { AUDITED_KINDS } from '../../../domain/kinds.ts';
import { checkpointText } from '../../../domain/log/commit.ts';
import { listStreams } from '../../../functions/services/log/directory.ts';
import { commitKey, commitRange, directoryKey } from '../../../functions/services/log/keys.ts';
import { openSqliteStore } from '../../../infra/local/sqlite/store.ts';
import { auditStore } from './busy-room.ts';

/** Every stream's stored items by name, each with its body parsed as `commit`, ready to be tampered with. */
export async function copyOf(store) {
  const streams = {};
  for (const stream of await listStreams(store, undefined, 1000)) {
    const items = await store.query(commitRange(stream, 1));
    streams[stream] = items.map(({ body, ...item }) => ({ ...item, commit: JSON.parse(body) }));
  }
  return streams;
}

/**
 * Covers the tracks: hashes, checkpoints and deadlines are all worked out again from the forged events. The entry to
 * `redecide` first gets the events that the rules give for its forged command.
 */
export function reseal(entries, { renumber = false, redecide = undefined } = {}) {
  const { kind, judge } = rulesFor(AUDITED_KINDS, entries[0].pk);
  let [state, previous, checkpointAt] = [null, null, 0];
  for (const [index, entry] of entries.entries()) {
    const version = renumber ? index + 1 : entry.commit.version;
    Object.assign(entry.commit, { previous, version });
    if (entry === redecide) entry.commit.events = judge().decide(state, entry.commit, {});
    previous = hashText(JSON.stringify(entry.commit));
    state = entry.commit.events.reduce(kind.evolve, state);
    if (entry.checkpoint) [entry.checkpoint, checkpointAt] = [checkpointText(kind, state), version];
    Object.assign(entry, commitKey(entry.pk, version), { checkpointAt, dueAt: kind.dueAt?.(state) });
  }
}

/** Audits a store that holds these streams, as it would any other. */
export async function auditCopy(streams, { unlisted = undefined, ...options } = {}) {
  const store = openSqliteStore(':memory:');
  const items = Object.entries(streams).flatMap(([stream, entries]) => [
    ...(stream === unlisted ? [] : [directoryKey(stream)]),
    ...entries.map(({ commit, ...item }) => ({ body: JSON.stringify(commit), ...item })),
  ]);
  await Promise.all(items.map((item) => store.write([{ put: JSON.parse(JSON.stringify(item)) }])));
  return auditStore(store, options).finally(() => store.close());
}
