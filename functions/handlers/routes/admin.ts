import type * as z from 'zod';
import { adjustmentSchema, banSchema, strictPageQuerySchema } from '../../../domain/protocol/resources.ts';
import {
  newPlayerSchema,
  playersQuerySchema,
  timedBanSchema,
  whySchema,
} from '../../../domain/protocol/room/operators.ts';
import { handsQuerySchema } from '../../../domain/protocol/room/people.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import { UNKNOWN_PLAYER } from '../../../domain/wallet/decide.ts';
import { enrol } from '../../services/identity/accounts.ts';
import { administer, findPlayers, readAccount } from '../../services/identity/desk.ts';
import { erase } from '../../services/identity/erasure.ts';
import { withToken } from '../../services/identity/tokens.ts';
import { readPlayedHands } from '../../services/records/player-records.ts';
import { readLedger } from '../../services/wallets/ledger.ts';
import { type HttpDependencies, idIn, orderOf, type Route, takingBody, takingQuery } from './route.ts';

export function adminRoutes({ room, tokens }: HttpDependencies): Route[] {
  const administering = <Body extends { readonly reason: string }>(
    schema: z.ZodType<Body>,
    commandOf: (body: Body) => Parameters<typeof administer>[3],
  ) =>
    takingBody(schema, (body, request) =>
      administer(room, orderOf(request, body), idIn(request.event), commandOf(body)),
    );

  return [
    {
      method: 'GET',
      path: '/v1/players',
      name: 'findPlayers',
      summary: 'Find players by the start of a name or an outside id, or list the banned',
      access: 'staff',
      returns: 'AccountsPage',
      ...takingQuery(playersQuerySchema, (query) => findPlayers(room, query)),
    },
    {
      method: 'POST',
      path: '/v1/players',
      name: 'signInPlayer',
      summary: "Get a token for one of a studio's own users, who is made on first sight",
      access: 'staff',
      returns: 'Guest',
      refusals: ['unknown-player'],
      ...takingBody(newPlayerSchema, async (user, { receipt }) => {
        const profile = await enrol(room, user, receipt);
        return isRefusal(profile) ? profile : withToken(room, tokens, profile);
      }),
    },
    {
      method: 'GET',
      path: '/v1/players/{id}/entries',
      name: 'listPlayerEntries',
      summary: "Read a player's ledger",
      access: 'staff',
      returns: 'LedgerPage',
      refusals: ['unknown-player'],
      ...takingQuery(strictPageQuerySchema, async (query, { event }) =>
        (await room.wallets.load(idIn(event))).state ? readLedger(room, idIn(event), query) : UNKNOWN_PLAYER,
      ),
    },
    {
      method: 'GET',
      path: '/v1/players/{id}/hands',
      name: 'listPlayerHands',
      summary: "List a player's hands at any table, with their cards for an auditor",
      access: 'operator',
      returns: 'PlayedHandsPage',
      refusals: ['unknown-player'],
      ...takingQuery(handsQuerySchema, (query, { event, caller }) =>
        readPlayedHands(room, idIn(event), query, { withCards: caller.roles.includes('auditor') }),
      ),
    },
    {
      method: 'POST',
      path: '/v1/players/{id}/erasure',
      name: 'erasePlayer',
      summary: 'Cash a player out, and forget their name, codes, chat and outside identity',
      access: 'staff',
      returns: 'Account',
      refusals: ['unknown-player'],
      ...takingBody(whySchema, (body, request) => erase(room, idIn(request.event), orderOf(request, body))),
    },
    {
      method: 'GET',
      path: '/v1/players/{id}',
      name: 'getAccount',
      summary: "Read a player's account",
      access: 'staff',
      returns: 'Account',
      refusals: ['unknown-player'],
      answer: (event) => readAccount(room, idIn(event)),
    },
    {
      method: 'POST',
      path: '/v1/players/{id}/ban',
      name: 'ban',
      summary: 'Ban a player, close their sockets and cash them out everywhere',
      access: 'admin',
      returns: 'Account',
      refusals: ['unknown-player'],
      ...administering(timedBanSchema, ({ reason, until }) => ({
        type: 'ban',
        reason,
        until: until ?? undefined,
      })),
    },
    {
      method: 'POST',
      path: '/v1/players/{id}/unban',
      name: 'unban',
      summary: 'Lift a ban',
      access: 'admin',
      returns: 'Account',
      refusals: ['unknown-player'],
      ...administering(banSchema, (body) => ({ type: 'unban', ...body })),
    },
    {
      method: 'POST',
      path: '/v1/players/{id}/adjustments',
      name: 'adjustWallet',
      summary: 'Grant chips, or take them away',
      access: 'staff',
      returns: 'Account',
      refusals: ['unknown-player', 'insufficient-chips', 'not-available'],
      ...administering(adjustmentSchema, (body) => ({ type: 'adjust', ...body })),
    },
  ];
}
