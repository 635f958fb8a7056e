import { invariant } from '../invariant.ts';
import { idOfStream } from '../log/stream-kind.ts';
import { tableStream } from '../log/transfer.ts';
import { TRANSFER_REASONS } from './reasons.ts';
import type { Wallet, WalletEvent } from './wallet.ts';

export function evolveWallet(wallet: Wallet | null, event: WalletEvent): Wallet {
  if (event.type === 'walletOpened') {
    return {
      player: { id: event.player.id },
      balance: event.balance,
      holdings: [],
      nextRefillAt: null,
      ban: null,
    };
  }
  invariant(wallet, 'a wallet is opened before anything else');
  switch (event.type) {
    case 'refilled':
      return { ...wallet, balance: event.balance, nextRefillAt: event.nextRefillAt };
    case 'chipsSent': {
      const { seats } = TRANSFER_REASONS[event.reason];
      return { ...holding(wallet, event.transfer.to, event.transfer.amount, seats), balance: event.balance };
    }
    case 'chipsReceived': {
      const { seats } = TRANSFER_REASONS[event.reason];
      return { ...holding(wallet, event.transfer.from, -event.settles, seats), balance: event.balance };
    }
    case 'adjusted':
      return { ...wallet, balance: event.balance };
    case 'banned': {
      const { type: _, ...ban } = event;
      return { ...wallet, ban };
    }
    case 'erased':
      return { ...wallet, erased: true };
    case 'unbanned':
      return { ...wallet, ban: null };
  }
}

function holding(wallet: Wallet, stream: string, brought: number, seats: number): Wallet {
  const before = wallet.holdings.find((held) => held.stream === stream) ?? { brought: 0, seats: 0 };
  const after = { stream, brought: before.brought + brought, seats: before.seats + seats };
  const others = wallet.holdings.filter((held) => held !== before);
  return { ...wallet, holdings: after.seats === 0 && after.brought === 0 ? others : [...others, after] };
}

/** The tables at which a wallet has a seat, or chips still to come back. */
export function tableIdsOf(wallet: Wallet): string[] {
  return idsHeldIn(wallet, tableStream(''));
}

export function idsHeldIn({ holdings }: Wallet, prefix: string): string[] {
  return holdings.flatMap(({ stream }) => (stream.startsWith(prefix) ? idOfStream(stream) : []));
}
