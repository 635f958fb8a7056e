import { passOf, UNKNOWN_CLUB } from '../../../domain/club/club.ts';
import { clubKind } from '../../../domain/club/kind.ts';
import type { Pass } from '../../../domain/club/pass.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { seatOf } from '../../../domain/table/facts.ts';
import { checkMayEnter, checkMayWatch } from '../../../domain/table/seating/access.ts';
import type { Table } from '../../../domain/table/state.ts';
import type { Write } from '../../ports/store.ts';
import type { Room } from '../room.ts';
import { footingIn, isMemberOf, membershipsWrite, readMemberships } from './memberships.ts';

// Who may come to a game. Only at a club's does that cost a read.

export const clubsIn = (room: Room) => room.streams(clubKind);

export async function checkVisitor(room: Room, table: Table, playerId: string): Promise<Refusal | undefined> {
  return checkMayEnter(table, playerId, await isMemberOf(room, table.settings.clubId, playerId));
}

export async function checkWatcher(room: Room, table: Table, playerId: string): Promise<Refusal | undefined> {
  if (seatOf(table, playerId)) return undefined;
  return checkMayWatch(table, playerId, await isMemberOf(room, table.settings.clubId, playerId));
}

/** Asked at each push, so that nothing depends on a subscription having been ended. */
export async function thoseWhoMayWatch<Watcher extends { readonly playerId: string }>(
  room: Room,
  table: Table,
  watchers: readonly Watcher[],
): Promise<Watcher[]> {
  const barriers = await Promise.all(watchers.map(({ playerId }) => checkWatcher(room, table, playerId)));
  return watchers.filter((_, index) => !barriers[index]);
}

export interface Admission {
  /** For the command to record. Only a member has one. */
  readonly pass?: Pass;
  /** For its transaction, which then cannot land after the member's expulsion. */
  readonly writes: readonly Write[];
}

export async function admit(
  room: Room,
  clubId: string | undefined,
  playerId: string,
): Promise<Admission | Refusal> {
  if (clubId === undefined) return { writes: [] };
  const [{ state: club }, memberships] = await Promise.all([
    clubsIn(room).load(clubId),
    readMemberships(room, playerId),
  ]);
  if (!club) return UNKNOWN_CLUB;
  if (footingIn(memberships, clubId) !== 'member') return { writes: [] };
  return { pass: passOf(club, playerId), writes: [membershipsWrite(memberships)] };
}
