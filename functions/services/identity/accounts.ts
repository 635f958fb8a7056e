import * as z from 'zod';
import { hashPartsToHex } from '../../../domain/fairness/hash.ts';
import { checkName } from '../../../domain/limits.ts';
import { playerActor } from '../../../domain/log/actor.ts';
import type { PlayerRef } from '../../../domain/protocol/fields.ts';
import { playerSchema } from '../../../domain/protocol/fields.ts';
import { HOUSE_BOT_PREFIX } from '../../../domain/protocol/house-bots.ts';
import { standInName } from '../../../domain/protocol/names.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import { ERASED, UNKNOWN_PLAYER } from '../../../domain/wallet/decide.ts';
import { expiresAt } from '../../ports/keys.ts';
import type { Key, Write } from '../../ports/store.ts';
import { StoreUnavailable } from '../../ports/store.ts';
import type { Receipt } from '../log/receipts.ts';
import { NO_ANSWER, transactOnce } from '../log/receipts.ts';
import { emptyHead } from '../log/streams.ts';
import type { Plan } from '../log/transact.ts';
import { alsoWriting, replacing, together, transact } from '../log/transact.ts';
import { NAME_TAKEN, renameInClubs } from '../members/reserved-names.ts';
import type { Profile, ProfileFields } from '../profiles/profile.ts';
import { blankProfile, planProfile, readProfile } from '../profiles/profile.ts';
import type { Room } from '../room.ts';
import { newId } from '../room.ts';
import { planWallet } from '../wallets/wallets.ts';
import type { Subject } from './issuer.ts';

type Outside = NonNullable<Profile['outside']>;

/** An erased account leaves `erasedAt` here for a while, or its issuer's token would open a new one at once. */
const identityItemSchema = z.object({
  version: z.int(),
  playerId: z.string().optional(),
  erasedAt: z.int().optional(),
});
const LANDING_WAITS_MS = [10, 20, 40, 80, 160, 320];
const ERASED_KEPT_MS = 24 * 60 * 60 * 1000;

const identityKey = (key: string): Key => ({ pk: `identity#${key}`, sk: 'player' });
const externalKeyOf = (externalId: string) => hashPartsToHex('tapis-external', externalId);

function planOpening(room: Room, id: string, fields: Partial<ProfileFields>): Plan<Profile> | Refusal {
  const command = { type: 'open', player: { id }, chips: room.settings.startingChips } as const;
  const wallet = planWallet(room, emptyHead(id), { actor: playerActor(id) }, command);
  return isRefusal(wallet) ? wallet : together(planProfile(room, blankProfile(id), fields), wallet);
}

/** A receipt outlives an erasure by minutes, so it holds no name. */
const keepingId = (restore: (id: string) => Profile) => ({
  keep: ({ id }: Profile) => ({ id }),
  restore: (kept: unknown) => restore(playerSchema.pick({ id: true }).parse(kept).id),
});

export function createGuest(
  room: Room,
  name: string,
  receipt: Receipt | undefined,
): Promise<Profile | Refusal> {
  const answer = keepingId((id) => ({ ...blankProfile(id), name }));
  return transactOnce(
    room,
    receipt,
    answer,
    async () => checkName(room.settings, name) ?? planOpening(room, newId(room), { name }),
  );
}

/** A guest whose id marks it as the room's own. Only the host can call this: it has no route. */
export function createHouseBot(room: Room, name: string): Promise<Profile | Refusal> {
  return transact(room, async () => planOpening(room, `${HOUSE_BOT_PREFIX}${newId(room)}`, { name }));
}

async function findIdentity({ store }: Room, key: string): Promise<z.infer<typeof identityItemSchema>> {
  return identityItemSchema.parse((await store.get(identityKey(key))) ?? { version: 0 });
}

/** The identity's item is the lock, so requests that come together make one player. */
function binding(plan: Plan<Profile> | Refusal, { key }: Outside, version: number): Plan<Profile> | Refusal {
  return isRefusal(plan)
    ? plan
    : alsoWriting(plan, [replacing(version, { ...identityKey(key), playerId: plan.result.id })]);
}

