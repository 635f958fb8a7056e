import * as z from 'zod';
import type { Immutable } from '../../../domain/immutable.ts';
import { isOperator, operatorName } from '../../../domain/log/actor.ts';
import { walletStream } from '../../../domain/log/transfer.ts';
import type { PlayerRef } from '../../../domain/protocol/fields.ts';
import { standInName } from '../../../domain/protocol/names.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { refuse } from '../../../domain/refusal.ts';
import { ERASED } from '../../../domain/wallet/decide.ts';
import { walletKind } from '../../../domain/wallet/kind.ts';
import type { Runtime } from '../../ports/runtime.ts';
import type { Key, Store } from '../../ports/store.ts';
import { commitKey } from '../log/keys.ts';
import { readCommit } from '../log/stored-commit.ts';
import type { Plan } from '../log/transact.ts';
import { replacing } from '../log/transact.ts';
import { directoryWrites } from './directory.ts';

// All that a person may want changed or erased is here, outside the log.

const profileSchema = z.strictObject({
  /** An operator has none, and nor has a player who was erased. */
  name: z.string().optional(),
  /** A token or code from before this time has been revoked. */
  notBefore: z.int(),
  /** A guest has none. `key` is the hash under which the player is found from outside. */
  outside: z
    .strictObject({
      origin: z.enum(['account', 'backend']),
      key: z.string(),
      externalId: z.string().optional(),
    })
    .optional(),
  /** The hash of the recovery code. */
  recovery: z.string().optional(),
  erasedAt: z.int().optional(),
});

const bodySchema = profileSchema.extend({ salt: z.string() });
const itemSchema = z.object({ version: z.int(), body: z.string(), renamedAt: z.int().optional() });

export type ProfileFields = Immutable<z.infer<typeof profileSchema>>;

export interface Profile extends ProfileFields {
  readonly id: string;
  /** 0 until it has been stored. */
  readonly version: number;
  /** When the name last changed, if it ever has. */
  readonly renamedAt?: number | undefined;
}

function profileKey(id: string): Key {
  return { pk: `profile#${id}`, sk: 'profile' };
}

export function blankProfile(id: string): Profile {
  return { id, version: 0, notBefore: 0 };
}

/** A player stored by version 0.1.0 has no profile until a rebuild, and their name is in their wallet's first commit. */
export async function readProfile(store: Store, id: string): Promise<Profile> {
  const item = await store.get(profileKey(id));
  if (item) {
    const { version, body, renamedAt } = itemSchema.parse(item);
    const { salt: _, ...fields } = bodySchema.parse(JSON.parse(body));
    return { id, version, ...(renamedAt && { renamedAt }), ...fields };
  }
  const first = isOperator(id) ? undefined : await store.get(commitKey(walletStream(id), 1));
  const command = first && readCommit(walletKind, first).commit.command;
  return { ...blankProfile(id), name: command?.type === 'open' ? command.player.name : undefined };
}

export function nameOf({ id, name }: Pick<Profile, 'id' | 'name'>): string {
  return name ?? (isOperator(id) ? operatorName(id) : standInName(id));
}

export function playerOf(profile: Pick<Profile, 'id' | 'name'>): PlayerRef {
  return { id: profile.id, name: nameOf(profile) };
}

export async function readPlayers(store: Store, ids: readonly string[]): Promise<{ players: PlayerRef[] }> {
  return { players: await Promise.all(ids.map(async (id) => playerOf(await readProfile(store, id)))) };
}

/** `since` is when a token or code counts from. */
export function checkNotRevoked({ notBefore, erasedAt }: Profile, since: number): Refusal | undefined {
  if (erasedAt !== undefined) return ERASED;
  return since < notBefore ? refuse('revoked', 'That token has been revoked.') : undefined;
}

/** Replaces a profile unless it has changed since it was read, and keeps the directory in step. */
export function planProfile(
  room: Pick<Runtime, 'randomHex' | 'now'> & { readonly names: { remember(profile: Profile): void } },
  before: Profile,
  change: Partial<ProfileFields>,
): Plan<Profile> {
  const isRenamed = before.name !== undefined && 'name' in change && change.name !== before.name;
  const after = {
    ...before,
    ...change,
    ...(isRenamed && { renamedAt: room.now() }),
    version: before.version + 1,
  };
  const { id, version, renamedAt, ...fields } = after;
  // Salted, so that a write whose answer was lost is known for our own.
  const body = JSON.stringify({ ...fields, salt: room.randomHex(8) });
  return {
    writes: [
      replacing(before.version, { ...profileKey(id), body, ...(renamedAt && { renamedAt }) }),
      ...directoryWrites(id, version > 1 ? before.name : undefined, after.name),
    ],
    result: after,
    onLanded: () => room.names.remember(after),
  };
}
