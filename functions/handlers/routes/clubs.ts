import type { MemberOrder } from '../../../domain/club/club.ts';
import {
  applicationSchema,
  clubGamesQuerySchema,
  clubSettingsSchema,
  clubStandingsCsvQuerySchema,
  clubStandingsQuerySchema,
  membersQuerySchema,
  newClubSchema,
  newSeasonSchema,
  repeatSchema,
} from '../../../domain/protocol/clubs/club.ts';
import { nothingSchema } from '../../../domain/protocol/room/people.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import type { ClubRequest } from '../../services/clubs/commands.ts';
import {
  addSeason,
  applyToClub,
  changeCode,
  changeSettings,
  foundClub,
  leaveClub,
  orderMember,
  removeSeason,
} from '../../services/clubs/commands.ts';
import {
  listClubTables,
  listClubTournaments,
  repeatTable,
  repeatTournament,
} from '../../services/clubs/games.ts';
import { readClubStandings, readClubStandingsCsv, readTableStats } from '../../services/clubs/standings.ts';
import { listMembers, listOwnClubs, readClub } from '../../services/clubs/views.ts';
import type { Receipt } from '../../services/log/receipts.ts';
import type { Room } from '../../services/room.ts';
import type { HttpEvent } from '../http-exchange.ts';
import { CsvFile } from '../http-exchange.ts';
import type { Answer, HttpDependencies, Route, RouteRequest } from './route.ts';
import { idIn, takingBody, takingQuery } from './route.ts';

const ONE = '/v1/clubs/{id}';
const READING = { method: 'GET', access: 'any-token', refusals: ['unknown-club'] } as const;
const ASKING = { method: 'POST', access: 'admitted', returns: 'Club', refusals: ['unknown-club'] } as const;

type Asked = RouteRequest & { readonly receipt: Receipt | undefined };

function requestOf({ event, caller, receipt }: Asked): ClubRequest {
  return { playerId: caller.id, clubId: idIn(event), receipt };
}

export function clubRoutes({ room }: HttpDependencies): Route[] {
  return [...joiningRoutes(room), ...managingRoutes(room), ...gameRoutes(room), ...standingsRoutes(room)];
}

function joiningRoutes(room: Room): Route[] {
  return [
    {
      ...ASKING,
      path: '/v1/clubs',
      name: 'createClub',
      summary: 'Found a club, and be its owner',
      status: 201,
      refusals: ['limit-reached'],
      ...takingBody(newClubSchema, (given, { caller, receipt }) =>
        foundClub(room, caller.id, given, receipt),
      ),
    },
    {
      method: 'GET',
      path: '/v1/me/clubs',
      name: 'listMyClubs',
      summary: 'List the clubs that the caller is in, or has applied to',
      access: 'player',
      returns: 'ClubsPage',
      answer: (_, caller) => listOwnClubs(room, caller.id),
    },
    {
      ...READING,
      path: ONE,
      name: 'getClub',
      summary: "Read a club, with the caller's role in it",
      returns: 'Club',
      answer: (event, caller) => readClub(room, caller.id, idIn(event)),
    },
    {
      ...ASKING,
      path: '/v1/club-applications',
      name: 'applyToClub',
      summary: 'Apply to a club, with its invitation code',
      refusals: ['unknown-invitation', 'limit-reached'],
      ...takingBody(applicationSchema, ({ code }, { caller, receipt }) =>
        applyToClub(room, caller.id, code, receipt),
      ),
    },
    {
      ...ASKING,
      path: `${ONE}/leave`,
      name: 'leaveClub',
      summary: 'Leave a club, or take back an application',
      access: 'player',
      refusals: ['unknown-club', 'not-available'],
      ...takingBody(nothingSchema, (_, asked) => leaveClub(room, requestOf(asked))),
    },
    {
      ...READING,
      path: `${ONE}/members`,
      name: 'listMembers',
      summary: "List a club's members, and for a manager its applicants",
      returns: 'MembersPage',
      ...takingQuery(membersQuerySchema, (query, { event, caller }) =>
        listMembers(room, caller.id, idIn(event), query),
      ),
    },
  ];
}

function managingRoutes(room: Room): Route[] {
  const ordering = (order: MemberOrder, step: string, name: string, summary: string): Route => ({
    ...ASKING,
    path: `${ONE}/members/{playerId}/${step}`,
    name,
    summary,
    returns: 'Member',
    refusals: ['unknown-club', 'unknown-player', 'not-available', 'limit-reached'],
    ...takingBody(nothingSchema, (_, asked) =>
      orderMember(room, requestOf(asked), asked.event.pathParameters.playerId ?? '', order),
    ),
  });
  return [
    ordering('approve', 'approve', 'approveMember', 'As a manager, let an applicant in'),
    ordering('expel', 'expel', 'expelMember', 'As a manager, expel a member or turn an applicant down'),
    ordering('promote', 'promote', 'promoteMember', 'As the owner, name a manager'),
    ordering('demote', 'demote', 'demoteMember', 'As the owner, make a manager a plain member'),
    ordering('handOver', 'hand-over', 'handClubOver', 'As the owner, hand the club on and stay as a manager'),
    {
      ...ASKING,
      path: `${ONE}/invitation`,
      name: 'changeClubInvitation',
      summary: 'As a manager, replace the invitation code',
      ...takingBody(nothingSchema, (_, asked) => changeCode(room, requestOf(asked))),
    },
    {
      ...ASKING,
      path: `${ONE}/settings`,
      name: 'changeClubSettings',
      summary: "As the owner, change a club's name or settings",
      ...takingBody(clubSettingsSchema, (given, asked) => changeSettings(room, requestOf(asked), given)),
    },
  ];
}

