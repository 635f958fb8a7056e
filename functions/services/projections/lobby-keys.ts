import type { LobbyTable } from '../../../domain/protocol/play/lobby-table.ts';
import { shardOf } from '../../ports/keys.ts';
import type { Key } from '../../ports/store.ts';

/** The list of open tables is also the lobby. Private tables sort apart, where only an admin's pages reach. */
export const OPEN_TABLES = 'open-tables';
export const PUBLIC = 'public#';
export const PRIVATE = 'private#';
/** A tournament's tables are listed for the sweep alone. */
const TOURNAMENT = 'tournament#';

type Listed = Pick<LobbyTable, 'id' | 'variant' | 'mix'>;

/** A mix is listed under none of its games, so that its key never changes. */
function shelfOf({ variant, mix }: Listed): string {
  return mix ? 'mix' : variant;
}

export function openTableKey(table: Listed & Pick<LobbyTable, 'private' | 'tournamentId'>): Key {
  const door = table.private ? PRIVATE : PUBLIC;
  return {
    pk: shardOf(OPEN_TABLES, table.id),
    sk: `${table.tournamentId === undefined ? door : TOURNAMENT}${shelfOf(table)}.${table.id}`,
  };
}

export function listedTableId({ sk }: Key): string {
  return sk.slice(sk.lastIndexOf('.') + 1);
}

/** The open tables and tournaments that a player has created, by id. */
export function hostedBy(playerId: string): string {
  return `hosted#${playerId}`;
}

export function invitationKey(code: string): Key {
  return { pk: `invitation#${code}`, sk: 'table' };
}

/**
 * A public table with anyone seated has a second listing here, which sorts by how inviting it is: people and a
 * free seat, then people and none, then house bots alone. Within each, hold'em comes first.
 */
export const BUSY_TABLES = 'busy-tables';
export const CROWDS = ['a', 'b', 'c'] as const;
export type Crowd = (typeof CROWDS)[number];

export function crowdOf({ players, freeSeats, status }: LobbyTable): Crowd | undefined {
  if (players.length === 0 || status === 'closed') return undefined;
  if (players.every(({ bot }) => bot)) return 'c';
  return freeSeats.length > 0 ? 'a' : 'b';
}

export function busyPrefix(crowd: Crowd, variant: string): string {
  return `${crowd}${variant === 'holdem' ? 'a' : 'b'}-${variant}.`;
}

export function busyTableKey(table: Listed, crowd: Crowd): Key {
  return { pk: shardOf(BUSY_TABLES, table.id), sk: `${busyPrefix(crowd, shelfOf(table))}${table.id}` };
}
