import {
  newGuestSchema,
  newTicketSchema,
  pageQuerySchema,
  type RoomInfo,
} from '../../../domain/protocol/resources.ts';
import { isRefusal, refuse } from '../../../domain/refusal.ts';
import type { RoomSettings } from '../../../domain/room-settings.ts';
import { checkMayConnect } from '../../services/delivery/connections.ts';
import { createGuest } from '../../services/identity/accounts.ts';
import { ISSUER_SIGNS_IN } from '../../services/identity/links.ts';
import { NO_GUESTS } from '../../services/identity/sign-in.ts';
import { withToken } from '../../services/identity/tokens.ts';
import { perMinute } from '../../services/rate-limiter.ts';
import { readMe } from '../../services/tables/places.ts';
import { readLedger } from '../../services/wallets/ledger.ts';
import { readWallet, refill } from '../../services/wallets/wallets.ts';
import { bodyOf, type HttpEvent, receiptOf } from '../http-exchange.ts';
import type { Caller } from './route.ts';
import { type Answer, type HttpDependencies, type Route, takingQuery, withStrangersBody } from './route.ts';

function infoOf({ guests, oidc, maxNameLength, chatMaxLength, playersCreateTables }: RoomSettings): RoomInfo {
  const signIn = oidc && {
    issuer: oidc.issuer,
    audience: oidc.audience,
    clientId: oidc.clientId ?? oidc.audience,
    scope: oidc.scope,
  };
  return { guests, oidc: signIn ?? null, maxNameLength, chatMaxLength, playersCreateTables };
}

export function playerRoutes({ room, tokens, socketUrl }: HttpDependencies): Route[] {
  const { guests, guestsPerAddressPerMinute } = room.settings;
  const newGuests = perMinute(room.now, guestsPerAddressPerMinute);

  async function welcome(event: HttpEvent): Answer {
    const { sourceIp } = event.requestContext.http;
    if (!guests) return NO_GUESTS;
    if (!newGuests.take(sourceIp)) {
      return refuse(
        'rate-limited',
        `This room takes at most ${guestsPerAddressPerMinute} new guests a minute from one address.`,
      );
    }
    return withStrangersBody(event, newGuestSchema, async ({ name }, receipt) => {
      const profile = await createGuest(room, name, receipt);
      return isRefusal(profile) ? profile : withToken(room, tokens, profile);
    });
  }

  async function issueTicket(event: HttpEvent, caller: Caller): Answer {
    const asked = bodyOf(event, newTicketSchema);
    // Version 0.1.0 read no body here, so a body is refused only for what it says of patches.
    if (isRefusal(asked) && asked.details?.field === 'patches') return asked;
    const identity =
      !isRefusal(asked) && asked.patches ? ({ ...caller, protocol: 2, patches: true } as const) : caller;
    return (
      (await checkMayConnect(room, caller.id)) ?? {
        url: `${socketUrl(event)}?ticket=${await tokens.issue('ticket', identity)}`,
      }
    );
  }

  return [
    {
      method: 'GET',
      path: '/v1/room',
      name: 'getRoom',
      summary: 'Learn how to sign in',
      returns: 'RoomInfo',
      access: 'anyone',
      answer: async () => ({ ...infoOf(room.settings), serverTime: room.now() }),
    },
    {
      method: 'POST',
      path: '/v1/guests',
      name: 'createGuest',
      summary: 'Become a guest, with a token and a first grant of chips',
      returns: 'Guest',
      refusals: ['forbidden', 'rate-limited'],
      status: 201,
      access: 'anyone',
      body: newGuestSchema,
      answer: welcome,
    },
    {
      method: 'POST',
      path: '/v1/tokens',
      name: 'renewToken',
      summary: "Renew a guest's token for a year",
      returns: 'Guest',
      access: 'player',
      // A year-long token would outlive the issuer's own control of an account.
      answer: async (_, { profile }) =>
        profile.outside?.origin === 'account' ? ISSUER_SIGNS_IN : withToken(room, tokens, profile),
    },
    {
      method: 'POST',
      path: '/v1/tickets',
      name: 'createTicket',
      summary: 'Get the address of the socket',
      returns: 'Ticket',
      refusals: ['limit-reached'],
      access: 'host',
      body: newTicketSchema,
      answer: issueTicket,
    },
    {
      method: 'GET',
      path: '/v1/me',
      name: 'getMe',
      summary: 'Read who the caller is and where they sit',
      returns: 'Me',
      access: 'player',
      answer: (_, caller) => readMe(room, caller.profile, caller.protocol),
    },
    {
      method: 'GET',
      path: '/v1/wallet',
      name: 'getWallet',
      summary: 'Read the wallet',
      returns: 'Wallet',
      access: 'player',
      answer: (_, caller) => readWallet(room, caller.id),
    },
    {
      method: 'POST',
      path: '/v1/wallet/refill',
      name: 'refill',
      summary: 'Refill a wallet that has run out',
      returns: 'Wallet',
      refusals: ['banned', 'chips-remaining', 'refill-cooldown', 'id-reused'],
      access: 'player',
      async answer(event, caller) {
        const receipt = receiptOf(event, caller.id, null);
        return isRefusal(receipt) ? receipt : refill(room, caller.id, receipt);
      },
    },
    {
      method: 'GET',
      path: '/v1/wallet/entries',
      name: 'listLedgerEntries',
      summary: 'Read the ledger',
      returns: 'LedgerPage',
      access: 'player',
      ...takingQuery(pageQuerySchema, (query, { caller }) => readLedger(room, caller.id, query)),
    },
  ];
}
