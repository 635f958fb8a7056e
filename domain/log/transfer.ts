import * as z from 'zod';
import type { Immutable } from '../immutable.ts';

export function tableStream(tableId: string): string {
  return `table/${tableId}`;
}

export function walletStream(playerId: string): string {
  return `wallet/${playerId}`;
}

/** `from` and `to` are stream names, so a transfer can join any two kinds of stream. */
const transferSchema = z.strictObject({ id: z.string(), from: z.string(), to: z.string(), amount: z.int() });

/** Both streams record the same transfer in one transaction, each naming the version of the other's commit. */
const half = { transfer: transferSchema, otherVersion: z.int(), playerId: z.string() };
const atTable = { ...half, tableId: z.string() };
const inTournament = { ...half, tournamentId: z.string() };

/** Whoever records a debt pays it straight away. The timer is for when that fails. */
export const PAYOUT_RETRY_MS = 2000;

/** A commit makes at most one transfer, so its stream and version name it. */
export function transferAt(stream: string, version: number): string {
  return `${stream}@${version}`;
}

export const depositSchema = z.strictObject({ ...atTable, reason: z.enum(['buyIn', 'topUp', 'entry']) });

export const payoutSchema = z.strictObject({
  ...atTable,
  /** A bust is a cash-out of nothing that keeps the seat. `excess` is a top-up beyond the table's maximum. */
  reason: z.enum(['cashOut', 'bust', 'excess', 'entryReturned', 'prize']),
  /** How much of what the player brought to the table is no longer in play. */
  settles: z.int(),
});

export const entryDepositSchema = z.strictObject({
  ...inTournament,
  reason: z.enum(['entry', 'rebuy', 'addOn', 'addedPrize']),
});

export const entryPayoutSchema = z.strictObject({
  ...inTournament,
  /** A `heldPrize` is for an entry that finished, and was settled, before the prizes were fixed. */
  reason: z.enum([
    'prize',
    'heldPrize',
    'bounty',
    'entryReturned',
    'rebuyReturned',
    'addOnReturned',
    'addedPrizeReturned',
    'addedPrizeWon',
  ]),
  settles: z.int(),
});

/** Chips on their way from a wallet to a table. */
export type Deposit = Immutable<z.infer<typeof depositSchema>>;
