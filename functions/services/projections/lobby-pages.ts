import * as z from 'zod';
import type { LobbyTable } from '../../../domain/protocol/play/lobby-table.ts';
import { lobbyTableSchema } from '../../../domain/protocol/play/lobby-table.ts';
import type { LobbyQuery, Page } from '../../../domain/protocol/resources.ts';
import type { Protocol } from '../../../domain/protocol/versions.ts';
import { isSpoken } from '../../../domain/protocol/versions.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { justAfter, KEY_END } from '../../ports/keys.ts';
import type { Item } from '../../ports/store.ts';
import { BAD_CURSOR, readShards } from '../log/cursors.ts';
import type { Room } from '../room.ts';
import { BUSY_TABLES, busyPrefix, CROWDS, OPEN_TABLES, PRIVATE, PUBLIC } from './lobby-keys.ts';

const listingSchema = z.object({ entry: z.string() });

/** A run of one list's sort keys. A cursor is the last key that was read, and the runs of a query are in order. */
interface Section {
  readonly list: string;
  readonly prefix: string;
}

function sectionsOf({ variant, order, all: hasPrivate }: LobbyQuery): Section[] {
  const open = (door: string) => ({ list: OPEN_TABLES, prefix: variant ? `${door}${variant}.` : door });
  const all = open(PUBLIC);
  if (hasPrivate) return [open(PRIVATE), all];
  if (order !== 'busy') return [all];
  const prefixes = variant ? CROWDS.map((crowd) => busyPrefix(crowd, variant)) : [''];
  return [...prefixes.map((prefix) => ({ list: BUSY_TABLES, prefix })), all];
}

function readSection(room: Room, { list, prefix }: Section, after: string, limit: number): Promise<Item[]> {
  const from = after > prefix ? justAfter(after) : prefix;
  return readShards(room.store, list, { from, to: `${prefix}${KEY_END}`, limit });
}

/** Listings are stored without names. */
export async function namedTables<Entry extends LobbyTable>(
  room: Room,
  tables: readonly Entry[],
): Promise<Entry[]> {
  const names = await room.names.read(
    tables.flatMap(({ creator, players }) => [creator.id, ...players.map(({ playerId }) => playerId)]),
  );
  return tables.map((table) => ({
    ...table,
    creator: { id: table.creator.id, name: names(table.creator.id) },
    players: table.players.map((player) => ({ ...player, name: names(player.playerId) })),
  }));
}

/** By game and then by age, or with the busy tables first. A page can be short, where tables were left out. */
export async function readLobby(
  room: Room,
  query: LobbyQuery,
  protocol: Protocol,
): Promise<Page<LobbyTable> | Refusal> {
  const { cursor, limit, all } = query;
  const order = all ? 'game' : query.order;
  const isAmongPrivate = all && cursor?.startsWith(PRIVATE);
  if (
    cursor !== undefined &&
    !/^[a-z-]+\.[a-z\d]+$/.test(isAmongPrivate ? cursor.slice(PRIVATE.length) : cursor)
  )
    return BAD_CURSOR;
  const isAmongBusy = order === 'busy' && /^[abc][ab]-/.test(cursor ?? '');
  const after = cursor === undefined ? '' : isAmongBusy || isAmongPrivate ? cursor : `${PUBLIC}${cursor}`;
  const isRepeat = (item: Item) => order === 'busy' && item.crowd !== undefined;
  const found: Item[] = [];
  let isWhole = true;
  for (const section of sectionsOf(query)) {
    if (found.length > limit) break;
    const items = await readSection(room, section, after, limit + 1);
    found.push(...items);
    isWhole = items.length <= limit;
  }

  const fresh = found.filter((item) => !isRepeat(item));
  const last = fresh.length > limit ? fresh[limit - 1] : isWhole ? undefined : found.at(-1);
  const tables = fresh
    .slice(0, limit)
    .map((item) => lobbyTableSchema.parse(JSON.parse(listingSchema.parse(item).entry)));
  return {
    items: await namedTables(
      room,
      tables.filter((table) => isSpoken(protocol, table)),
    ),
    next: last?.sk.replace(PUBLIC, '') ?? null,
  };
}
