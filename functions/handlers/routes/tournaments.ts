import { strictPageQuerySchema } from '../../../domain/protocol/resources.ts';
import { nothingSchema } from '../../../domain/protocol/room/people.ts';
import { newTournamentSchema } from '../../../domain/protocol/tournaments/new-tournament.ts';
import {
  dealAnswerSchema,
  newEntrySchema,
  standingSchema,
  standingsQuerySchema,
  tournamentInvitationSchema,
  tournamentsQuerySchema,
} from '../../../domain/protocol/tournaments/tournament.ts';
import { type ErrorCode, isRefusal } from '../../../domain/refusal.ts';
import type { HostOrder } from '../../../domain/tournament/events.ts';
import { csvOf, MAX_CSV_ROWS } from '../../services/records/csv.ts';
import type { Room } from '../../services/room.ts';
import { type Asking, answerDeal, request } from '../../services/tournaments/entries.ts';
import { acceptInvitation, createTournament, orderTournament } from '../../services/tournaments/hosting.ts';
import { readRank, readStandings } from '../../services/tournaments/standings.ts';
import {
  listOwnTournaments,
  listTables,
  listTournaments,
  readTournament,
} from '../../services/tournaments/views.ts';
import { CsvFile } from '../http-exchange.ts';
import { checkRole } from './gatekeeper.ts';
import type { Answer, HttpDependencies, Route, RouteRequest } from './route.ts';
import { idIn, takingBody, takingQuery } from './route.ts';

const ONE = '/v1/tournaments/{id}';
const ASKING: readonly ErrorCode[] = ['unknown-tournament', 'not-available', 'not-seated'];

export function tournamentRoutes({ room }: HttpDependencies): Route[] {
  return [...lobbyRoutes(room), ...readingRoutes(room), ...playingRoutes(room), ...hostingRoutes(room)];
}

function lobbyRoutes(room: Room): Route[] {
  return [
    {
      method: 'GET',
      path: '/v1/tournaments',
      name: 'listTournaments',
      summary: 'List the public tournaments, or for an admin the private ones',
      access: 'any-token',
      returns: 'TournamentsPage',
      ...takingQuery(
        tournamentsQuerySchema,
        async (query, { caller }) =>
          (query.private && checkRole(caller, ['admin'])) || listTournaments(room, caller.id, query),
      ),
    },
    {
      method: 'GET',
      path: '/v1/me/tournaments',
      name: 'listMyTournaments',
      summary: 'List the tournaments that the caller entered, hosts or was invited to',
      access: 'player',
      returns: 'TournamentsPage',
      ...takingQuery(strictPageQuerySchema, (query, { caller }) =>
        listOwnTournaments(room, caller.id, query),
      ),
    },
    {
      method: 'POST',
      path: '/v1/tournaments',
      name: 'createTournament',
      summary: 'Announce a tournament, and be its host',
      status: 201,
      access: 'host',
      returns: 'Tournament',
      refusals: ['invalid-settings', 'unknown-club', 'limit-reached', 'insufficient-chips'],
      ...takingBody(newTournamentSchema, (given, { caller, receipt }) =>
        createTournament(room, caller.id, given, receipt),
      ),
    },
    {
      method: 'POST',
      path: '/v1/tournament-invitations',
      name: 'acceptTournamentInvitation',
      summary: 'Be admitted to a private tournament',
      access: 'admitted',
      returns: 'Tournament',
      refusals: ['unknown-invitation'],
      ...takingBody(tournamentInvitationSchema, ({ code }, { caller }) =>
        acceptInvitation(room, caller.id, code),
      ),
    },
  ];
}

