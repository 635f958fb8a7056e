import { isOperator, playerActor } from '../../../domain/log/actor.ts';
import { type WalletView, walletSchema } from '../../../domain/protocol/wallet-view.ts';
import { isRefusal, type Refusal } from '../../../domain/refusal.ts';
import { checkMayPlay, decideWallet, UNKNOWN_PLAYER } from '../../../domain/wallet/decide.ts';
import { refillRulesOf } from '../../../domain/wallet/refill.ts';
import { viewWallet } from '../../../domain/wallet/view.ts';
import type { Wallet, WalletCommand, WalletEvent } from '../../../domain/wallet/wallet.ts';
import { sendToPlayer } from '../delivery/connections.ts';
import { type Appended, type Origin, planCommand } from '../log/append.ts';
import { type Receipt, sameAnswer, transactOnce } from '../log/receipts.ts';
import { alsoWriting, type Plan, withResult } from '../log/transact.ts';
import type { Room, WalletHead } from '../room.ts';
import { reminder } from './reminders.ts';

export function planWallet(
  room: Room,
  head: WalletHead,
  origin: Origin,
  command: WalletCommand,
): Plan<Appended<Wallet, WalletCommand, WalletEvent>> | Refusal {
  return planCommand(room, room.wallets, head, { ...origin, command }, decideWallet);
}

export function walletViewOf(room: Room, wallet: Wallet): WalletView {
  return viewWallet(wallet, refillRulesOf(room.settings), room.now());
}

/** An operator has no wallet, and can be neither banned nor erased. */
export function checkAdmitted(room: Room, { id, state }: WalletHead): Refusal | undefined {
  if (isOperator(id)) return undefined;
  return state ? checkMayPlay(state, room.now()) : UNKNOWN_PLAYER;
}

export async function readWallet(room: Room, playerId: string): Promise<WalletView | Refusal> {
  const { state } = await room.wallets.load(playerId);
  return state ? walletViewOf(room, state) : UNKNOWN_PLAYER;
}

export function refill(
  room: Room,
  playerId: string,
  receipt: Receipt | undefined,
): Promise<WalletView | Refusal> {
  return transactOnce(room, receipt, sameAnswer<WalletView>(walletSchema), async () => {
    const command = { type: 'refill', rules: refillRulesOf(room.settings) } as const;
    const plan = planWallet(
      room,
      await room.wallets.load(playerId),
      { actor: playerActor(playerId) },
      command,
    );
    if (isRefusal(plan)) return plan;
    const { state } = plan.result.after;
    return withResult(
      alsoWriting(plan, [reminder(playerId, state.nextRefillAt ?? 0)]),
      walletViewOf(room, state),
    );
  });
}

export async function pushWallet(room: Room, playerId: string): Promise<void> {
  const { state, version } = await room.wallets.load(playerId);
  if (state)
    await sendToPlayer(room, playerId, { type: 'wallet', version, wallet: walletViewOf(room, state) });
}
