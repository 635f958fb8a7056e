import { JOSEError, JWKSInvalid, JWKSTimeout, JWTClaimValidationFailed, JWTExpired } from 'jose/errors';
import { createRemoteJWKSet } from 'jose/jwks/remote';
import { decodeJwt } from 'jose/jwt/decode';
import { jwtVerify } from 'jose/jwt/verify';
import * as z from 'zod';
import { hashPartsToHex } from '../../../domain/fairness/hash.ts';
import { type Refusal, refuse } from '../../../domain/refusal.ts';
import { type IssuerSettings, secureUrlSchema } from '../../../domain/room-settings.ts';
import type { Room } from '../room.ts';
import { accountName } from './account-name.ts';
import type { Identity } from './tokens.ts';

/** Public-key algorithms only, so that a published key can never serve as a shared secret. */
const ALGORITHMS = ['RS256', 'RS384', 'RS512', 'PS256', 'PS384', 'PS512', 'ES256', 'ES384', 'ES512', 'EdDSA'];
/** Two fetches in a row must end well before a client gives up on its request. */
const FETCH_TIMEOUT_MS = 2500;
/** A token under an unknown key fetches the keys again, but no more often than this. */
const REFETCH_AFTER_MS = 1000;
/** How long a key that the issuer has withdrawn may still be trusted. */
const KEYS_KEPT_MS = 10 * 60 * 1000;
const CLOCK_TOLERANCE_SECONDS = 5;

const discoverySchema = z.object({ issuer: z.string(), jwks_uri: secureUrlSchema });
const claimsSchema = z.looseObject({ sub: z.string().min(1), exp: z.number(), iat: z.number().default(0) });

/** Whom an issuer's token vouches for. */
export interface Subject extends Pick<Identity, 'since' | 'validUntil'> {
  /** A hash of the issuer and its subject. */
  readonly key: string;
  readonly name: string | undefined;
}

/** An OpenID Connect issuer whose users may play here. */
export interface Issuer {
  /** Whether a token says that it is from this issuer. Nothing is checked yet. */
  isNamedBy(token: string): boolean;
  verify(token: string): Promise<Subject | Refusal>;
}

export function issuerOf(room: Pick<Room, 'now' | 'log' | 'settings'>, settings: IssuerSettings): Issuer {
  const { issuer, audience } = settings;
  let keys: Promise<ReturnType<typeof createRemoteJWKSet>> | undefined;

  async function verify(token: string): Promise<Subject> {
    keys ??= discoverKeys(issuer).catch((error: unknown) => {
      keys = undefined;
      throw error;
    });
    const { payload } = await jwtVerify(token, await keys, {
      issuer,
      audience,
      algorithms: ALGORITHMS,
      requiredClaims: ['sub', 'exp'],
      currentDate: new Date(room.now()),
      clockTolerance: CLOCK_TOLERANCE_SECONDS,
    });
    const claims = claimsSchema.safeParse(payload).data;
    if (!claims) throw new JWTClaimValidationFailed('malformed', payload, 'sub');
    return {
      key: hashPartsToHex('tapis-account', issuer, claims.sub),
      name: accountName(claims, settings.nameClaim, room.settings.maxNameLength),
      since: Math.floor(claims.iat * 1000),
      validUntil: Math.floor(claims.exp * 1000),
    };
  }

  return {
    isNamedBy(token) {
      try {
        return decodeJwt(token).iss === issuer;
      } catch {
        return false;
      }
    },
    verify: (token) => verify(token).catch((error: unknown) => refusalOf(room, error)),
  };
}

async function discoverKeys(issuer: string) {
  const url = `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;
  const response = await fetch(url, { signal: AbortSignal.timeout(FETCH_TIMEOUT_MS), redirect: 'error' });
  if (!response.ok) throw new Error(`${url} answered with status ${response.status}.`);
  const discovery = discoverySchema.parse(await response.json());
  if (discovery.issuer !== issuer) throw new Error(`${url} is for another issuer, ${discovery.issuer}.`);
  return createRemoteJWKSet(new URL(discovery.jwks_uri), {
    timeoutDuration: FETCH_TIMEOUT_MS,
    cooldownDuration: REFETCH_AFTER_MS,
    cacheMaxAge: KEYS_KEPT_MS,
  });
}

function refusalOf({ log }: Pick<Room, 'log'>, error: unknown): Refusal {
  if (error instanceof JWTExpired) return refuse('unauthorized', 'That token has expired.');
  if (error instanceof JWTClaimValidationFailed) {
    return refuse('unauthorized', `That token's "${error.claim}" claim is not what this room expects.`);
  }
  // jose reports a bad answer from the issuer under its generic code.
  const isIssuersFault =
    !(error instanceof JOSEError) ||
    error instanceof JWKSTimeout ||
    error instanceof JWKSInvalid ||
    error.code === JOSEError.code;
  if (!isIssuersFault) return refuse('unauthorized', 'That token was not signed by its issuer.');
  log.error("Failed to fetch the issuer's keys.", { error });
  return refuse('unavailable', 'The room cannot reach the sign-in service just now. Try again.');
}
