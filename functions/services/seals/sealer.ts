import { at } from '../../../domain/invariant.ts';
import type { SealKey } from '../../../domain/protocol/room/seals.ts';
import type { Claims } from '../../../domain/seals/claims.ts';
import { type KeyPair, keyPairOf, type Publisher, publish, readKeys, sign } from './keys.ts';

/** Only the HTTP handler is given one, so nothing on the path of play can sign. */
export interface Sealer {
  seal(claims: Omit<Claims, 'room'>): Promise<string>;
  /** Present and past. */
  keys(): Promise<readonly SealKey[]>;
}

export interface SealSecrets {
  readonly current: string;
  readonly previous?: string | undefined;
}

/** A key is published before it first signs, so a room needs no setting up, and a new secret no other step. */
export function sealerWith(room: Publisher, readSecrets: () => Promise<SealSecrets>): Sealer {
  let signer: { readonly secret: string; readonly pair: KeyPair; readonly roomId: string } | undefined;

  async function currentSigner() {
    const { current, previous } = await readSecrets();
    if (signer?.secret === current) return signer;
    const pair = await keyPairOf(current);
    const keys = await publish(room, previous === undefined ? [pair] : [await keyPairOf(previous), pair]);
    signer = { secret: current, pair, roomId: at(keys, 0).kid };
    return signer;
  }

  return {
    async seal(claims) {
      const { pair, roomId } = await currentSigner();
      return sign(pair, { room: roomId, ...claims });
    },
    async keys() {
      await currentSigner();
      // Another instance may have met a newer secret.
      return readKeys(room.store);
    },
  };
}
