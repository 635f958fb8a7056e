import { strictPageQuerySchema } from '../../../domain/protocol/resources.ts';
import { handsQuerySchema, resultsQuerySchema } from '../../../domain/protocol/room/people.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import { playerOf } from '../../services/profiles/profile.ts';
import {
  readNetOverTime,
  readPlayedHands,
  readStats,
  readStatsByGame,
  readVisitedTables,
} from '../../services/records/player-records.ts';
import { readResults, readResultsCsv } from '../../services/records/results.ts';
import { CsvFile } from '../http-exchange.ts';
import type { Answer, HttpDependencies, Route, RouteRequest } from './route.ts';
import { idIn, takingQuery } from './route.ts';

export function recordRoutes({ room }: HttpDependencies): Route[] {
  async function answerCsv({ event, caller }: RouteRequest): Answer {
    const text = await readResultsCsv(room, caller.id, idIn(event));
    // Only an id that the room made gets this far.
    return isRefusal(text) ? text : new CsvFile(`tapis-${idIn(event)}-results`, text);
  }

  return [
    {
      method: 'GET',
      path: '/v1/me/tables',
      name: 'listMyTables',
      summary: 'List the tables that the caller sat at, hosts or was invited to',
      access: 'player',
      returns: 'VisitedTablesPage',
      ...takingQuery(strictPageQuerySchema, (query, { caller }) => readVisitedTables(room, caller.id, query)),
    },
    {
      method: 'GET',
      path: '/v1/me/hands',
      name: 'listMyHands',
      summary: "List the caller's hands at any table",
      access: 'player',
      returns: 'PlayedHandsPage',
      ...takingQuery(handsQuerySchema, (query, { caller }) => readPlayedHands(room, caller.id, query)),
    },
    {
      method: 'GET',
      path: '/v1/me/stats',
      name: 'getMyStats',
      summary: "Read the caller's statistics",
      access: 'player',
      returns: 'PlayerStats',
      answer: (_, { profile }) => readStats(room, playerOf(profile)),
    },
    {
      method: 'GET',
      path: '/v1/me/stats/by-game',
      name: 'listMyStatsByGame',
      summary: "Read the caller's statistics in each game",
      access: 'player',
      returns: 'GameStatsPage',
      answer: (_, caller) => readStatsByGame(room, caller.id),
    },
    {
      method: 'GET',
      path: '/v1/me/stats/over-time',
      name: 'listMyNetOverTime',
      summary: "Read the caller's net chips over time",
      access: 'player',
      returns: 'NetStepsPage',
      answer: (_, caller) => readNetOverTime(room, caller.id),
    },
    {
      method: 'GET',
      path: '/v1/tables/{id}/results',
      name: 'listResults',
      summary: 'Read what each player brought to a table, and took away',
      access: 'any-token',
      returns: 'ResultsPage',
      refusals: ['unknown-table', 'limit-reached'],
      ...takingQuery(resultsQuerySchema, ({ format, ...query }, request) =>
        format === 'csv'
          ? answerCsv(request)
          : readResults(room, request.caller.id, idIn(request.event), query),
      ),
    },
    {
      method: 'GET',
      path: '/v1/tables/{id}/results/csv',
      name: 'getResultsCsv',
      summary: "Read all of a table's results as CSV, winners first",
      access: 'any-token',
      returns: 'csv',
      refusals: ['unknown-table', 'limit-reached'],
      answer: (event, caller) => answerCsv({ event, caller }),
    },
  ];
}
