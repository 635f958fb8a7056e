import type { Commit } from '../log/commit.ts';
import { tableStream } from '../log/transfer.ts';
import type { LedgerEntry, WalletView } from '../protocol/wallet-view.ts';
import { sum } from '../sum.ts';
import { checkMayPlay } from './decide.ts';
import { TRANSFER_REASONS } from './reasons.ts';
import { checkRefill, cooldownEnd, inPlay } from './refill.ts';
import type { RefillRules, Wallet, WalletCommand, WalletEvent } from './wallet.ts';

export function viewWallet(wallet: Wallet, rules: RefillRules, now: number): WalletView {
  const allowed = (checkMayPlay(wallet, now) ?? checkRefill(wallet, rules, now)) === undefined;
  const inTournaments = sum(wallet.holdings, ({ stream, brought }) =>
    stream.startsWith(tableStream('')) ? 0 : brought,
  );
  return {
    balance: wallet.balance,
    inPlay: inPlay(wallet),
    ...(inTournaments > 0 && { inTournaments }),
    refill: { allowed, availableAt: cooldownEnd(wallet, now) },
  };
}

export function ledgerEntriesOf({
  version,
  time,
  events,
}: Commit<WalletCommand, WalletEvent>): LedgerEntry[] {
  return events.flatMap((event): LedgerEntry[] => {
    if (event.type === 'banned' || event.type === 'unbanned' || event.type === 'erased') return [];
    const entry = { version, time, balance: event.balance, tableId: null, reason: null };
    switch (event.type) {
      case 'walletOpened':
        return [{ ...entry, kind: 'welcome', amount: event.balance }];
      case 'refilled':
        return [{ ...entry, kind: 'refill', amount: event.amount }];
      case 'adjusted':
        return [{ ...entry, kind: 'adjustment', amount: event.amount, reason: event.reason }];
      default: {
        const { kind, purpose } = TRANSFER_REASONS[event.reason];
        const { tableId = null, tournamentId } = event;
        const amount = event.type === 'chipsSent' ? -event.transfer.amount : event.transfer.amount;
        return [
          {
            ...entry,
            kind,
            amount,
            tableId,
            ...(tournamentId !== undefined && { tournamentId, purpose }),
            ...(event.type === 'chipsReceived' && { settles: event.settles }),
          },
        ];
      }
    }
  });
}