function readingRoutes(room: Room): Route[] {
  const reading = { method: 'GET', access: 'any-token', refusals: ['unknown-tournament'] } as const;

  async function answerCsv({ event, caller }: RouteRequest): Answer {
    const page = await readStandings(room, caller.id, idIn(event), { limit: MAX_CSV_ROWS });
    const text = csvOf(page, Object.keys(standingSchema.shape));
    // Only an id that the room made gets this far.
    return isRefusal(text) ? text : new CsvFile(`tapis-${idIn(event)}-standings`, text);
  }

  return [
    {
      ...reading,
      path: ONE,
      name: 'getTournament',
      summary: "Read a tournament, with the caller's part in it",
      returns: 'Tournament',
      answer: (event, caller) => readTournament(room, caller.id, idIn(event)),
    },
    {
      ...reading,
      path: `${ONE}/standings`,
      name: 'listStandings',
      summary: "Read a tournament's players, best first",
      returns: 'StandingsPage',
      refusals: ['unknown-tournament', 'limit-reached'],
      ...takingQuery(standingsQuerySchema, ({ format, ...query }, asked) =>
        format === 'csv' ? answerCsv(asked) : readStandings(room, asked.caller.id, idIn(asked.event), query),
      ),
    },
    {
      ...reading,
      path: `${ONE}/standings/csv`,
      name: 'getStandingsCsv',
      summary: "Read all of a tournament's standings as CSV",
      returns: 'csv',
      refusals: ['unknown-tournament', 'limit-reached'],
      answer: (event, caller) => answerCsv({ event, caller }),
    },
    {
      ...reading,
      path: `${ONE}/tables`,
      name: 'listTournamentTables',
      summary: "List a tournament's open tables",
      returns: 'TournamentTablesPage',
      ...takingQuery(strictPageQuerySchema, (query, { event, caller }) =>
        listTables(room, caller.id, idIn(event), query),
      ),
    },
    {
      ...reading,
      path: `${ONE}/rank`,
      name: 'getRank',
      summary: "Read the caller's rank by chips",
      access: 'player',
      returns: 'Rank',
      answer: (event, caller) => readRank(room, caller.id, idIn(event)),
    },
  ];
}

function playingRoutes(room: Room): Route[] {
  const playing = { method: 'POST', access: 'admitted', returns: 'Tournament' } as const;
  const asking = (kind: Asking['kind']) =>
    takingBody<{ code?: string | undefined }>(
      kind === 'entry' ? newEntrySchema : nothingSchema,
      ({ code }, { event, caller, receipt }) =>
        request(room, { playerId: caller.id, tournamentId: idIn(event), kind, code }, receipt),
    );
  return [
    {
      ...playing,
      path: `${ONE}/entries`,
      name: 'enterTournament',
      summary: 'Register, or enter again after a bust',
      refusals: [
        'unknown-tournament',
        'not-available',
        'already-seated',
        'table-full',
        'insufficient-chips',
        'limit-reached',
      ],
      ...asking('entry'),
    },
    {
      ...playing,
      path: `${ONE}/withdrawal`,
      name: 'withdrawFromTournament',
      summary: 'Take an entry back before the start',
      refusals: ASKING,
      ...asking('withdrawal'),
    },
    {
      ...playing,
      path: `${ONE}/rebuys`,
      name: 'rebuy',
      summary: 'Buy another starting stack, and keep the seat',
      refusals: [...ASKING, 'insufficient-chips'],
      ...asking('rebuy'),
    },
    {
      ...playing,
      path: `${ONE}/add-ons`,
      name: 'takeAddOn',
      summary: 'Buy the add-on',
      refusals: [...ASKING, 'insufficient-chips'],
      ...asking('addOn'),
    },
    {
      ...playing,
      path: `${ONE}/deal`,
      name: 'answerDeal',
      summary: 'Propose, accept or turn down a deal at the final table',
      refusals: [...ASKING, 'limit-reached'],
      ...takingBody(dealAnswerSchema, ({ accept }, { event, caller, receipt }) =>
        answerDeal(room, caller.id, idIn(event), accept, receipt),
      ),
    },
  ];
}

function hostingRoutes(room: Room): Route[] {
  const ordering = (order: HostOrder, summary: string): Route => ({
    method: 'POST',
    path: `${ONE}/${order}`,
    name: `${order}Tournament`,
    summary: `As the host or an admin, ${summary}`,
    access: 'host',
    returns: 'Tournament',
    refusals: ['unknown-tournament', 'not-available'],
    ...takingBody(nothingSchema, (_, { event, caller: { id, roles }, receipt }) =>
      orderTournament(room, { id, isAdmin: roles.includes('admin') }, idIn(event), order, receipt),
    ),
  });
  return [
    ordering('start', 'start a tournament now'),
    ordering('pause', 'let the hands finish and stop the clock'),
    ordering('resume', 'end a pause'),
    ordering('cancel', 'call a tournament off, or stop it and pay the survivors'),
  ];
}
