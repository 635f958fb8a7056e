import * as z from 'zod';
import type { Immutable } from '../../immutable.ts';

/** A JWK. */
export const sealKeySchema = z.object({
  kty: z.literal('OKP'),
  crv: z.literal('Ed25519'),
  x: z.string().regex(/^[\w-]{43}$/, 'expected 32 bytes in base64url'),
  kid: z.string(),
  alg: z.string().optional(),
  use: z.string().optional(),
  /** The signature of the key that this one replaced. */
  endorsement: z.string().optional(),
});

/** A JWKS, oldest key first. */
export const sealKeysSchema = z.object({ keys: z.array(sealKeySchema) });

export const walletSealQuerySchema = z.strictObject({
  version: z.coerce.number().int().min(1).max(999_999_999_999).optional(),
});

export const sealedSchema = z.object({ seal: z.string() });

/** What a player downloads. It is also a JWKS. */
export const savedSealsSchema = sealKeysSchema.extend({ seals: z.array(z.string()) });

export type SealKey = Immutable<z.infer<typeof sealKeySchema>>;
export type SavedSeals = Immutable<z.infer<typeof savedSealsSchema>>;
