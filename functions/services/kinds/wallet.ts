import type { WebhookEvent } from '../../../domain/protocol/room/webhooks.ts';
import { walletAudit } from '../../../domain/wallet/audit-rules.ts';
import { ledgerEntriesOf } from '../../../domain/wallet/view.ts';
import type { Wallet, WalletCommand, WalletEvent } from '../../../domain/wallet/wallet.ts';
import { turnOut } from '../identity/turn-out.ts';
import { people } from '../projections/people.ts';
import type { StreamService } from '../stream-service.ts';
import { remindedPlayerId, remindersDueBy } from '../wallets/reminders.ts';
import { pushWallet } from '../wallets/wallets.ts';

export const walletService: StreamService<Wallet, WalletCommand, WalletEvent> = {
  audit: walletAudit,
  projections: [people],
  async announce(room, { head: { id }, events }) {
    if (events.some(({ type }) => type === 'banned' || type === 'erased')) await turnOut(room, id);
    if (events.some(({ type }) => type !== 'walletOpened')) await pushWallet(room, id);
  },

  webhookEventsOf: ({ commit, state: { player } }) =>
    ledgerEntriesOf(commit).flatMap(
      ({ version, kind, amount, balance, tableId, tournamentId }): WebhookEvent[] => [
        ...(kind === 'welcome' ? [{ type: 'player.created', data: { playerId: player.id } } as const] : []),
        {
          type: 'wallet.changed',
          data: { playerId: player.id, balance, version, kind, amount, tableId, tournamentId },
        },
      ],
    ),
  chores: {
    what: 'follow up a wallet',
    dueBy: remindersDueBy,
    async perform(room, item): Promise<undefined> {
      const playerId = remindedPlayerId(item);
      await turnOut(room, playerId);
      // This only tells the player that a cooldown is over. Whether a refill is allowed is the wallet's decision.
      await pushWallet(room, playerId);
    },
  },
};
