import { createPrivateKey, createPublicKey, type KeyObject } from 'node:crypto';
import { calculateJwkThumbprint } from 'jose/jwk/thumbprint';
import { CompactSign } from 'jose/jws/compact/sign';
import { hashParts } from '../../../domain/fairness/hash.ts';
import { type SealKey, sealKeySchema } from '../../../domain/protocol/room/seals.ts';
import { ALGORITHM, endorsing } from '../../../domain/seals/signatures.ts';
import { padded } from '../../ports/keys.ts';
import type { Ports } from '../../ports/ports.ts';
import type { Store } from '../../ports/store.ts';
import { accepted, transact } from '../log/transact.ts';

/** Public halves only, numbered from 0. None is ever removed. */
const SEAL_KEYS = 'seal-keys';
/** All that PKCS #8 puts before an Ed25519 seed (RFC 8410). */
const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');

export interface KeyPair {
  readonly privateKey: KeyObject;
  readonly key: SealKey;
}

/** Secrets Manager can generate text but not a key, so a key is made from text on both hosts. */
export async function keyPairOf(secret: string): Promise<KeyPair> {
  const seed = hashParts('tapis-seal-key', secret);
  const privateKey = createPrivateKey({
    key: Buffer.concat([PKCS8_PREFIX, seed]),
    format: 'der',
    type: 'pkcs8',
  });
  const jwk = createPublicKey(privateKey).export({ format: 'jwk' });
  const kid = await calculateJwkThumbprint({ kty: jwk.kty, crv: jwk.crv, x: jwk.x });
  return { privateKey, key: sealKeySchema.parse({ ...jwk, kid, alg: ALGORITHM, use: 'sig' }) };
}

export function sign({ privateKey, key }: KeyPair, payload: object): Promise<string> {
  return new CompactSign(new TextEncoder().encode(JSON.stringify(payload)))
    .setProtectedHeader({ alg: ALGORITHM, kid: key.kid })
    .sign(privateKey);
}

/** Oldest first. */
export async function readKeys(store: Store): Promise<SealKey[]> {
  const items = await store.query({ pk: SEAL_KEYS });
  return items.map(({ jwk }) => sealKeySchema.parse(JSON.parse(String(jwk))));
}

export type Publisher = Pick<Ports, 'store' | 'randomHex' | 'sleep'>;

/** Lists those of these keys, oldest first, that are not listed yet, each endorsed by the one before. */
export async function publish(room: Publisher, pairs: readonly KeyPair[]): Promise<readonly SealKey[]> {
  return accepted(
    await transact(room, async () => {
      const listed = await readKeys(room.store);
      const added: SealKey[] = [];
      for (const [index, { key }] of pairs.entries()) {
        if (listed.some(({ kid }) => kid === key.kid)) continue;
        const before = pairs[index - 1];
        added.push(before ? { ...key, endorsement: await sign(before, endorsing(key)) } : key);
      }
      const writes = added.map((key, index) => ({
        put: { pk: SEAL_KEYS, sk: padded(listed.length + index), jwk: JSON.stringify(key) },
        if: 'absent' as const,
      }));
      return { writes, result: [...listed, ...added] };
    }),
  );
}
