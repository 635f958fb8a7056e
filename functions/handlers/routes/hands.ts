import { writeHand } from '../../../domain/history/write/formats.ts';
import type { HistoryFormat } from '../../../domain/protocol/play/hand-history.ts';
import { historyQuerySchema, textQuerySchema } from '../../../domain/protocol/play/hand-history.ts';
import { pageQuerySchema } from '../../../domain/protocol/resources.ts';
import { isRefusal, refuse } from '../../../domain/refusal.ts';
import { AUDITOR } from '../../../domain/table/view/cards.ts';
import type { HandReader } from '../../services/tables/histories.ts';
import { readHand, readHands } from '../../services/tables/histories.ts';
import type { Answer, Caller, RouteRequest } from './route.ts';
import { type HttpDependencies, idIn, type Route, takingQuery } from './route.ts';

function readerOf({ roles, id, protocol }: Caller): HandReader {
  return { viewer: roles.includes('auditor') ? AUDITOR : id, protocol };
}

export function handRoutes({ room }: HttpDependencies): Route[] {
  async function answerHand(
    { format }: { readonly format: HistoryFormat },
    { event, caller }: RouteRequest,
  ): Answer {
    const number = event.pathParameters.number ?? '';
    if (!/^\d{1,12}$/.test(number)) return refuse('invalid-message', "A hand's number is a whole number.");
    const history = await readHand(room, readerOf(caller), idIn(event), Number(number));
    return isRefusal(history) || format === 'json' ? history : writeHand(format, history);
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
  ];
}
