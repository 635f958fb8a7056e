import { strictPageQuerySchema } from '../../../domain/protocol/resources.ts';
import { revocationSchema, whySchema } from '../../../domain/protocol/room/operators.ts';
import { UNKNOWN_TABLE } from '../../../domain/table/seating/access.ts';
import { readActs } from '../../services/acts.ts';
import { checkHealth } from '../../services/health.ts';
import { revokeOperator } from '../../services/identity/revocation.ts';
import { readChat } from '../../services/tables/chat-lines.ts';
import { shutTable } from '../../services/tables/tables.ts';
import type { HttpDependencies, Route } from './route.ts';
import { idIn, orderOf, takingBody, takingQuery } from './route.ts';

export function operationRoutes({ room }: HttpDependencies): Route[] {
  return [
    {
      method: 'GET',
      path: '/v1/health',
      name: 'getHealth',
      summary: 'Ask whether the store answers, and the feed and the timers keep up',
      access: 'anyone',
      returns: 'Health',
      refusals: ['unavailable'],
      answer: async () => (await checkHealth(room)) ?? { status: 'ok' },
    },
    {
      method: 'POST',
      path: '/v1/tables/{id}/close',
      name: 'closeTable',
      summary: 'Close any table after its hand, and cash everyone out',
      access: 'admin',
      returns: 'LobbyTable',
      refusals: ['unknown-table', 'table-closed'],
      ...takingBody(whySchema, (body, request) =>
        shutTable(room, orderOf(request, body), idIn(request.event)),
      ),
    },
    {
      method: 'GET',
      path: '/v1/tables/{id}/chat',
      name: 'listChat',
      summary: "Read any table's chat, for as long as the room keeps it",
      access: 'admin',
      returns: 'ChatPage',
      refusals: ['unknown-table'],
      ...takingQuery(strictPageQuerySchema, async (query, { event }) =>
        (await room.tables.load(idIn(event))).state ? readChat(room, idIn(event), query) : UNKNOWN_TABLE,
      ),
    },
    {
      method: 'POST',
      path: '/v1/revocations',
      name: 'revokeTokens',
      summary: "Stop operators' tokens of one name, if they were issued before now",
      access: 'admin',
      returns: 'Revoked',
      ...takingBody(revocationSchema, (body, request) =>
        revokeOperator(room, orderOf(request, body), body.name),
      ),
    },
    {
      method: 'GET',
      path: '/v1/acts',
      name: 'listActs',
      summary: 'Read what operators have done, who did it and why',
      access: 'admin',
      returns: 'ActsPage',
      ...takingQuery(strictPageQuerySchema, (query) => readActs(room, query)),
    },
  ];
}
