import * as z from 'zod';
import type { Immutable } from '../../immutable.ts';
import { PRE_ACTION_CHOICES } from '../commands.ts';

// What a table's view, its events and its histories have in common.

const seat = z.int();
const amount = z.int();

export const tableStatusSchema = z.enum(['open', 'paused', 'closing', 'closed']);

/** `amount` is the player's total for the round, or for a draw the number of cards. */
export const lastActionSchema = z.object({
  type: z.enum(['fold', 'check', 'call', 'bet', 'raise', 'bringIn', 'draw']),
  amount: amount.optional(),
});

export const preActionSchema = z.object({
  choice: z.enum(PRE_ACTION_CHOICES),
  amount: amount.optional(),
  price: amount.optional(),
});

export const awardSchema = z.object({
  seat,
  amount,
  pot: z.int(),
  half: z.enum(['high', 'low']).optional(),
  board: z.int().optional(),
});

export const finisherSchema = z.object({
  playerId: z.string(),
  name: z.string(),
  place: z.int(),
  prize: amount,
});

/** `paid` goes to the winner's wallet, and in a progressive tournament `added` joins their own bounty. */
export const knockoutSchema = z.object({
  playerId: z.string(),
  loserId: z.string(),
  paid: amount,
  added: amount,
});

export type LastAction = Immutable<z.infer<typeof lastActionSchema>>;
export type PreAction = Immutable<z.infer<typeof preActionSchema>>;