/** A profile can be seen a moment after its identity, in the transaction that makes both. */
async function boundProfile(room: Room, playerId: string): Promise<Profile> {
  for (const waitMs of LANDING_WAITS_MS) {
    const profile = await readProfile(room.store, playerId);
    if (profile.version > 0) return profile;
    await room.sleep(waitMs);
  }
  throw new StoreUnavailable(`The profile of ${playerId} has yet to land.`);
}

/** An account gets its wallet and its name from its first request. */
export function openAccount(room: Room, { key, name, since }: Subject): Promise<Profile | Refusal> {
  return transact(room, async () => {
    const { version, playerId, erasedAt } = await findIdentity(room, key);
    if (playerId) return { writes: [], result: await boundProfile(room, playerId) };

    const outside = { origin: 'account', key } as const;
    // Version 0.1.0 made an account's id from its subject.
    const former = await readProfile(room.store, `u${key.slice(0, 24)}`);
    if (former.name !== undefined) return binding(planProfile(room, former, { outside }), outside, version);
    if (since <= (erasedAt ?? former.erasedAt ?? -1)) return ERASED;
    const id = newId(room);
    const given = name ?? standInName(id).slice(0, room.settings.maxNameLength);
    return binding(planOpening(room, id, { name: given, outside }), outside, version);
  });
}

/**
 * A studio's user, who is made on first sight. The studio's name for them replaces any other, unless it looks
 * like that of someone in one of their clubs: that must not keep them from signing in.
 * An erasure frees the identity, and only the receipt then stops a late copy of this request from making them again.
 */
export async function enrol(
  room: Room,
  { externalId, name }: { readonly externalId: string; readonly name: string },
  receipt: Receipt | undefined,
): Promise<Profile | Refusal> {
  const outside = { origin: 'backend', key: externalKeyOf(externalId), externalId } as const;
  const outcome = await transactOnce(room, receipt, keepingId(blankProfile), async () => {
    const refusal = checkName(room.settings, name);
    if (refusal) return refusal;
    const { version, playerId } = await findIdentity(room, outside.key);
    if (!playerId) return binding(planOpening(room, newId(room), { name, outside }), outside, version);
    const profile = await boundProfile(room, playerId);
    const renaming = await planName(room, profile, name);
    return renaming === NAME_TAKEN ? { writes: [], result: profile } : renaming;
  });
  if (isRefusal(outcome) || outcome.version > 0) return outcome;
  const profile = await boundProfile(room, outcome.id);
  return profile.erasedAt === undefined ? profile : UNKNOWN_PLAYER;
}

export async function findExternal(room: Room, externalId: string): Promise<string | undefined> {
  return (await findIdentity(room, externalKeyOf(externalId))).playerId;
}

export function forgetIdentity({ now }: Room, { origin, key }: Outside): Write {
  if (origin === 'backend') return { delete: identityKey(key) };
  return {
    put: { ...identityKey(key), version: 1, erasedAt: now(), expiresAt: expiresAt(now() + ERASED_KEPT_MS) },
  };
}

async function planName(room: Room, profile: Profile, name: string): Promise<Plan<Profile> | Refusal> {
  if (profile.erasedAt !== undefined) return ERASED;
  if (profile.name === name) return { writes: [], result: profile };
  const inClubs = await renameInClubs(room, profile.id, name);
  return isRefusal(inClubs) ? inClubs : alsoWriting(planProfile(room, profile, { name }), inClubs);
}

export async function rename(
  room: Room,
  playerId: string,
  name: string,
  receipt: Receipt | undefined,
): Promise<PlayerRef | Refusal> {
  const outcome = await transactOnce(
    room,
    receipt,
    NO_ANSWER,
    async () =>
      checkName(room.settings, name) ?? planName(room, await readProfile(room.store, playerId), name),
  );
  return isRefusal(outcome) ? outcome : { id: playerId, name };
}
