import type { Typed } from '../../../domain/log/stream-kind.ts';
import { isRefusal, type Refusal } from '../../../domain/refusal.ts';
import type { WalletCommand } from '../../../domain/wallet/wallet.ts';
import type { Appended, Origin } from '../log/append.ts';
import { type Plan, together } from '../log/transact.ts';
import type { Room, WalletHead } from '../room.ts';
import { planWallet } from './wallets.ts';

/** A busy wallet is left for the timer, rather than holding up the next hand or the next wallet. */
export const PAYOUT_ATTEMPTS = 5;

type Half<Type, Named> = Omit<Extract<WalletCommand, { type: Type }>, 'type'> & { readonly type: Named };
type Received = Half<'sendChips', 'chipsReceived'>;
type Sent = Half<'receiveChips', 'chipsSent'>;

function isHalf(event: Typed): event is Received | Sent {
  return event.type === 'chipsReceived' || event.type === 'chipsSent';
}

/** Adds the wallet's half of any transfer in another stream's commit, for the same transaction. */
export function withWalletHalf<Change extends Appended<unknown, unknown, Typed>>(
  room: Room,
  plan: Plan<Change>,
  wallet: WalletHead,
  origin: Origin,
): Plan<Change> | Refusal {
  const half = plan.result.events.find(isHalf);
  if (!half) return plan;
  const otherVersion = plan.result.after.version;
  const walletPlan = planWallet(
    room,
    wallet,
    origin,
    half.type === 'chipsReceived'
      ? { ...half, type: 'sendChips', otherVersion }
      : { ...half, type: 'receiveChips', otherVersion },
  );
  return isRefusal(walletPlan) ? walletPlan : together(plan, walletPlan);
}
