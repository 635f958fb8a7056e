import { invariant } from '../invariant.ts';
import type { Context, Decision } from '../log/decider.ts';
import { MAX_CHIPS } from '../protocol/fields.ts';
import { type Refusal, refuse } from '../refusal.ts';
import { TRANSFER_REASONS } from './reasons.ts';
import { checkRefill } from './refill.ts';
import type { Wallet, WalletCommand, WalletEvent } from './wallet.ts';

export const UNKNOWN_PLAYER = refuse('unknown-player', 'There is no such player.');

export const ERASED = refuse('erased', 'That player has been erased.');

export function banInForce({ ban }: Wallet, now: number): Wallet['ban'] {
  return ban && (ban.until === undefined || ban.until > now) ? ban : null;
}

export function checkMayPlay(wallet: Wallet, now: number): Refusal | undefined {
  if (wallet.erased) return ERASED;
  const ban = banInForce(wallet, now);
  if (!ban) return undefined;
  const { reason, until } = ban;
  return refuse(
    'banned',
    `You are banned from this room: ${reason}`,
    until === undefined ? undefined : { until },
  );
}

export function checkCanPay(wallet: Wallet, amount: number): Refusal | undefined {
  if (amount <= wallet.balance) return undefined;
  return refuse('wallet-too-small', `That takes ${amount} chips, and the wallet has ${wallet.balance}.`, {
    amount,
    balance: wallet.balance,
  });
}

/** Only winnings that settle nothing and give up no place may come from where the wallet holds none. */
export function canSettle(
  { holdings }: Wallet,
  from: string,
  { reason, settles }: Pick<Extract<WalletCommand, { type: 'receiveChips' }>, 'reason' | 'settles'>,
): boolean {
  if (settles === 0 && TRANSFER_REASONS[reason].seats === 0) return true;
  return holdings.some(({ stream, brought }) => stream === from && settles <= brought);
}

function partiesTo(command: Extract<WalletCommand, { transfer: unknown }>) {
  const { transfer, otherVersion, playerId, tableId, tournamentId } = command;
  return {
    transfer,
    otherVersion,
    playerId,
    ...(tournamentId === undefined ? { tableId } : { tournamentId }),
  };
}

export function decideWallet(
  wallet: Wallet | null,
  command: WalletCommand,
  context: Context,
): Decision<WalletEvent> {
  if (command.type === 'open') {
    invariant(wallet === null, 'a wallet is opened once');
    return [{ type: 'walletOpened', player: command.player, balance: command.chips }];
  }
  if (wallet === null) return UNKNOWN_PLAYER;
  switch (command.type) {
    case 'refill': {
      const { to: balance, cooldownMs } = command.rules;
      const refusal = checkMayPlay(wallet, context.time) ?? checkRefill(wallet, command.rules, context.time);
      const amount = balance - wallet.balance;
      return refusal ?? [{ type: 'refilled', amount, balance, nextRefillAt: context.time + cooldownMs }];
    }
    case 'sendChips': {
      const { transfer, reason } = command;
      const refusal = checkMayPlay(wallet, context.time) ?? checkCanPay(wallet, transfer.amount);
      const balance = wallet.balance - transfer.amount;
      return refusal ?? [{ type: 'chipsSent', ...partiesTo(command), reason, balance }];
    }
    case 'receiveChips': {
      const { transfer, reason, settles } = command;
      invariant(canSettle(wallet, transfer.from, command), 'a stream settles only what was brought to it');
      const balance = wallet.balance + transfer.amount;
      return [{ type: 'chipsReceived', ...partiesTo(command), reason, settles, balance }];
    }
    case 'adjust': {
      const { amount, reason } = command;
      const balance = wallet.balance + amount;
      if (amount > 0 && balance > MAX_CHIPS) {
        return refuse('not-available', `An adjustment cannot take a wallet above ${MAX_CHIPS} chips.`);
      }
      return checkCanPay(wallet, -amount) ?? [{ type: 'adjusted', amount, balance, reason }];
    }
    case 'ban': {
      const { reason, until } = command;
      if (until === undefined) return [{ type: 'banned', reason }];
      return until > context.time
        ? [{ type: 'banned', reason, until }]
        : refuse('invalid-field', 'until: expected a time to come, in epoch milliseconds.', {
            field: 'until',
          });
    }
    case 'erase':
      return wallet.erased ? [] : [{ type: 'erased' }];
    case 'unban':
      return wallet.ban ? [{ type: 'unbanned', reason: command.reason }] : [];
  }
}
