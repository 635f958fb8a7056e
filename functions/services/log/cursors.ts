import { at } from '../../../domain/invariant.ts';
import type { Page, PageQuery } from '../../../domain/protocol/resources.ts';
import { type Refusal, refuse } from '../../../domain/refusal.ts';
import { shardsOf } from '../../ports/keys.ts';
import type { Item, Range, Store } from '../../ports/store.ts';

export const BAD_CURSOR = refuse('invalid-message', 'cursor: expected the `next` of an earlier page.');

/** For lists that count down, by version or by hand number. */
export function parseCountCursor(cursor: string | undefined): number | undefined | Refusal {
  if (cursor === undefined) return undefined;
  return /^[1-9]\d{0,11}$/.test(cursor) ? Number(cursor) : BAD_CURSOR;
}

/** A page from a read of one item more than it holds. Its cursor is the last sort key. */
export function pageOf(items: readonly Item[], limit: number): Page<Item> {
  return { items: items.slice(0, limit), next: items.length > limit ? at(items, limit - 1).sk : null };
}

/** A partition's items from its end back. A cursor is the last key that was given. */
export async function readBackwards(
  read: (range: Omit<Range, 'pk'>) => Promise<Item[]>,
  { cursor, limit }: PageQuery,
  { from, to }: Pick<Range, 'from' | 'to'> = {},
): Promise<Page<Item>> {
  const upTo = cursor !== undefined && (to === undefined || cursor < to) ? cursor : to;
  const items = await read({ from, to: upTo, descending: true, limit: limit + 2 });
  return pageOf(
    items.filter(({ sk }) => sk !== cursor),
    limit,
  );
}

/** A room-wide list as if it were one partition. Each shard is asked for a whole page, since any one might fill it. */
export async function readShards(store: Store, list: string, range: Omit<Range, 'pk'>): Promise<Item[]> {
  const shards = await Promise.all(shardsOf(list).map((pk) => store.query({ pk, ...range })));
  const items = shards.flat().sort((a, b) => (a.sk < b.sk ? -1 : 1));
  return (range.descending ? items.reverse() : items).slice(0, range.limit);
}
