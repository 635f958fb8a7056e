import {
  newLinkSchema,
  nothingSchema,
  redemptionSchema,
  renameSchema,
} from '../../../domain/protocol/room/people.ts';
import { isRefusal, refuse } from '../../../domain/refusal.ts';
import { rename } from '../../services/identity/accounts.ts';
import { erase } from '../../services/identity/erasure.ts';
import { createLink, redeem } from '../../services/identity/links.ts';
import { signOutEverywhere } from '../../services/identity/revocation.ts';
import { withToken } from '../../services/identity/tokens.ts';
import { perMinute } from '../../services/rate-limiter.ts';
import type { HttpEvent } from '../http-exchange.ts';
import type { Answer, HttpDependencies, Route } from './route.ts';
import { takingBody, withStrangersBody } from './route.ts';

const TOO_MANY_GUESSES = refuse(
  'too-many-guesses',
  'Too many wrong codes have come from this address. Wait a minute.',
);

export function peopleRoutes({ room, tokens, publicUrl }: HttpDependencies): Route[] {
  const guesses = perMinute(room.now, room.settings.guessesPerAddressPerMinute);

  async function signInByCode(event: HttpEvent): Answer {
    const { sourceIp } = event.requestContext.http;
    return withStrangersBody(event, redemptionSchema, async ({ code }, receipt) => {
      if (!guesses.take(sourceIp)) return TOO_MANY_GUESSES;
      const profile = await redeem(room, code, receipt);
      if (isRefusal(profile)) return profile;
      guesses.giveBack(sourceIp);
      return withToken(room, tokens, profile);
    });
  }

  return [
    {
      method: 'POST',
      path: '/v1/me/name',
      name: 'rename',
      summary: "Change the caller's name, in past hands too",
      access: 'admitted',
      returns: 'Renamed',
      ...takingBody(renameSchema, async ({ name }, { caller, receipt }) => {
        const player = await rename(room, caller.id, name, receipt);
        return isRefusal(player) ? player : { player };
      }),
    },
    {
      method: 'POST',
      path: '/v1/me/links',
      name: 'createLink',
      summary: 'Make a code that signs another device in, or that recovers this player',
      status: 201,
      access: 'player',
      returns: 'Link',
      ...takingBody(newLinkSchema, async ({ kind }, { caller, receipt }) => {
        const link = await createLink(room, caller, kind, receipt);
        return isRefusal(link) || !publicUrl ? link : { ...link, url: `${publicUrl}/#/link/${link.code}` };
      }),
    },
    {
      method: 'POST',
      path: '/v1/links',
      name: 'redeemLink',
      summary: 'Sign in with a code, which works once',
      access: 'anyone',
      returns: 'Guest',
      refusals: ['unknown-code', 'rate-limited'],
      body: redemptionSchema,
      answer: signInByCode,
    },
    {
      method: 'POST',
      path: '/v1/me/revocation',
      name: 'signOutEverywhere',
      summary: "Stop all of the caller's tokens, codes and sockets, and get a new token",
      access: 'player',
      endsToken: true,
      returns: 'Guest',
      ...takingBody(nothingSchema, async (_, { caller, receipt }) => {
        const profile = await signOutEverywhere(room, caller, receipt);
        if (isRefusal(profile)) return profile;
        return withToken(
          room,
          tokens,
          profile,
          profile.outside?.origin === 'account' ? caller.validUntil : undefined,
        );
      }),
    },
    {
      method: 'POST',
      path: '/v1/me/erasure',
      name: 'eraseMe',
      summary: "Cash out, and have the caller's name, codes, chat and outside identity forgotten",
      access: 'player',
      endsToken: true,
      returns: 'Account',
      refusals: ['banned'],
      ...takingBody(nothingSchema, (_, { caller, receipt }) =>
        erase(room, caller.id, { since: caller.since, receipt }),
      ),
    },
  ];
}
