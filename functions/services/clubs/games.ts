import type { ClubGamesQuery, ClubTournament } from '../../../domain/protocol/clubs/club.ts';
import { NO_NAMES } from '../../../domain/protocol/names.ts';
import type { CreatedTable, Page } from '../../../domain/protocol/resources.ts';
import type { VisitedTable } from '../../../domain/protocol/room/people.ts';
import type { TournamentView } from '../../../domain/protocol/tournaments/tournament.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import { UNKNOWN_TABLE } from '../../../domain/table/seating/access.ts';
import { lobbyEntryOf } from '../../../domain/table/view/lobby.ts';
import { UNKNOWN_TOURNAMENT } from '../../../domain/tournament/decide.ts';
import { checkStart } from '../../../domain/tournament/settings.ts';
import { KEY_END } from '../../ports/keys.ts';
import { BAD_CURSOR, readBackwards } from '../log/cursors.ts';
import type { Receipt } from '../log/receipts.ts';
import type { GameList } from '../projections/club-games.ts';
import { gamesOfClub } from '../projections/club-games.ts';
import { namedTables } from '../projections/lobby-pages.ts';
import type { Room } from '../room.ts';
import { timeOfId } from '../room.ts';
import { checkMayCreate } from '../tables/hosted-tables.ts';
import type { Reader } from '../tables/tables.ts';
import { openTable } from '../tables/tables.ts';
import { announceTournament } from '../tournaments/hosting.ts';
import { tournamentsIn } from '../tournaments/plans.ts';
import { viewsOf } from '../tournaments/views.ts';
import { enterClub } from './views.ts';

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** Newest first. */
async function readIds(
  room: Room,
  viewerId: string,
  clubId: string,
  kind: 'table' | 'tournament',
  { open, cursor, limit }: ClubGamesQuery,
): Promise<Page<string> | Refusal> {
  if (cursor !== undefined && !/^[a-z\d]+$/.test(cursor)) return BAD_CURSOR;
  const found = await enterClub(room, viewerId, clubId);
  if (isRefusal(found)) return found;
  const list: GameList = open ? `open-${kind}` : kind;
  const prefix = `${list}#`;
  const { items, next } = await readBackwards(
    (range) => room.store.query({ pk: gamesOfClub(clubId), ...range }),
    { cursor: cursor && `${prefix}${cursor}`, limit },
    { from: prefix, to: `${prefix}${KEY_END}` },
  );
  return { items: items.map(({ sk }) => sk.slice(prefix.length)), next: next?.slice(prefix.length) ?? null };
}

export async function listClubTables(
  room: Room,
  viewerId: string,
  clubId: string,
  query: ClubGamesQuery,
): Promise<Page<VisitedTable> | Refusal> {
  const page = await readIds(room, viewerId, clubId, 'table', query);
  if (isRefusal(page)) return page;
  const heads = await Promise.all(page.items.map((id) => room.tables.load(id)));
  const tables = heads
    .flatMap(({ id, state }) => (state ? { ...lobbyEntryOf(state, NO_NAMES), createdAt: timeOfId(id) } : []))
    .filter(({ status }) => query.open !== false || status === 'closed');
  return { ...page, items: await namedTables(room, tables) };
}

export async function listClubTournaments(
  room: Room,
  viewerId: string,
  clubId: string,
  query: ClubGamesQuery,
): Promise<Page<ClubTournament> | Refusal> {
  const page = await readIds(room, viewerId, clubId, 'tournament', query);
  if (isRefusal(page)) return page;
  const items = (await viewsOf(room, viewerId, page.items))
    .filter(({ status }) => query.open !== false || status === 'finished' || status === 'cancelled')
    .map((view) => ({ ...view, createdAt: timeOfId(view.id) }));
  return { ...page, items };
}

/** Opens a new table with the settings of one of the club's. */
export async function repeatTable(
  room: Room,
  host: Reader,
  { clubId, gameId }: { readonly clubId: string; readonly gameId: string },
  receipt: Receipt | undefined,
): Promise<CreatedTable | Refusal> {
  const { state } = await room.tables.load(gameId);
  if (state?.settings.clubId !== clubId || state.floor) return UNKNOWN_TABLE;
  return checkMayCreate(room, host.id) ?? openTable(room, host, state.settings, receipt);
}

/**
 * Announces a tournament with the settings of one of the club's, less any added prize: that would spend the host's
 * chips unasked. One that had a starting time gets the same time of the week, unless it is given another.
 */
export async function repeatTournament(
  room: Room,
  hostId: string,
  {
    clubId,
    gameId,
    startsAt,
  }: { readonly clubId: string; readonly gameId: string; readonly startsAt?: number | null | undefined },
  receipt: Receipt | undefined,
): Promise<TournamentView | Refusal> {
  const { state } = await tournamentsIn(room).load(gameId);
  if (state?.settings.clubId !== clubId) return UNKNOWN_TOURNAMENT;
  const { settings } = state;
  const nextWeekly = (time: number) =>
    time + WEEK_MS * Math.max(1, Math.floor((room.now() - time) / WEEK_MS) + 1);
  const start = startsAt === undefined ? settings.startsAt && nextWeekly(settings.startsAt) : startsAt;
  const resolve = () => checkStart(start, room.now()) ?? { ...settings, addedPrize: 0, startsAt: start };
  return announceTournament(room, hostId, resolve, receipt);
}
