import { NOT_MEMBER } from '../../../domain/club/pass.ts';
import { tableIdAt } from '../../../domain/contest/ids.ts';
import { isOperator } from '../../../domain/log/actor.ts';
import type { Page, PageQuery } from '../../../domain/protocol/resources.ts';
import type {
  TournamentsQuery,
  TournamentTable,
  TournamentView,
} from '../../../domain/protocol/tournaments/tournament.ts';
import { isRefusal, type Refusal, refuse } from '../../../domain/refusal.ts';
import { entrantOf } from '../../../domain/roster/roster.ts';
import type { Table } from '../../../domain/table/state.ts';
import { UNKNOWN_TOURNAMENT } from '../../../domain/tournament/decide.ts';
import { isSelling, rosterIdOf } from '../../../domain/tournament/facts.ts';
import type { Tournament } from '../../../domain/tournament/state.ts';
import { viewTournament } from '../../../domain/tournament/view.ts';
import { KEY_END } from '../../ports/keys.ts';
import { BAD_CURSOR, parseCountCursor, readBackwards, readShards } from '../log/cursors.ts';
import { isMemberOf } from '../members/memberships.ts';
import { listPrefix, TOURNAMENTS } from '../projections/tournament-lists.ts';
import { isGuest, lastTableId, tournamentsOf } from '../projections/tournament-seats.ts';
import type { Room } from '../room.ts';
import { rostersIn, tournamentsIn } from './plans.ts';

export const PRIVATE_TOURNAMENT = refuse(
  'private-tournament',
  'This tournament is private: it takes an invitation code.',
);

/** A private one is for its guests, its host among them. A club's is for the members, and for whoever has played in it. */
export async function checkViewer(
  room: Room,
  viewerId: string,
  tournament: Tournament,
): Promise<Refusal | undefined> {
  const { id, settings, clock } = tournament;
  if (!settings.private || isOperator(viewerId)) return undefined;
  if (settings.clubId === undefined)
    return (await isGuest(room, viewerId, id)) ? undefined : PRIVATE_TOURNAMENT;
  if (await isMemberOf(room, settings.clubId, viewerId)) return undefined;
  const roster = clock && (await rostersIn(room).load(rosterIdOf(tournament, viewerId))).state;
  return entrantOf(roster, viewerId)?.entries ? undefined : NOT_MEMBER;
}

export async function openTournament(
  room: Room,
  viewerId: string,
  id: string,
): Promise<Tournament | Refusal> {
  const { state } = await tournamentsIn(room).load(id);
  if (!state) return UNKNOWN_TOURNAMENT;
  return (await checkViewer(room, viewerId, state)) ?? state;
}

export async function loadOwnTable(
  room: Room,
  playerId: string,
  { id, clock, isClosed }: Tournament,
): Promise<Table | undefined> {
  const tableId = clock && !isClosed ? await lastTableId(room, playerId, id) : undefined;
  return (tableId && (await room.tables.load(tableId)).state) || undefined;
}

async function loadFinalTable(room: Room, tournament: Tournament): Promise<Table | undefined> {
  const final = tournament.tables.find(({ size }) => size === tournament.remaining);
  if (!final || isSelling(tournament) || tournament.endedBy) return undefined;
  return (await room.tables.load(tableIdAt(tournament.id, final.number))).state ?? undefined;
}

export async function viewFor(room: Room, viewerId: string, tournament: Tournament): Promise<TournamentView> {
  const [roster, ownTable, finalTable] = await Promise.all([
    rostersIn(room).load(rosterIdOf(tournament, viewerId)),
    loadOwnTable(room, viewerId, tournament),
    loadFinalTable(room, tournament),
  ]);
  const dealers = finalTable?.floor?.talks ? finalTable.seats.map(({ playerId }) => playerId) : [];
  const names = await room.names.read([tournament.creatorId, ...dealers]);
  const standpoint = { viewerId, entrant: entrantOf(roster.state, viewerId), ownTable, finalTable };
  return viewTournament(tournament, standpoint, names, room.now());
}

export async function readTournament(
  room: Room,
  viewerId: string,
  id: string,
): Promise<TournamentView | Refusal> {
  const tournament = await openTournament(room, viewerId, id);
  return isRefusal(tournament) ? tournament : viewFor(room, viewerId, tournament);
}

/** Of those that the viewer may still see. */
export async function viewsOf(
  room: Room,
  viewerId: string,
  ids: readonly string[],
): Promise<TournamentView[]> {
  const views = await Promise.all(ids.map((id) => readTournament(room, viewerId, id)));
  return views.flatMap((view) => (isRefusal(view) ? [] : view));
}

/** Newest first. */
export async function listTournaments(
  room: Room,
  viewerId: string,
  { status, private: isPrivate = false, cursor, limit }: TournamentsQuery,
): Promise<Page<TournamentView> | Refusal> {
  if (cursor !== undefined && !/^[a-z\d]+$/.test(cursor)) return BAD_CURSOR;
  const prefix = listPrefix(isPrivate, status ?? 'all');
  const { items, next } = await readBackwards(
    (range) => readShards(room.store, TOURNAMENTS, range),
    { cursor: cursor && `${prefix}${cursor}`, limit },
    { from: prefix, to: `${prefix}${KEY_END}` },
  );
  const ids = items.map(({ sk }) => sk.slice(prefix.length));
  return { items: await viewsOf(room, viewerId, ids), next: next?.slice(prefix.length) ?? null };
}

export async function listOwnTournaments(
  room: Room,
  playerId: string,
  query: PageQuery,
): Promise<Page<TournamentView>> {
  const { items, next } = await readBackwards(
    (range) => room.store.query({ pk: tournamentsOf(playerId), ...range }),
    query,
  );
  return {
    items: await viewsOf(
      room,
      playerId,
      items.map(({ sk }) => sk),
    ),
    next,
  };
}

/** By number. A count includes those who are on their way to the table. */
export async function listTables(
  room: Room,
  viewerId: string,
  id: string,
  { cursor, limit }: PageQuery,
): Promise<Page<TournamentTable> | Refusal> {
  const from = parseCountCursor(cursor) ?? 1;
  if (isRefusal(from)) return from;
  const tournament = await openTournament(room, viewerId, id);
  if (isRefusal(tournament)) return tournament;
  const tables = tournament.tables.filter(({ number, size }) => number >= from && size > 0);
  return {
    items: tables
      .slice(0, limit)
      .map(({ number, size }) => ({ id: tableIdAt(id, number), number, players: size })),
    next: tables[limit]?.number.toString() ?? null,
  };
}
