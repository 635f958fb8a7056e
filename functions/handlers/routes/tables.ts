import { newTableSchema } from '../../../domain/protocol/play/new-table.ts';
import {
  invitationSchema,
  lobbyQuerySchema,
  strictPageQuerySchema,
} from '../../../domain/protocol/resources.ts';
import { readLobby } from '../../services/projections/lobby-pages.ts';
import { readListing, readSanctions } from '../../services/tables/places.ts';
import { acceptInvitation, createTable, readTable } from '../../services/tables/tables.ts';
import { checkRole } from './gatekeeper.ts';
import { type HttpDependencies, idIn, type Route, takingBody, takingQuery } from './route.ts';

export function tableRoutes({ room }: HttpDependencies): Route[] {
  return [
    {
      method: 'GET',
      path: '/v1/tables',
      name: 'listTables',
      summary: 'Read the lobby',
      access: 'any-token',
      returns: 'LobbyPage',
      ...takingQuery(
        lobbyQuerySchema,
        async (query, { caller }) =>
          (query.all && checkRole(caller, ['admin'])) || readLobby(room, query, caller.protocol),
      ),
    },
    {
      method: 'POST',
      path: '/v1/tables',
      name: 'createTable',
      summary: 'Open a cash table or a sit-and-go, and be its host',
      status: 201,
      access: 'host',
      returns: 'CreatedTable',
      refusals: ['invalid-settings', 'unknown-club', 'limit-reached', 'not-available'],
      ...takingBody(newTableSchema, (given, { caller, receipt }) =>
        createTable(room, caller, given, receipt),
      ),
    },
    {
      method: 'GET',
      path: '/v1/tables/{id}',
      name: 'getTable',
      summary: 'Read a table as the caller may see it',
      access: 'any-token',
      returns: 'Table',
      refusals: ['unknown-table', 'not-available'],
      answer: (event, caller) => readTable(room, caller, idIn(event)),
    },
    {
      method: 'GET',
      path: '/v1/tables/{id}/listing',
      name: 'getListing',
      summary: "Read a table as the lobby shows it, with the caller's place on its waiting list",
      access: 'any-token',
      returns: 'Listing',
      refusals: ['unknown-table', 'not-available'],
      answer: (event, caller) =>
        readListing(room, { ...caller, isAdmin: caller.roles.includes('admin') }, idIn(event)),
    },
    {
      method: 'GET',
      path: '/v1/tables/{id}/sanctions',
      name: 'listSanctions',
      summary: 'As the host, list who is muted or removed',
      access: 'host',
      returns: 'SanctionsPage',
      refusals: ['unknown-table'],
      ...takingQuery(strictPageQuerySchema, (query, { event, caller }) =>
        readSanctions(room, caller.id, idIn(event), query),
      ),
    },
    {
      method: 'POST',
      path: '/v1/invitations',
      name: 'acceptInvitation',
      summary: 'Be admitted to a private table',
      access: 'admitted',
      returns: 'LobbyTable',
      refusals: ['unknown-invitation', 'table-closed', 'not-available'],
      ...takingBody(invitationSchema, ({ code }, { caller }) => acceptInvitation(room, caller, code)),
    },
  ];
}
