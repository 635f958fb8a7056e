import * as z from 'zod';
import { operatorId } from '../../../domain/log/actor.ts';
import type { Revoked } from '../../../domain/protocol/room/operators.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import type { Order } from '../acts.ts';
import { actWrite } from '../acts.ts';
import { closeConnections } from '../delivery/connections.ts';
import type { Receipt } from '../log/receipts.ts';
import { sameAnswer, transactOnce } from '../log/receipts.ts';
import { alsoWriting, withResult } from '../log/transact.ts';
import type { Profile } from '../profiles/profile.ts';
import { checkNotRevoked, planProfile, readProfile } from '../profiles/profile.ts';
import type { Room } from '../room.ts';
import { bestEffort } from '../room.ts';
import { reminder } from '../wallets/reminders.ts';
import { forgetRecoveryCode } from './links.ts';
import type { Identity } from './tokens.ts';

/** Whoever repeats the request is given the new token, so its key counts only briefly. */
const RETRY_MS = 5 * 60 * 1000;

const notBeforeSchema = z.object({ notBefore: z.int() });

function nextCutOff(room: Room, { notBefore }: Profile): number {
  return Math.max(room.now(), notBefore) + 1;
}

/** Stops every token and code that a player has. The token that asked may ask again, in case the answer was lost. */
export async function signOutEverywhere(
  room: Room,
  { id, since }: Identity,
  receipt: Receipt | undefined,
): Promise<Profile | Refusal> {
  const done = await transactOnce(
    room,
    receipt && { ...receipt, request: [receipt.request, since], keepMs: RETRY_MS },
    sameAnswer(notBeforeSchema),
    async () => {
      const profile = await readProfile(room.store, id);
      const notBefore = nextCutOff(room, profile);
      const plan = planProfile(room, profile, { notBefore, recovery: undefined });
      return (
        checkNotRevoked(profile, since) ??
        withResult(alsoWriting(plan, [...forgetRecoveryCode(profile), reminder(id, room.now())]), {
          notBefore,
        })
      );
    },
  );
  if (isRefusal(done)) return done;
  await bestEffort(room, 'close revoked sockets', { playerId: id }, () =>
    closeConnections(room, id, done.notBefore),
  );
  const profile = await readProfile(room.store, id);
  return checkNotRevoked(profile, done.notBefore) ?? profile;
}

/** Operators' tokens of that name, if they were issued before now. */
export async function revokeOperator(room: Room, order: Order, name: string): Promise<Revoked | Refusal> {
  const id = operatorId(name);
  const done = await transactOnce(room, order.receipt, sameAnswer(notBeforeSchema), async () => {
    const profile = await readProfile(room.store, id);
    const notBefore = nextCutOff(room, profile);
    const writes = [reminder(id, room.now()), actWrite(room, order, { act: 'revoke', subject: name })];
    return withResult(alsoWriting(planProfile(room, profile, { notBefore }), writes), { notBefore });
  });
  if (isRefusal(done)) return done;
  await bestEffort(room, 'close revoked sockets', { playerId: id }, () =>
    closeConnections(room, id, done.notBefore),
  );
  return { name, revokedAt: done.notBefore - 1 };
}
