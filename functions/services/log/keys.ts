import { KEY_END, padded, shardOf, shardsOf } from '../../ports/keys.ts';
import type { Key, Range } from '../../ports/store.ts';

export const COMMIT_PREFIX = 'commit#';
export const STREAMS = 'streams';

export function commitKey(stream: string, version: number): Key {
  return { pk: stream, sk: `${COMMIT_PREFIX}${padded(version)}` };
}

export function versionOf({ sk }: Key): number {
  return Number(sk.slice(COMMIT_PREFIX.length));
}

export function commitRange(stream: string, from: number, to = Number.POSITIVE_INFINITY): Range {
  const last = Number.isFinite(to) ? commitKey(stream, to).sk : `${COMMIT_PREFIX}${KEY_END}`;
  return { pk: stream, from: commitKey(stream, from).sk, to: last };
}

/** The directory of every stream, which is how an audit finds them. */
export function directoryKey(stream: string): Key {
  return { pk: shardOf(STREAMS, stream), sk: stream };
}

export function directoryRanges(): Range[] {
  return shardsOf(STREAMS).map((pk) => ({ pk }));
}

/** Socket command ids and HTTP idempotency keys are separate names. */
export function receiptKey(ownerId: string, channel: 'socket' | 'http', id: string): Key {
  return { pk: `receipts#${ownerId}`, sk: `${channel}#${id}` };
}
