import * as z from 'zod';
import { replaceFormerNames } from '../log/former-names.ts';
import type { Checkpoint, StreamKind } from '../log/stream-kind.ts';
import { tableStream } from '../log/transfer.ts';
import { evolveWallet } from './evolve.ts';
import type { Wallet, WalletCommand, WalletEvent } from './wallet.ts';
import { walletCommandSchema, walletEventSchema, walletStateSchema } from './wallet.ts';

/** Version 1 has the player's name, and knows of no place for chips but a table. */
const firstShapeSchema = walletStateSchema.omit({ holdings: true }).extend({
  tables: z.array(z.strictObject({ tableId: z.string(), brought: z.int(), seats: z.int() })),
});

function formatOf(command: WalletCommand): number {
  if ('tournamentId' in command) return 3;
  if (command.type === 'open') return command.player.name === undefined ? 2 : 1;
  return command.type === 'erase' || (command.type === 'ban' && command.until !== undefined) ? 2 : 1;
}

function read({ version, state }: Checkpoint): Wallet {
  if (version > 1) return walletStateSchema.parse(state);
  const { tables, ...rest } = firstShapeSchema.parse(replaceFormerNames(state));
  return {
    ...rest,
    holdings: tables.map(({ tableId, ...held }) => ({ stream: tableStream(tableId), ...held })),
  };
}

export const walletKind: StreamKind<Wallet, WalletCommand, WalletEvent> = {
  name: 'wallet',
  format: 3,
  formatOf,
  rules: 1,
  commandSchema: walletCommandSchema,
  eventSchema: walletEventSchema,
  evolve: evolveWallet,
  // A wallet is small and rarely written, so every commit carries it and a load is one item.
  checkpoints: { version: 2, read, isDue: () => true },
};
