import * as z from 'zod';
import { cardSchema } from '../../cards/card-schema.ts';
import type { Immutable } from '../../immutable.ts';
import { eventViewSchema } from './event-view.ts';
import { awardSchema, finisherSchema, knockoutSchema } from './table-parts.ts';
import { limitSchema, stakesSchema, variantSchema } from './table-settings.ts';

export const HISTORY_FORMATS = ['json', 'phh', 'pokerstars'] as const;
export type HistoryFormat = (typeof HISTORY_FORMATS)[number];

export const historyQuerySchema = z.object({ format: z.enum(HISTORY_FORMATS).default('json') });

export const textQuerySchema = z.strictObject({ format: z.enum(['phh', 'pokerstars']) });

/** Public facts only, the same for every viewer. */
export const handSummarySchema = z.object({
  number: z.int(),
  startedAt: z.int(),

  /** In dealing order. */
  players: z.array(
    z.object({
      seat: z.int(),
      playerId: z.string(),
      name: z.string(),
      startingStack: z.int(),
      finishingStack: z.int(),
    }),
  ),
  /** A summary has them in a mix. */
  variant: variantSchema.optional(),
  limit: limitSchema.optional(),
  bombPot: z.literal(true).optional(),
  board: z.array(cardSchema),
  /** Present when there are two. The first is `board`. */
  boards: z.array(z.array(cardSchema)).optional(),
  rake: z.int(),
  awards: z.array(awardSchema),
});

/** A finished hand as one viewer may see it. The text formats are written from this and nothing else. */
export const handHistorySchema = handSummarySchema.extend({
  tableId: z.string(),
  tableName: z.string(),
  variant: variantSchema,
  limit: limitSchema,
  seats: z.int(),
  /** Those of this hand, which in a sit-and-go rise. */
  stakes: stakesSchema,
  maxRaises: z.int(),
  wholeRaises: z.boolean(),
  buttonBlind: z.boolean(),
  /** `finishers` are those whose sit-and-go ended with this hand. */
  sitAndGo: z.object({ entry: z.int(), level: z.int(), finishers: z.array(finisherSchema) }).nullable(),
  /** Present for a hand of a tournament. */
  tournament: z
    .object({
      id: z.string(),
      name: z.string(),
      tableNumber: z.int(),
      level: z.int(),
      entry: z.int(),
      bounty: z.object({ amount: z.int(), progressive: z.boolean() }).nullable(),
      /** On each player's head as the hand began, in dealing order. Empty without bounties. */
      bounties: z.array(z.int()),
      knockouts: z.array(knockoutSchema),
      /** While registration is open, a place is as it stood then. */
      finishers: z.array(finisherSchema),
    })
    .optional(),
  button: z.int().nullable(),
  /** The viewer's, or null for one who was not dealt in. */
  viewerSeat: z.int().nullable(),
  /** True for the auditor, who sees every player's cards. */
  seesAllCards: z.boolean(),
  /** Left out while it is 1. A checker that does not know this way of dealing cannot judge the hand. */
  procedure: z.int().optional(),
  /** From `handStarted` on, with the proof of each card. */
  events: z.array(eventViewSchema),
  /** The room's signature on the hand's last commit, and on all the other fields here. */
  seal: z.string().optional(),
});

export type HandSummary = Immutable<z.infer<typeof handSummarySchema>>;
export type HandHistory = Immutable<z.infer<typeof handHistorySchema>>;
