import { at } from '../../../domain/invariant.ts';
import type { Listing, Me, Page, PageQuery, Sanction } from '../../../domain/protocol/resources.ts';
import type { Protocol } from '../../../domain/protocol/versions.ts';
import { checkProtocol, isSpoken } from '../../../domain/protocol/versions.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import { seatOf } from '../../../domain/table/facts.ts';
import { NOT_HOST } from '../../../domain/table/hosting/host.ts';
import { runsTable, UNKNOWN_TABLE } from '../../../domain/table/seating/access.ts';
import { isWaiting } from '../../../domain/table/seating/waitlist.ts';
import { lobbyEntryOf } from '../../../domain/table/view/lobby.ts';
import { peopleIn } from '../../../domain/table/view/people.ts';
import { UNKNOWN_PLAYER } from '../../../domain/wallet/decide.ts';
import { tableIdsOf } from '../../../domain/wallet/evolve.ts';
import { expiresAt } from '../../ports/keys.ts';
import type { Item, Key, Write } from '../../ports/store.ts';
import { write } from '../log/transact.ts';
import { admit, checkVisitor } from '../members/doors.ts';
import type { Profile } from '../profiles/profile.ts';
import { playerOf } from '../profiles/profile.ts';
import { tournamentTableIds } from '../projections/tournament-seats.ts';
import type { Room } from '../room.ts';
import type { Reader } from './tables.ts';

/** A mark outlives its place, and is removed when it is next read, or else after this long. */
const MARK_LIFE_MS = 7 * 24 * 60 * 60 * 1000;

const waitingOf = (playerId: string) => `waiting#${playerId}`;

/** A wallet knows only of tables that hold its chips, so a place on a waiting list is marked beside the log. */
export function waitingMark({ now }: Room, playerId: string, tableId: string): Write {
  return { put: { pk: waitingOf(playerId), sk: tableId, expiresAt: expiresAt(now() + MARK_LIFE_MS) } };
}

/** Where a player has joined a waiting list, and may have left it since. */
export function readWaitingMarks(room: Room, playerId: string): Promise<Item[]> {
  return room.store.query({ pk: waitingOf(playerId), limit: Math.min(room.settings.seatsPerPlayer, 100) });
}

/** Where a player sits and waits. Each table has the last word, and knows the seat, which a sit-and-go draws again. */
export async function readMe(room: Room, profile: Profile, protocol: Protocol): Promise<Me | Refusal> {
  const playerId = profile.id;
  const [{ state: wallet }, marks] = await Promise.all([
    room.wallets.load(playerId),
    readWaitingMarks(room, playerId),
  ]);
  if (!wallet) return UNKNOWN_PLAYER;
  const tableIds = [
    ...tableIdsOf(wallet),
    ...(await tournamentTableIds(room, wallet)),
    ...marks.map(({ sk }) => sk),
  ];
  const heads = await Promise.all([...new Set(tableIds)].map((id) => room.tables.load(id)));
  const tables = heads.flatMap(({ state }) => state ?? []);
  const isOver = ({ sk }: Key) => !tables.some((table) => table.id === sk && isWaiting(table, playerId));
  await write(
    room,
    marks.filter(isOver).map(({ pk, sk }) => ({ delete: { pk, sk } })),
  );

  const spoken = tables.filter(({ settings }) => isSpoken(protocol, settings));
  return {
    player: playerOf(profile),
    origin: profile.outside?.origin ?? 'guest',
    hasRecoveryCode: profile.recovery !== undefined,
    seats: spoken.flatMap((table) => {
      const seat = seatOf(table, playerId);
      return seat ? { tableId: table.id, seat: seat.seat, tournamentId: table.settings.tournamentId } : [];
    }),
    waiting: spoken.filter((table) => isWaiting(table, playerId)).map(({ id }) => ({ tableId: id })),
  };
}

export async function readListing(
  room: Room,
  { id: playerId, protocol, isAdmin }: Reader & { readonly isAdmin: boolean },
  tableId: string,
): Promise<Listing | Refusal> {
  const { state } = await room.tables.load(tableId);
  if (!state) return UNKNOWN_TABLE;
  const hold = state.holds.find((held) => held.playerId === playerId);
  return (
    (isAdmin ? undefined : await checkVisitor(room, state, playerId)) ??
    checkProtocol(protocol, state) ?? {
      ...lobbyEntryOf(state, await room.names.read(peopleIn(state))),
      place: state.waitlist.findIndex(({ id }) => id === playerId) + 1 || null,
      heldSeat: hold ? { seat: hold.seat, until: hold.until } : null,
    }
  );
}

/** Whom the host has muted or removed, by id. */
export async function readSanctions(
  room: Room,
  playerId: string,
  tableId: string,
  { cursor = '', limit }: PageQuery,
): Promise<Page<Sanction> | Refusal> {
  const { state } = await room.tables.load(tableId);
  if (!state) return UNKNOWN_TABLE;
  const admission = await admit(room, state.settings.clubId, playerId);
  if (isRefusal(admission) || !runsTable(state, playerId, admission.pass)) return NOT_HOST;
  const ids = [...new Set([...state.muted, ...state.barred])].filter((id) => id > cursor).sort();
  const names = await room.names.read(ids.slice(0, limit));
  const items = ids.slice(0, limit).map((id) => ({
    player: { id, name: names(id) },
    muted: state.muted.includes(id),
    removed: state.barred.includes(id),
  }));
  return { items, next: ids.length > limit ? at(ids, limit - 1) : null };
}
