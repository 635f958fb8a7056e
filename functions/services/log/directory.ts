import { justAfter } from '../../ports/keys.ts';
import type { Store } from '../../ports/store.ts';
import { readShards } from './cursors.ts';
import { directoryKey, STREAMS } from './keys.ts';

export async function isListed(store: Store, stream: string): Promise<boolean> {
  return (await store.get(directoryKey(stream))) !== undefined;
}

/** The next streams by name. */
export async function listStreams(store: Store, after: string | undefined, limit: number): Promise<string[]> {
  return (await readShards(store, STREAMS, { from: after && justAfter(after), limit })).map(({ sk }) => sk);
}
