import { foldName } from '../../../domain/protocol/names.ts';
import type { Page } from '../../../domain/protocol/resources.ts';
import type { PlayersQuery } from '../../../domain/protocol/room/operators.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import type { Wallet } from '../../../domain/wallet/wallet.ts';
import { expiresAt, justAfter, KEY_END, shardOf } from '../../ports/keys.ts';
import type { Key, Store, Write } from '../../ports/store.ts';
import { BAD_CURSOR, pageOf, readShards } from '../log/cursors.ts';

// How an operator finds players: by the start of a name, and among the banned.

const BY_NAME = 'players';
const BANNED = 'banned';
/** A cursor is a sort key, and may have 128 characters. */
const NAME_BYTES = 40;

/** In hex, so that keys sort alike in the store and here. */
function nameKey(name: string): string {
  return Buffer.from(foldName(name)).toString('hex', 0, NAME_BYTES);
}

function entryKey(playerId: string, name: string): Key {
  return { pk: shardOf(BY_NAME, playerId), sk: `${nameKey(name)}.${playerId}` };
}

export function directoryWrites(
  playerId: string,
  before: string | undefined,
  after: string | undefined,
): Write[] {
  const [old, next] = [before, after].map((name) =>
    name === undefined ? undefined : entryKey(playerId, name),
  );
  if (old?.sk === next?.sk) return [];
  return [...(old ? [{ delete: old }] : []), ...(next ? [{ put: { ...next } }] : [])];
}

export function banListWrite(playerId: string, ban: Wallet['ban']): Write {
  const key = { pk: shardOf(BANNED, playerId), sk: `.${playerId}` };
  if (!ban) return { delete: key };
  return { put: { ...key, ...(ban.until !== undefined && { expiresAt: expiresAt(ban.until) }) } };
}

/** Ids that may match. A long name is keyed by its start alone, and a ban may have ended. */
export async function findPlayerIds(
  store: Store,
  { name = '', banned, cursor, limit }: PlayersQuery,
): Promise<Page<string> | Refusal> {
  if (cursor !== undefined && !/^[\da-f]*\.[\w-]+$/.test(cursor)) return BAD_CURSOR;
  const [list, prefix] = banned && !name ? [BANNED, ''] : [BY_NAME, nameKey(name)];
  const from = cursor && cursor > prefix ? justAfter(cursor) : prefix || undefined;
  const { items, next } = pageOf(
    await readShards(store, list, { from, to: `${prefix}${KEY_END}`, limit: limit + 1 }),
    limit,
  );
  return { items: items.map(({ sk }) => sk.slice(sk.indexOf('.') + 1)), next };
}
