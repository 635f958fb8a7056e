import * as z from 'zod';
import { hashPartsToHex } from '../../domain/fairness/hash.ts';
import { systemRuntime } from '../../functions/ports/runtime.ts';
import type { Key } from '../../functions/ports/store.ts';
import { type Store, WriteConflict } from '../../functions/ports/store.ts';
import { type Tokens, tokensSignedWith } from '../../functions/services/identity/tokens.ts';
import { type Sealer, sealerWith } from '../../functions/services/seals/sealer.ts';
import { type DataPlace, openToServe, requireRoom } from './room-data.ts';
import { SetupError } from './setup-error.ts';

/** A deployed room keeps its secrets in Secrets Manager. */
export const SIGNING_SECRET_KEY: Key = { pk: 'room', sk: 'signing-secret' };

const secretsSchema = z.object({ secret: z.string(), previous: z.string().optional() });

const newSecret = () => systemRuntime.randomHex(32);

/** The signing secret is made on first start and kept with the data. */
export async function ensureSigningSecret(store: Store): Promise<void> {
  try {
    await store.write([{ put: { ...SIGNING_SECRET_KEY, secret: newSecret() }, if: 'absent' }]);
  } catch (error) {
    if (!(error instanceof WriteConflict)) throw error;
  }
}

async function readSecrets(store: Store): Promise<z.infer<typeof secretsSchema>> {
  const secrets = secretsSchema.safeParse(await store.get(SIGNING_SECRET_KEY));
  if (!secrets.success) throw new SetupError('That room has no signing key yet. Run "tapis serve" first.');
  return secrets.data;
}

export async function tokensOf(store: Store): Promise<Tokens> {
  const { secret, previous } = await readSecrets(store);
  return tokensSignedWith(async () => (previous ? [secret, previous] : [secret]), systemRuntime.now);
}

/**
 * The seals' secret follows from the tokens', so data from before there were seals has one already, and every copy
 * of it has the same. Its key is published by the time that this resolves.
 */
export async function sealerOf(store: Store): Promise<Sealer> {
  const { secret, previous } = await readSecrets(store);
  const forSeals = (from: string) => hashPartsToHex('tapis-seal-secret', from);
  const secrets = { current: forSeals(secret), previous: previous && forSeals(previous) };
  const sealer = sealerWith({ ...systemRuntime, store }, async () => secrets);
  await sealer.keys();
  return sealer;
}

/** Tokens signed with the old key stay good until the next rotation, and seals for ever. The server must be stopped. */
export async function rotateSigningKey(place: DataPlace): Promise<void> {
  requireRoom(place);
  const data = await openToServe(place);
  try {
    // A key can be endorsed only while the secret before it is kept, and the last rotation may have stopped short.
    await sealerOf(data);
    const { secret: previous } = await readSecrets(data);
    await data.write([{ put: { ...SIGNING_SECRET_KEY, secret: newSecret(), previous } }]);
    await sealerOf(data);
  } finally {
    await data.close();
  }
}
