import { MAX_MEMBERS, UNKNOWN_SEASON } from '../../../domain/club/club.ts';
import { at } from '../../../domain/invariant.ts';
import type { ClubStandingsPage, ClubStandingsQuery } from '../../../domain/protocol/clubs/club.ts';
import type { Page } from '../../../domain/protocol/resources.ts';
import type { PlayerStats } from '../../../domain/protocol/room/people.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { isRefusal, refuse } from '../../../domain/refusal.ts';
import { compareScores, NO_SCORE, viewScore } from '../../../domain/standings/score.ts';
import { STATS_COLUMNS } from '../../../domain/stats/stats.ts';
import { UNKNOWN_TABLE } from '../../../domain/table/seating/access.ts';
import { parseCountCursor } from '../log/cursors.ts';
import { readMemberIds } from '../members/roll.ts';
import { csvOf } from '../records/csv.ts';
import type { Room } from '../room.ts';
import { bookOf, readScore, readScores } from '../standings/books.ts';
import { isStillCounting } from './chores.ts';
import { enterClub } from './views.ts';

/** Room for a full club, and as many former members. */
const MAX_ROWS = 2 * MAX_MEMBERS;
const CSV_COLUMNS = [
  'playerId',
  'name',
  'points',
  'tournaments',
  'wins',
  'hands',
  'net',
  ...STATS_COLUMNS.map((column) => `stats.${column}`),
];

/**
 * Every member, and every former one with a result, best first. A cursor counts the rows before it. The whole book is
 * read and sorted here: keeping it in order would treble the writes of every hand, and standings are read far less.
 */
export async function readClubStandings(
  room: Room,
  viewerId: string,
  clubId: string,
  { season: seasonId, cursor, limit }: ClubStandingsQuery,
): Promise<ClubStandingsPage | Refusal> {
  const from = parseCountCursor(cursor) ?? 0;
  if (isRefusal(from)) return from;
  const found = await enterClub(room, viewerId, clubId);
  if (isRefusal(found)) return found;
  const { club } = found;
  const season = club.seasons.find(({ id }) => id === seasonId);
  if (seasonId !== undefined && !season) return UNKNOWN_SEASON;

  // First, or the count could end between the two readings.
  const complete = !(season && (await isStillCounting(room, clubId, season.id)));
  const [scores, memberIds] = await Promise.all([
    readScores(room, bookOf(clubId, season)),
    readMemberIds(room, clubId),
  ]);
  const rows = [...new Set([...scores.keys(), ...memberIds])]
    .map((playerId) => ({ playerId, score: scores.get(playerId) ?? NO_SCORE }))
    .sort((a, b) => compareScores(a.score, b.score) || (a.playerId < b.playerId ? -1 : 1));
  const page = rows.slice(from, from + limit);
  const names = await room.names.read(page.map(({ playerId }) => playerId));
  const items = page.map(({ playerId, score }) => ({
    playerId,
    name: names(playerId),
    ...viewScore(score),
    ...(!club.settings.sharesStats && playerId !== viewerId && { stats: null }),
  }));
  return { items, next: rows.length > from + limit ? String(from + limit) : null, complete };
}

export async function readClubStandingsCsv(
  room: Room,
  viewerId: string,
  clubId: string,
  season: string | undefined,
): Promise<string | Refusal> {
  const page = await readClubStandings(room, viewerId, clubId, { season, limit: MAX_ROWS });
  if (!isRefusal(page) && !page.complete)
    return refuse('unavailable', "This season's results are still being added up. Try again.");
  return csvOf(page, CSV_COLUMNS, MAX_ROWS);
}

/** Of those who are seated at a club's table, from all the club's hands. */
export async function readTableStats(
  room: Room,
  viewerId: string,
  tableId: string,
): Promise<Page<PlayerStats> | Refusal> {
  const { state: table } = await room.tables.load(tableId);
  if (!table) return UNKNOWN_TABLE;
  const { clubId } = table.settings;
  if (clubId === undefined) return refuse('no-club', "Only at a club's table are statistics shared.");
  const found = await enterClub(room, viewerId, clubId);
  if (isRefusal(found)) return found;
  if (!found.club.settings.sharesStats)
    return refuse('stats-hidden', "This club does not share its members' statistics.");
  const ids = table.seats.map(({ playerId }) => playerId);
  const [names, scores] = await Promise.all([
    room.names.read(ids),
    Promise.all(ids.map((id) => readScore(room, bookOf(clubId), id))),
  ]);
  return {
    items: ids.map((playerId, index) => ({ playerId, name: names(playerId), ...at(scores, index).stats })),
    next: null,
  };
}
