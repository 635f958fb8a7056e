import type { AuditRules } from '../audit/audit-rules.ts';
import { checkActor } from '../audit/audit-rules.ts';
import { type Finding, found } from '../audit/report.ts';
import type { Commit } from '../log/commit.ts';
import { idOfStream } from '../log/stream-kind.ts';
import { decideWallet } from './decide.ts';
import { walletKind } from './kind.ts';
import type { Wallet, WalletCommand, WalletEvent } from './wallet.ts';

function checkOrigin(commit: Commit<WalletCommand, WalletEvent>): Finding | undefined {
  const { command, stream } = commit;
  const owner = idOfStream(stream);
  switch (command.type) {
    case 'open':
      return command.player.id === owner
        ? checkActor(commit, 'player', owner)
        : found(
            'misplaced-commit',
            `It opens the wallet of ${command.player.id}, which is not this stream's.`,
          );
    case 'refill':
    case 'sendChips':
      return checkActor(commit, 'player', owner);
    case 'receiveChips':
      return checkActor(commit, 'house');
    case 'erase':
      return commit.actor.role === 'admin' ? undefined : checkActor(commit, 'player', owner);
    case 'adjust':
    case 'ban':
    case 'unban':
      return checkActor(commit, 'admin');
  }
}

export const walletAudit: AuditRules<Wallet, WalletCommand, WalletEvent> = {
  kind: walletKind,
  judge: () => ({
    vet: (_, commit) => checkOrigin(commit),
    decide: (wallet, commit) => decideWallet(wallet, commit.command, commit),
  }),
  granted(event) {
    if (event.type === 'walletOpened') return event.balance;
    return event.type === 'refilled' || event.type === 'adjusted' ? event.amount : 0;
  },
  terms(command) {
    if (command.type === 'open') return { grant: 'opening', text: `${command.chips} starting chips` };
    if (command.type !== 'refill') return undefined;
    const { to, below, cooldownMs } = command.rules;
    return { grant: 'refill', text: `${to} chips below ${below} with a cooldown of ${cooldownMs} ms` };
  },
  holdings: ({ balance }) => ({ wallets: balance }),
};
