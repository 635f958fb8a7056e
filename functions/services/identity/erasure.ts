import type { Actor } from '../../../domain/log/actor.ts';
import { playerActor } from '../../../domain/log/actor.ts';
import type { Account } from '../../../domain/protocol/resources.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import { checkMayPlay, UNKNOWN_PLAYER } from '../../../domain/wallet/decide.ts';
import type { Order } from '../acts.ts';
import { actWrite } from '../acts.ts';
import { NO_ANSWER, transactOnce } from '../log/receipts.ts';
import { alsoWriting, together } from '../log/transact.ts';
import { checkNotRevoked, planProfile, readProfile } from '../profiles/profile.ts';
import type { Room } from '../room.ts';
import { bestEffort } from '../room.ts';
import { reminder } from '../wallets/reminders.ts';
import { planWallet } from '../wallets/wallets.ts';
import { forgetIdentity } from './accounts.ts';
import { readAccount } from './desk.ts';
import { forgetRecoveryCode } from './links.ts';
import { turnOut } from './turn-out.ts';

/** A player who asks for their own, with a token that counts from `since`. */
interface Wish extends Pick<Order, 'receipt'> {
  readonly since: number;
}

/** Forgets a player's name, codes, chat, reports and outside identity, and cashes them out. The wallet stays, under its id. */
export async function erase(room: Room, playerId: string, asker: Order | Wish): Promise<Account | Refusal> {
  const order = 'operatorId' in asker ? asker : undefined;
  const outcome = await transactOnce(room, asker.receipt, NO_ANSWER, async () => {
    const [wallet, profile] = await Promise.all([
      room.wallets.load(playerId),
      readProfile(room.store, playerId),
    ]);
    if (!wallet.state) return UNKNOWN_PLAYER;
    const revoked = 'since' in asker && checkNotRevoked(profile, asker.since);
    if (revoked) return revoked;
    if (profile.erasedAt !== undefined) return { writes: [], result: profile };
    // Forgetting who they are outside would lift the ban, so that is for an operator to decide.
    const ban = !order && profile.outside && checkMayPlay(wallet.state, room.now());
    if (ban) return ban;

    const actor: Actor = order ? { role: 'admin', id: order.operatorId } : playerActor(playerId);
    const recorded = planWallet(room, wallet, { actor }, { type: 'erase' });
    if (isRefusal(recorded)) return recorded;
    const forgotten = planProfile(room, profile, {
      name: undefined,
      outside: undefined,
      recovery: undefined,
      erasedAt: room.now(),
    });
    return alsoWriting(together(forgotten, recorded), [
      ...forgetRecoveryCode(profile),
      ...(profile.outside ? [forgetIdentity(room, profile.outside)] : []),
      ...(order ? [actWrite(room, order, { act: 'erase', subject: playerId })] : []),
      reminder(playerId, room.now()),
    ]);
  });
  if (isRefusal(outcome)) return outcome;
  await bestEffort(room, 'carry out an erasure', { playerId }, () => turnOut(room, playerId));
  return readAccount(room, playerId);
}
