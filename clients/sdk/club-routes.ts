import type {
  ClubGamesQuery,
  ClubStandingsPage,
  ClubStandingsQuery,
  ClubTournament,
  ClubView,
  Member,
  MembersQuery,
  NewClub,
  NewSeason,
  SeasonView,
} from '../../domain/protocol/clubs/club.ts';
import {
  clubSchema,
  clubStandingsPageSchema,
  clubTournamentSchema,
  memberSchema,
  seasonSchema,
} from '../../domain/protocol/clubs/club.ts';
import type { CreatedTable } from '../../domain/protocol/resources.ts';
import { createdTableSchema, type Page, pageSchema } from '../../domain/protocol/resources.ts';
import type { PlayerStats, VisitedTable } from '../../domain/protocol/room/people.ts';
import { playerStatsSchema, visitedTableSchema } from '../../domain/protocol/room/people.ts';
import type { TournamentView } from '../../domain/protocol/tournaments/tournament.ts';
import { tournamentSchema } from '../../domain/protocol/tournaments/tournament.ts';
import { plainText } from './http.ts';
import type { Once, Routes } from './routes.ts';
import { tablePath } from './routes.ts';

const clubsPageSchema = pageSchema(clubSchema);
const membersPageSchema = pageSchema(memberSchema);
const tablesPageSchema = pageSchema(visitedTableSchema);
const tournamentsPageSchema = pageSchema(clubTournamentSchema);
const statsPageSchema = pageSchema(playerStatsSchema);

function clubPath(clubId: string, ...steps: readonly string[]): string {
  return `/v1/clubs/${[clubId, ...steps].map(encodeURIComponent).join('/')}`;
}

/** `client.clubs`. A table or a tournament is made a club's by its `clubId` setting. */
export function clubsOf({ get, post }: Routes) {
  const ordering =
    (step: string) =>
    (clubId: string, playerId: string): Promise<Member> =>
      post(clubPath(clubId, 'members', playerId, step), memberSchema);

  return {
    create: (settings: NewClub, { idempotencyKey }: Once = {}): Promise<ClubView> =>
      post('/v1/clubs', clubSchema, settings, idempotencyKey),

    /** Those that this player is in or has applied to, newest first. */
    mine: async (): Promise<readonly ClubView[]> => (await get('/v1/me/clubs', clubsPageSchema)).items,

    get: (clubId: string): Promise<ClubView> => get(clubPath(clubId), clubSchema),

    /** A manager must then approve. */
    apply: (code: string): Promise<ClubView> => post('/v1/club-applications', clubSchema, { code }),

    /** It also takes back an application. */
    leave: (clubId: string): Promise<ClubView> => post(clubPath(clubId, 'leave'), clubSchema),

    /** For a manager, the applicants come first. */
    membersPage: (clubId: string, query: Partial<MembersQuery> = {}): Promise<Page<Member>> =>
      get(clubPath(clubId, 'members'), membersPageSchema, query),

    approve: ordering('approve'),
    /** It also turns an applicant down. */
    expel: ordering('expel'),
    promote: ordering('promote'),
    demote: ordering('demote'),
    /** The owner stays as a manager. */
    handOver: ordering('hand-over'),

    /** The old code stops working. */
    changeInvitation: (clubId: string): Promise<ClubView> => post(clubPath(clubId, 'invitation'), clubSchema),

    changeSettings: (clubId: string, settings: Partial<NewClub>): Promise<ClubView> =>
      post(clubPath(clubId, 'settings'), clubSchema, settings),

    /** Newest first, past ones too. */
    tablesPage: (clubId: string, query: Partial<ClubGamesQuery> = {}): Promise<Page<VisitedTable>> =>
      get(clubPath(clubId, 'tables'), tablesPageSchema, query),

    tournamentsPage: (clubId: string, query: Partial<ClubGamesQuery> = {}): Promise<Page<ClubTournament>> =>
      get(clubPath(clubId, 'tournaments'), tournamentsPageSchema, query),

    /** Opens a new table with the same settings. */
    repeatTable: (clubId: string, tableId: string, { idempotencyKey }: Once = {}): Promise<CreatedTable> =>
      post(clubPath(clubId, 'tables', tableId, 'repeat'), createdTableSchema, {}, idempotencyKey),

    /** Without `startsAt`, one that had a starting time gets the same time of the week. */
    repeatTournament: (
      clubId: string,
      tournamentId: string,
      { startsAt, idempotencyKey }: Once & { readonly startsAt?: number | null } = {},
    ): Promise<TournamentView> =>
      post(
        clubPath(clubId, 'tournaments', tournamentId, 'repeat'),
        tournamentSchema,
        { startsAt },
        idempotencyKey,
      ),

    addSeason: (clubId: string, season: NewSeason, { idempotencyKey }: Once = {}): Promise<SeasonView> =>
      post(clubPath(clubId, 'seasons'), seasonSchema, season, idempotencyKey),

    removeSeason: (clubId: string, seasonId: string): Promise<ClubView> =>
      post(clubPath(clubId, 'seasons', seasonId, 'removal'), clubSchema),

    /** Best first. Without `season`, for all time. */
    standingsPage: (clubId: string, query: Partial<ClubStandingsQuery> = {}): Promise<ClubStandingsPage> =>
      get(clubPath(clubId, 'standings'), clubStandingsPageSchema, query),

    /** Save it behind a byte-order mark, or Excel will misread its names. */
    standingsCsv: (clubId: string, season?: string): Promise<string> =>
      get(clubPath(clubId, 'standings', 'csv'), plainText, { season }),

    /** Of those who are seated at a club's table, from all the club's hands. */
    tableStats: async (tableId: string): Promise<readonly PlayerStats[]> =>
      (await get(`${tablePath(tableId)}/stats`, statsPageSchema)).items,
  };
}

export type Clubs = ReturnType<typeof clubsOf>;
