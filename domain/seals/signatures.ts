import { decodeProtectedHeader } from 'jose/decode/protected_header';
import { compactVerify } from 'jose/jws/compact/verify';
import { decodeJwt } from 'jose/jwt/decode';
import { importJWK } from 'jose/key/import';
import type { SealKey } from '../protocol/room/seals.ts';
import { type Claims, claimsIn } from './claims.ts';

export const ALGORITHM = 'EdDSA';

/** The last character of a signature has four bits to spare. Only one spelling is the room's. */
export const COMPACT_JWS = /^[\w-]+\.[\w-]+\.[\w-]{85}[AQgw]$/;

/** Whether or not that key made the signature. */
export function keyNamedBy(jws: string, keys: readonly SealKey[]): SealKey | undefined {
  try {
    const { kid } = decodeProtectedHeader(jws);
    return keys.find((key) => key.kid === kid);
  } catch {
    return undefined;
  }
}

async function isSigned(jws: string, keys: readonly SealKey[]): Promise<boolean> {
  const key = COMPACT_JWS.test(jws) && keyNamedBy(jws, keys);
  if (!key) return false;
  try {
    const { kty, crv, x } = key;
    await compactVerify(jws, await importJWK({ kty, crv, x }, ALGORITHM), { algorithms: [ALGORITHM] });
    return true;
  } catch {
    return false;
  }
}

/** What the room said, or why this is not its word. */
export async function openSeal(seal: string, keys: readonly SealKey[]): Promise<Claims | { forged: string }> {
  const claims = claimsIn(seal);
  if (!claims) return { forged: 'It is not a seal, or it was cut or altered.' };
  if (!keyNamedBy(seal, keys))
    return { forged: "It names a key that is not among the room's: it is made up, or another room's." };
  return (await isSigned(seal, keys)) ? claims : { forged: "Its signature is not the room's." };
}

/** The payload with which a key vouches for the next. */
export function endorsing({ kid, x }: SealKey): object {
  return { endorses: { kid, x } };
}

/** The trusted keys, and those of the others, oldest first, that a line of endorsements leads to. */
export async function withEndorsed(
  trusted: readonly SealKey[],
  others: readonly SealKey[],
): Promise<readonly SealKey[]> {
  const keys = [...trusted];
  for (const key of others) {
    const { kid, endorsement } = key;
    if (!endorsement || keys.some((known) => known.kid === kid)) continue;
    const isVouchedFor =
      (await isSigned(endorsement, keys)) &&
      JSON.stringify(decodeJwt(endorsement)) === JSON.stringify(endorsing(key));
    if (isVouchedFor) keys.push(key);
  }
  return keys;
}
