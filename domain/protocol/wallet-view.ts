import * as z from 'zod';
import type { Immutable } from '../immutable.ts';

export const walletSchema = z.object({
  balance: z.int(),
  /** What was brought to tables and is not yet settled. */
  inPlay: z.int(),
  /** The part of that which was paid into tournaments. Left out while it is 0. */
  inTournaments: z.int().optional(),
  /** `availableAt` is null outside a cooldown. */
  refill: z.object({ allowed: z.boolean(), availableAt: z.int().nullable() }),
});

export const ledgerEntrySchema = z.object({
  /** The wallet stream's version. */
  version: z.int(),
  time: z.int(),
  kind: z.enum([
    'welcome',
    'refill',
    'adjustment',
    'buyIn',
    'topUp',
    'entry',
    'cashOut',
    'bust',
    'excess',
    'entryReturned',
    'prize',
  ]),
  /** Negative when chips left the wallet. */
  amount: z.int(),
  /** After this entry. */
  balance: z.int(),
  tableId: z.string().nullable(),
  tableName: z.string().optional(),
  tournamentId: z.string().optional(),
  tournamentName: z.string().optional(),
  /** What a tournament's `entry`, `prize` or `entryReturned` was for, unless it was just that. */
  purpose: z.enum(['rebuy', 'addOn', 'addedPrize', 'bounty']).optional(),
  /** On chips coming back: how much of what was brought to the table this accounts for. */
  settles: z.int().optional(),
  /** An admin's reason for an adjustment. */
  reason: z.string().nullable(),
});

export type WalletView = Immutable<z.infer<typeof walletSchema>>;
export type LedgerEntry = Immutable<z.infer<typeof ledgerEntrySchema>>;
