import { isRefusal, type Refusal, refuse } from '../../../domain/refusal.ts';
import type { Profile } from '../profiles/profile.ts';
import { readProfile } from '../profiles/profile.ts';
import type { Room } from '../room.ts';
import { openAccount } from './accounts.ts';
import { issuerOf } from './issuer.ts';
import type { Identity, Tokens } from './tokens.ts';

export const NO_GUESTS = refuse('no-guests', 'This room takes no guests: sign in with an account.');

export interface SignedIn extends Identity {
  readonly profile: Profile;
}

/**
 * Returns the function that says whose a bearer token is: a guest's, an operator's or an account's. Whether it has
 * been revoked is for the caller to ask of the profile.
 */
export function signIn(room: Room, tokens: Tokens): (token: string) => Promise<SignedIn | Refusal> {
  const issuer = room.settings.oidc && issuerOf(room, room.settings.oidc);

  return async (token) => {
    if (issuer?.isNamedBy(token)) {
      const subject = await issuer.verify(token);
      if (isRefusal(subject)) return subject;
      const profile = await openAccount(room, subject);
      const { since, validUntil } = subject;
      return isRefusal(profile) ? profile : { id: profile.id, roles: ['player'], since, validUntil, profile };
    }
    const identity = await tokens.verify('token', token);
    if (isRefusal(identity)) return identity;
    const profile = await readProfile(room.store, identity.id);
    const isGuest = identity.roles.includes('player') && !profile.outside && profile.erasedAt === undefined;
    return isGuest && !room.settings.guests ? NO_GUESTS : { ...identity, profile };
  };
}
