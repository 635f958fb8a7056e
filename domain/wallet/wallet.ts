import * as z from 'zod';
import type { Immutable } from '../immutable.ts';
import { storedPlayerSchema } from '../log/former-names.ts';
import { depositSchema, entryDepositSchema, entryPayoutSchema, payoutSchema } from '../log/transfer.ts';

const amount = z.int();
/** With `until`, it ends by itself. */
const ban = { reason: z.string(), until: z.int().optional() };

/** The other side of a transfer is a table or a tournament. */
const place = { tableId: z.string().optional(), tournamentId: z.string().optional() };
const sendingSchema = depositSchema.extend({
  ...place,
  reason: z.enum([...depositSchema.shape.reason.options, ...entryDepositSchema.shape.reason.options]),
});
const receivingSchema = payoutSchema.extend({
  ...place,
  reason: z.enum([...payoutSchema.shape.reason.options, ...entryPayoutSchema.shape.reason.options]),
});

/** The operator's settings at the time, recorded with the command that they decided. */
const refillRulesSchema = z.strictObject({ to: amount, below: amount, cooldownMs: z.int() });

export const walletCommandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('open'), player: storedPlayerSchema, chips: amount }),
  z.strictObject({ type: z.literal('refill'), rules: refillRulesSchema }),
  sendingSchema.extend({ type: z.literal('sendChips') }),
  receivingSchema.extend({ type: z.literal('receiveChips') }),
  z.strictObject({ type: z.literal('adjust'), amount, reason: z.string() }),
  z.strictObject({ type: z.literal('ban'), ...ban }),
  z.strictObject({ type: z.literal('erase') }),
  z.strictObject({ type: z.literal('unban'), reason: z.string() }),
]);

/** An event that moves chips gives the `balance` after it, so the ledger can be paged without a fold. */
export const walletEventSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('walletOpened'), player: storedPlayerSchema, balance: amount }),
  z.strictObject({ type: z.literal('refilled'), amount, balance: amount, nextRefillAt: z.int() }),
  sendingSchema.extend({ type: z.literal('chipsSent'), balance: amount }),
  receivingSchema.extend({ type: z.literal('chipsReceived'), balance: amount }),
  z.strictObject({ type: z.literal('adjusted'), amount, balance: amount, reason: z.string() }),
  z.strictObject({ type: z.literal('banned'), ...ban }),
  /** The player is gone for good. The balance stays, so that the room's chips still add up. */
  z.strictObject({ type: z.literal('erased') }),
  z.strictObject({ type: z.literal('unbanned'), reason: z.string() }),
]);

export const walletStateSchema = z.strictObject({
  player: z.strictObject({ id: z.string() }),
  balance: amount,
  /** Where its chips are in play. `seats` can be 2 when a player sits again before the last cash-out has arrived. */
  holdings: z.array(z.strictObject({ stream: z.string(), brought: amount, seats: z.int() })),
  nextRefillAt: z.int().nullable(),
  ban: z.strictObject(ban).nullable(),
  erased: z.literal(true).optional(),
});

export type RefillRules = Immutable<z.infer<typeof refillRulesSchema>>;
export type WalletCommand = Immutable<z.infer<typeof walletCommandSchema>>;
export type WalletEvent = Immutable<z.infer<typeof walletEventSchema>>;
export type Wallet = Immutable<z.infer<typeof walletStateSchema>>;