function gameRoutes(room: Room): Route[] {
  const repeating = { method: 'POST', status: 201, access: 'host' } as const;
  const gameIn = (event: HttpEvent) => ({ clubId: idIn(event), gameId: event.pathParameters.gameId ?? '' });
  return [
    {
      ...READING,
      path: `${ONE}/tables`,
      name: 'listClubTables',
      summary: "List a club's tables, past ones too",
      returns: 'VisitedTablesPage',
      ...takingQuery(clubGamesQuerySchema, (query, { event, caller }) =>
        listClubTables(room, caller.id, idIn(event), query),
      ),
    },
    {
      ...READING,
      path: `${ONE}/tournaments`,
      name: 'listClubTournaments',
      summary: "List a club's tournaments, past ones too",
      returns: 'ClubTournamentsPage',
      ...takingQuery(clubGamesQuerySchema, (query, { event, caller }) =>
        listClubTournaments(room, caller.id, idIn(event), query),
      ),
    },
    {
      ...repeating,
      path: `${ONE}/tables/{gameId}/repeat`,
      name: 'repeatClubTable',
      summary: "Open a new table with the settings of one of a club's",
      returns: 'CreatedTable',
      refusals: ['unknown-table', 'limit-reached', 'not-available'],
      ...takingBody(nothingSchema, (_, { event, caller, receipt }) =>
        repeatTable(room, caller, gameIn(event), receipt),
      ),
    },
    {
      ...repeating,
      path: `${ONE}/tournaments/{gameId}/repeat`,
      name: 'repeatClubTournament',
      summary: "Announce a new tournament with the settings of one of a club's",
      returns: 'Tournament',
      refusals: ['unknown-tournament', 'invalid-settings', 'limit-reached'],
      ...takingBody(repeatSchema, (given, { event, caller, receipt }) =>
        repeatTournament(room, caller.id, { ...gameIn(event), ...given }, receipt),
      ),
    },
  ];
}

function standingsRoutes(room: Room): Route[] {
  const refusals = ['unknown-club', 'unknown-season', 'limit-reached'] as const;

  async function answerCsv(season: string | undefined, { event, caller }: RouteRequest): Answer {
    const text = await readClubStandingsCsv(room, caller.id, idIn(event), season);
    // Only an id that the room made gets this far.
    return isRefusal(text) ? text : new CsvFile(`tapis-${season ?? idIn(event)}-standings`, text);
  }

  return [
    {
      ...ASKING,
      path: `${ONE}/seasons`,
      name: 'addSeason',
      summary: 'As a manager, add a season',
      status: 201,
      returns: 'Season',
      refusals: ['unknown-club', 'invalid-settings', 'limit-reached'],
      ...takingBody(newSeasonSchema, (given, asked) => addSeason(room, requestOf(asked), given)),
    },
    {
      ...ASKING,
      path: `${ONE}/seasons/{seasonId}/removal`,
      name: 'removeSeason',
      summary: 'As a manager, remove a season',
      refusals: ['unknown-club', 'unknown-season'],
      ...takingBody(nothingSchema, (_, asked) =>
        removeSeason(room, requestOf(asked), asked.event.pathParameters.seasonId ?? ''),
      ),
    },
    {
      ...READING,
      path: `${ONE}/standings`,
      name: 'listClubStandings',
      summary: "Read a club's standings, for a season or for all time",
      returns: 'ClubStandingsPage',
      refusals,
      ...takingQuery(clubStandingsQuerySchema, ({ format, ...query }, asked) =>
        format === 'csv'
          ? answerCsv(query.season, asked)
          : readClubStandings(room, asked.caller.id, idIn(asked.event), query),
      ),
    },
    {
      ...READING,
      path: `${ONE}/standings/csv`,
      name: 'getClubStandingsCsv',
      summary: "Read all of a club's standings as CSV",
      returns: 'csv',
      refusals,
      ...takingQuery(clubStandingsCsvQuerySchema, ({ season }, asked) => answerCsv(season, asked)),
    },
    {
      ...READING,
      path: '/v1/tables/{id}/stats',
      name: 'listTableStats',
      summary: "Read the statistics of those who are seated at a club's table",
      returns: 'TableStatsPage',
      refusals: ['unknown-table', 'not-available'],
      answer: (event, caller) => readTableStats(room, caller.id, idIn(event)),
    },
  ];
}
