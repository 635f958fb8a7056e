import * as z from 'zod';
import { hashPartsToHex } from '../../../domain/fairness/hash.ts';
import type { LinkCode, LinkKind } from '../../../domain/protocol/room/people.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { isRefusal, refuse } from '../../../domain/refusal.ts';
import { expiresAt, isCurrent } from '../../ports/keys.ts';
import type { Key, Write } from '../../ports/store.ts';
import { codeFrom, tidyCode } from '../codes.ts';
import type { Receipt } from '../log/receipts.ts';
import { sameAnswer, transactOnce } from '../log/receipts.ts';
import { alsoWriting, replacing, withResult } from '../log/transact.ts';
import type { Profile } from '../profiles/profile.ts';
import { checkNotRevoked, planProfile, readProfile } from '../profiles/profile.ts';
import type { Room } from '../room.ts';
import type { SignedIn } from './sign-in.ts';

/** A device's code is typed, and lasts minutes: 60 bits. A recovery code lasts for years: 120. */
const LENGTHS: Readonly<Record<LinkKind, number>> = { device: 12, recovery: 24 };
const DEVICE_CODE_LIFE_MS = 10 * 60 * 1000;

export const UNKNOWN_CODE = refuse('unknown-code', 'That code is wrong, used or expired.');
export const ISSUER_SIGNS_IN = refuse('issuer-signs-in', "An account's token is renewed by its issuer.");

const codeItemSchema = z.object({
  playerId: z.string(),
  kind: z.enum(['device', 'recovery']),
  since: z.int(),
});
const madeSchema = z.object({ salt: z.string(), expiresAt: z.int().nullable() });
const redeemedSchema = z.object({ id: z.string(), notBefore: z.int() });

const hashOf = (code: string) => hashPartsToHex('tapis-link', tidyCode(code));
const codeKey = (hash: string): Key => ({ pk: `code#${hash}`, sk: 'code' });

export function forgetRecoveryCode({ recovery }: Profile): Write[] {
  return recovery === undefined ? [] : [{ delete: codeKey(recovery) }];
}

/**
 * Only a code's hash is stored. It is made from a salt and the caller's token, so that a retry can be given the same
 * code from its receipt, and nobody who reads the store can.
 */
export async function createLink(
  room: Room,
  { id: playerId, since, token }: SignedIn & { readonly token: string },
  kind: LinkKind,
  receipt: Receipt | undefined,
): Promise<LinkCode | Refusal> {
  const codeOf = (salt: string) =>
    codeFrom(hashPartsToHex('tapis-code', token, salt).slice(0, 2 * LENGTHS[kind]));
  const bound = receipt && { ...receipt, request: [receipt.request, token] };
  const made = await transactOnce(room, bound, sameAnswer(madeSchema), async () => {
    const profile = await readProfile(room.store, playerId);
    const refusal =
      checkNotRevoked(profile, since) ??
      (profile.outside?.origin === 'account' ? ISSUER_SIGNS_IN : undefined);
    if (refusal) return refusal;

    const salt = room.randomHex(32);
    const hash = hashOf(codeOf(salt));
    const item = { ...codeKey(hash), version: 1, playerId, kind, since };
    if (kind === 'recovery') {
      const plan = alsoWriting(planProfile(room, profile, { recovery: hash }), [
        { put: item },
        ...forgetRecoveryCode(profile),
      ]);
      return withResult(plan, { salt, expiresAt: null });
    }
    const life = Math.floor((room.now() + DEVICE_CODE_LIFE_MS) / 1000);
    return { writes: [{ put: { ...item, expiresAt: life } }], result: { salt, expiresAt: life * 1000 } };
  });
  return isRefusal(made)
    ? made
    : { code: codeOf(made.salt).replace(/.{4}(?!$)/g, '$&-'), expiresAt: made.expiresAt };
}

export async function redeem(
  room: Room,
  code: string,
  receipt: Receipt | undefined,
): Promise<Profile | Refusal> {
  const hash = hashOf(code);
  const redeemed = await transactOnce(room, receipt, sameAnswer(redeemedSchema), async () => {
    const item = await room.store.get(codeKey(hash));
    const link = item && isCurrent(item, room.now()) && codeItemSchema.safeParse(item).data;
    if (!link) return UNKNOWN_CODE;
    const profile = await readProfile(room.store, link.playerId);
    const isReplaced = link.kind === 'recovery' && profile.recovery !== hash;
    if (isReplaced || checkNotRevoked(profile, link.since)) return UNKNOWN_CODE;

    // A deletion has no condition, so the code is spent by being replaced with an item that has expired.
    const spent = replacing(1, { ...codeKey(hash), expiresAt: expiresAt(room.now()) });
    const plan = alsoWriting(
      planProfile(room, profile, link.kind === 'recovery' ? { recovery: undefined } : {}),
      [spent],
    );
    return withResult(plan, { id: profile.id, notBefore: profile.notBefore });
  });
  if (isRefusal(redeemed)) return redeemed;
  const profile = await readProfile(room.store, redeemed.id);
  return checkNotRevoked(profile, redeemed.notBefore) ? UNKNOWN_CODE : profile;
}
