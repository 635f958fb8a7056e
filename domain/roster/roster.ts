import * as z from 'zod';
import { declineSchema } from '../contest/declines.ts';
import { payOutSchema, purseEventSchemas, purseFields } from '../contest/purse.ts';
import type { Immutable } from '../immutable.ts';
import { letterSentSchema, letterTakenSchema, takeLettersSchema } from '../log/letters.ts';
import { fromRosterSchema, requestSchema, toRosterSchema } from './messages.ts';

// A roster is one share of a tournament's entrants. It stands between their wallets and the tournament, which
// therefore holds no list of them, and is never in a transaction with a wallet that might be busy.

const playerId = z.string();
const amount = z.int();
const finishSchema = z.strictObject({ place: z.int(), entries: z.int() });

export const rosterCommandSchema = z.discriminatedUnion('type', [
  requestSchema.omit({ nth: true }).extend({
    type: z.literal('ask'),
    rosterId: z.string(),
    walletVersion: z.int(),
  }),
  takeLettersSchema(toRosterSchema),
  payOutSchema,
]);

export const rosterEventSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('rosterOpened'), rosterId: z.string() }),
  requestSchema.pick({ playerId: true, kind: true, chips: true }).extend({ type: z.literal('requestMade') }),
  z.strictObject({ type: z.literal('requestGranted'), playerId }),
  z.strictObject({ type: z.literal('requestDeclined'), playerId, declined: declineSchema }),
  finishSchema.extend({ type: z.literal('entrantFinished'), playerId, prize: amount }),
  z.strictObject({ type: z.literal('entrantSurvived'), playerId, stack: amount }),
  z.strictObject({ type: z.literal('entryRefunded'), playerId }),
  z.strictObject({ type: z.literal('settlingStarted') }),
  letterTakenSchema,
  letterSentSchema(fromRosterSchema),
  ...purseEventSchemas,
]);

const entrantSchema = z.strictObject({
  playerId,
  isIn: z.boolean(),
  entries: z.int(),
  addOns: z.int(),
  /** What the player's wallet counts as in play for the present entry. */
  brought: amount,
  /** Sent to the tournament and not yet answered. There is one at a time. */
  asked: requestSchema.pick({ kind: true, chips: true }).optional(),
  finish: finishSchema.optional(),
  /** What a survivor had at the end. */
  stack: amount.optional(),
  prize: amount,
  bounties: amount,
});

export const rosterStateSchema = z.strictObject({
  id: z.string(),
  entrants: z.array(entrantSchema),
  survivors: z.array(playerId),
  /** The tournament has ended, and waits to hear that every wallet has been paid. */
  isSettling: z.boolean(),
  /** Letters, to and from the tournament. */
  sent: z.int(),
  taken: z.int(),
  ...purseFields,
});

export type RosterCommand = Immutable<z.infer<typeof rosterCommandSchema>>;
export type RosterEvent = Immutable<z.infer<typeof rosterEventSchema>>;
export type Entrant = Immutable<z.infer<typeof entrantSchema>>;
export type Roster = Immutable<z.infer<typeof rosterStateSchema>>;

export function entrantOf(roster: Roster | null, id: string): Entrant | undefined {
  return roster?.entrants.find((entrant) => entrant.playerId === id);
}
