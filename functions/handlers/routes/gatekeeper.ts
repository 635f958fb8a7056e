import { FIRST_ROUTES } from '../../../domain/protocol/first-protocol.ts';
import { parseInput } from '../../../domain/protocol/parse.ts';
import { nothingSchema } from '../../../domain/protocol/room/people.ts';
import { PROTOCOL_HEADER, parseProtocol } from '../../../domain/protocol/versions.ts';
import { isRefusal, type Refusal, refuse } from '../../../domain/refusal.ts';
import { signIn } from '../../services/identity/sign-in.ts';
import type { Identity, Role } from '../../services/identity/tokens.ts';
import { checkNotRevoked } from '../../services/profiles/profile.ts';
import { perSecond } from '../../services/rate-limiter.ts';
import type { Room } from '../../services/room.ts';
import { checkAdmitted } from '../../services/wallets/wallets.ts';
import type { HttpEvent } from '../http-exchange.ts';
import type { Answer, HttpDependencies, Route } from './route.ts';
import { ROLES_FOR } from './route.ts';

const NO_TOKEN = refuse('unauthorized', 'This route needs the header "Authorization: Bearer TOKEN".');

/** Returns the function that lets a request through to its route: who is asking, how often, and in what role. */
export function gatekeeper({ room, tokens }: HttpDependencies): (route: Route, event: HttpEvent) => Answer {
  const { requestsPerSecond } = room.settings;
  const identify = signIn(room, tokens);
  const allowance = perSecond(room.now, requestsPerSecond);
  return async (route, event) => {
    const protocol = parseProtocol(event.headers[PROTOCOL_HEADER]);
    if (isRefusal(protocol)) return protocol;
    if (route.access === 'anyone') return checkQuery(route, event) ?? route.answer(event);
    const token = /^bearer +(\S+)$/i.exec(event.headers.authorization ?? '')?.[1];
    if (token === undefined) return NO_TOKEN;
    const caller = await identify(token);
    if (isRefusal(caller)) return caller;
    const revoked = route.endsToken ? undefined : checkNotRevoked(caller.profile, caller.since);
    if (revoked) return revoked;
    if (caller.roles.includes('player') && !allowance.take(caller.id)) {
      return refuse(
        'rate-limited',
        `This room takes at most ${requestsPerSecond} requests a second from you.`,
      );
    }
    return (
      (await checkAccess(room, route.access, caller)) ??
      checkQuery(route, event) ??
      route.answer(event, { ...caller, protocol, token })
    );
  };
}

/** A route with a query of its own parses it. */
function checkQuery({ name, query }: Route, event: HttpEvent): Refusal | undefined {
  const given =
    query || FIRST_ROUTES.has(name) ? undefined : parseInput(nothingSchema, event.queryStringParameters);
  return isRefusal(given) ? given : undefined;
}

export function checkRole({ roles }: Identity, allowed: readonly Role[]): Refusal | undefined {
  if (allowed.some((role) => roles.includes(role))) return undefined;
  const needed = allowed.join(', ').replace(/, (?=\w+$)/, ' or ');
  return refuse('forbidden', `This route is for the ${needed} role, not the ${roles.join(' and ')} role.`);
}

async function checkAccess(
  room: Room,
  access: keyof typeof ROLES_FOR,
  caller: Identity,
): Promise<Refusal | undefined> {
  const refusal = checkRole(caller, ROLES_FOR[access]);
  if (refusal || (access !== 'admitted' && access !== 'host')) return refusal;
  return checkAdmitted(room, await room.wallets.load(caller.id));
}
