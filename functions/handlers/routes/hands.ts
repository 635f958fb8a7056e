import { writeHand } from '../../../domain/history/write/formats.ts';
import type { HistoryFormat } from '../../../domain/protocol/play/hand-history.ts';
import { historyQuerySchema, textQuerySchema } from '../../../domain/protocol/play/hand-history.ts';
import { pageQuerySchema, strictPageQuerySchema } from '../../../domain/protocol/resources.ts';
import { whySchema } from '../../../domain/protocol/room/operators.ts';
import { newReportSchema } from '../../../domain/protocol/room/reports.ts';
import { isRefusal, refuse } from '../../../domain/refusal.ts';
import { AUDITOR } from '../../../domain/table/view/cards.ts';
import { sealHand } from '../../services/seals/seals.ts';
import type { HandReader } from '../../services/tables/histories.ts';
import { readHand, readHands } from '../../services/tables/histories.ts';
import { dismissReport, fileReport, readReports } from '../../services/tables/reports.ts';
import type { Answer, Caller, RouteRequest } from './route.ts';
import { type HttpDependencies, idIn, orderOf, type Route, takingBody, takingQuery } from './route.ts';

function readerOf({ roles, id, protocol }: Caller): HandReader {
  return {
    viewer: roles.includes('auditor') ? AUDITOR : id,
    protocol,
    takesReports: roles.includes('admin'),
  };
}

export function handRoutes({ room, sealer }: HttpDependencies): Route[] {
  async function handIn({ event, caller }: RouteRequest) {
    const number = event.pathParameters.number ?? '';
    if (!/^\d{1,12}$/.test(number)) return refuse('invalid-message', "A hand's number is a whole number.");
    return readHand(room, readerOf(caller), idIn(event), Number(number));
  }

  async function answerHand({ format }: { readonly format: HistoryFormat }, request: RouteRequest): Answer {
    const hand = await handIn(request);
    if (isRefusal(hand)) return hand;
    const { played, history } = hand;
    return format === 'json' ? sealHand(room, sealer, played, history) : writeHand(format, history);
  }

  return [
    {
      method: 'GET',
      path: '/v1/tables/{id}/hands',
      name: 'listHands',
      summary: "List a table's finished hands",
      access: 'any-token',
      returns: 'HandsPage',
      refusals: ['unknown-table', 'not-available'],
      ...takingQuery(pageQuerySchema, (query, { event, caller }) =>
        readHands(room, readerOf(caller), idIn(event), query),
      ),
    },
    {
      method: 'GET',
      path: '/v1/tables/{id}/hands/{number}',
      name: 'getHand',
      summary: 'Read a finished hand',
      access: 'any-token',
      returns: 'HandHistory',
      refusals: ['unknown-table', 'unknown-hand', 'not-available'],
      ...takingQuery(historyQuerySchema, answerHand),
    },
    {
      method: 'GET',
      path: '/v1/tables/{id}/hands/{number}/text',
      name: 'getHandText',
      summary: 'Read a finished hand as PHH or PokerStars text',
      access: 'any-token',
      returns: 'text',
      refusals: ['unknown-table', 'unknown-hand', 'not-available'],
      ...takingQuery(textQuerySchema, answerHand),
    },
    {
      method: 'POST',
      path: '/v1/tables/{id}/hands/{number}/reports',
      name: 'reportHand',
      summary: 'Ask the admin to look at a finished hand',
      access: 'admitted',
      status: 201,
      returns: 'Reported',
      refusals: ['unknown-table', 'unknown-hand', 'limit-reached'],
      ...takingBody(newReportSchema, async ({ text }, request) => {
        const { caller, receipt } = request;
        const hand = await handIn({ ...request, caller: { ...caller, protocol: 2 } });
        if (isRefusal(hand)) return hand;
        const { tableId, number } = hand.history;
        return fileReport(room, caller.id, { tableId, hand: number, text }, receipt);
      }),
    },
    {
      method: 'GET',
      path: '/v1/reports',
      name: 'listReports',
      summary: 'List the hands that players have reported',
      access: 'admin',
      returns: 'HandReportsPage',
      ...takingQuery(strictPageQuerySchema, (query) => readReports(room, query)),
    },
    {
      method: 'POST',
      path: '/v1/reports/{id}/dismissal',
      name: 'dismissReport',
      summary: 'Take a report off the list, and delete its text',
      access: 'admin',
      returns: 'Reported',
      refusals: ['unknown-report'],
      ...takingBody(whySchema, (body, request) =>
        dismissReport(room, orderOf(request, body), idIn(request.event)),
      ),
    },
  ];
}
