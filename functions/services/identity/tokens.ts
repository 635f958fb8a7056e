import { JWTExpired } from 'jose/errors';
import { SignJWT } from 'jose/jwt/sign';
import { jwtVerify } from 'jose/jwt/verify';
import * as z from 'zod';
import { at } from '../../../domain/invariant.ts';
import { isOperator, operatorName } from '../../../domain/log/actor.ts';
import type { Guest } from '../../../domain/protocol/resources.ts';
import { OPERATOR_ROLES } from '../../../domain/protocol/room/operators.ts';
import type { Protocol } from '../../../domain/protocol/versions.ts';
import { type Refusal, refuse } from '../../../domain/refusal.ts';
import type { Runtime } from '../../ports/runtime.ts';
import type { Profile } from '../profiles/profile.ts';
import { playerOf } from '../profiles/profile.ts';

const roleSchema = z.enum(['player', ...OPERATOR_ROLES]);

export type Role = z.infer<typeof roleSchema>;

const claimsSchema = z.object({
  sub: z.string(),
  /** Version 0.1.0 gave a token one role, and no time to count from. */
  role: roleSchema,
  roles: z.array(roleSchema).optional(),
  since: z.int().default(0),
  /** On a ticket, when the token that it was issued for runs out. */
  until: z.int().optional(),
  /** On a ticket, that of the request which got it. */
  protocol: z.literal([1, 2]).optional(),
  patches: z.boolean().optional(),
  exp: z.int(),
});

export interface Identity {
  readonly id: string;
  readonly roles: readonly Role[];
  /** A revocation stops the tokens from before it. A player's count from the last one, so no clock decides it. */
  readonly since: number;
  readonly validUntil: number;
  readonly protocol?: Protocol | undefined;
  readonly patches?: boolean | undefined;
}

/** A guest may have no other way back to the wallet, so the token is long-lived and can be renewed. */
const PLAYER_TOKEN_LIFE_MS = 365 * 24 * 60 * 60 * 1000;
/** A ticket travels in a URL, where it may be logged. */
const TICKET_LIFE_MS = 60_000;

/** Each is a JWT audience, so that neither can stand in for the other. */
type Kind = 'token' | 'ticket';

export interface Tokens {
  issue(kind: Kind, identity: Identity): Promise<string>;
  verify(kind: Kind, text: string): Promise<Identity | Refusal>;
}

/** The first secret signs. The others are earlier ones, whose tokens are still accepted. */
export function tokensSignedWith(readSecrets: () => Promise<readonly string[]>, now: () => number): Tokens {
  const keys = async () => (await readSecrets()).map((secret) => new TextEncoder().encode(secret));
  return {
    async issue(kind, { id, roles, since, validUntil, protocol, patches }) {
      const expiry = kind === 'ticket' ? Math.min(now() + TICKET_LIFE_MS, validUntil) : validUntil;
      // A player's name can change, so only an operator's is here, for whoever wonders which token this is.
      const name = isOperator(id) ? operatorName(id) : undefined;
      return new SignJWT({
        name,
        role: roles[0],
        roles,
        since,
        ...(kind === 'ticket' && { until: validUntil, protocol, patches }),
      })
        .setProtectedHeader({ alg: 'HS256' })
        .setSubject(id)
        .setAudience(`tapis-${kind}`)
        .setExpirationTime(Math.ceil(expiry / 1000))
        .sign(at(await keys(), 0));
    },
    async verify(kind, text) {
      const options = { algorithms: ['HS256'], audience: `tapis-${kind}`, currentDate: new Date(now()) };
      for (const key of await keys()) {
        try {
          const {
            sub,
            role,
            roles = [role],
            since,
            until,
            exp,
            protocol,
            patches,
          } = claimsSchema.parse((await jwtVerify(text, key, options)).payload);
          return { id: sub, roles, since, validUntil: until ?? exp * 1000, protocol, patches };
        } catch (error) {
          if (error instanceof JWTExpired) return refuse('unauthorized', `That ${kind} has expired.`);
        }
      }
      return refuse('unauthorized', `That ${kind} was not issued by this room.`);
    },
  };
}

export async function withToken(
  { now }: Pick<Runtime, 'now'>,
  tokens: Tokens,
  profile: Pick<Profile, 'id' | 'name' | 'notBefore'>,
  validUntil = now() + PLAYER_TOKEN_LIFE_MS,
): Promise<Guest> {
  const identity = { id: profile.id, roles: ['player'], since: profile.notBefore, validUntil } as const;
  return { player: playerOf(profile), token: await tokens.issue('token', identity) };
}
