import { isOperator, playerActor } from '../../../domain/log/actor.ts';
import type { Page, PageQuery } from '../../../domain/protocol/resources.ts';
import { type LedgerEntry, type WalletView, walletSchema } from '../../../domain/protocol/wallet-view.ts';
import { isRefusal, type Refusal } from '../../../domain/refusal.ts';
import type { Table } from '../../../domain/table/state.ts';
import { checkMayPlay, decideWallet, UNKNOWN_PLAYER } from '../../../domain/wallet/decide.ts';
import { refillRulesOf } from '../../../domain/wallet/refill.ts';
import { ledgerEntriesOf, viewWallet } from '../../../domain/wallet/view.ts';
import type { Wallet, WalletCommand, WalletEvent } from '../../../domain/wallet/wallet.ts';
import { sendToPlayer } from '../delivery/connections.ts';
import { type Appended, type Origin, planCommand } from '../log/append.ts';
import { parseCountCursor } from '../log/cursors.ts';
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

/** Newest first. A page can be short, since a ban is a commit and no entry. */
export async function readLedger(
  room: Room,
  playerId: string,
  { cursor, limit }: PageQuery,
): Promise<Page<LedgerEntry> | Refusal> {
  const to = parseCountCursor(cursor);
  if (isRefusal(to)) return to;
  const commits = await room.wallets.read(playerId, { to, limit, descending: true });
  const oldest = commits.at(-1)?.version ?? 1;
  const entries = commits.flatMap(ledgerEntriesOf);
  const tables = await settingsOf(
    room,
    entries.flatMap(({ tableId }) => tableId ?? []),
  );
  return {
    items: entries.map((entry) => ({ ...entry, tableName: tables.get(entry.tableId)?.name })),
    next: oldest > 1 ? String(oldest - 1) : null,
  };
}

/** Settings never change, so each table's first commit is enough. */
export async function settingsOf(
  room: Room,
  tableIds: readonly string[],
): Promise<Map<string | null, Table['settings'] | undefined>> {
  const heads = await Promise.all(
    [...new Set(tableIds)].map((id) => room.tables.load(id, { checkpointAt: 1, upTo: 1 })),
  );
  return new Map(heads.map(({ id, state }) => [id, state?.settings]));
}

export async function pushWallet(room: Room, playerId: string): Promise<void> {
  const { state, version } = await room.wallets.load(playerId);
  if (state)
    await sendToPlayer(room, playerId, { type: 'wallet', version, wallet: walletViewOf(room, state) });
}
