import { decodeJwt } from 'jose/jwt/decode';
import * as z from 'zod';
import type { Immutable } from '../immutable.ts';

const sha256 = z.string().regex(/^[0-9a-f]{64}$/);

const claimsSchema = z.object({
  /** The `kid` of the room's first key. */
  room: z.string(),
  stream: z.string(),
  version: z.int().min(1),
  hash: sha256,
  /** The commit's own, so that one commit is always sealed alike, and seals can be put in order. */
  time: z.int(),
  balance: z.int().optional(),
  /** The hand that this commit ended. */
  hand: z.int().optional(),
  digest: sha256.optional(),
});

/** What the room says in a seal. docs/seals.md specifies it. */
export type Claims = Immutable<z.infer<typeof claimsSchema>>;

/** Whoever signed it. Undefined for text that is no seal at all. */
export function claimsIn(seal: string): Claims | undefined {
  try {
    return claimsSchema.parse(decodeJwt(seal));
  } catch {
    return undefined;
  }
}
