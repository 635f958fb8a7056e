import * as z from 'zod';
import type { Immutable } from '../../immutable.ts';
import { LIMITS, VARIANT_NAMES } from '../../variants/variant.ts';

export const STRADDLES = ['off', 'optional', 'mandatory'] as const;

export const variantSchema = z.enum(VARIANT_NAMES);
export const limitSchema = z.enum(LIMITS);

export const stakesSchema = z.union([
  z.object({
    smallBlind: z.int(),
    bigBlind: z.int(),
    ante: z.int(),
    smallBet: z.int(),
    bigBet: z.int(),
    /** In a tournament, paid by the big blind for the whole table. */
    bigBlindAnte: z.int().optional(),
  }),
  z.object({ ante: z.int(), bringIn: z.int(), smallBet: z.int(), bigBet: z.int() }),
]);

/** What one hand is dealt as. */
export const gameSchema = z.object({ variant: variantSchema, limit: limitSchema, stakes: stakesSchema });

export const MIX_NAMES = ['horse', 'eight-game'] as const;

const mixSchema = z.union([
  z.enum(MIX_NAMES),
  z.object({ games: z.array(gameSchema.partial({ stakes: true })), handsEach: z.int().optional() }),
]);

/** A table's settings with every default filled in. An old table may be outside today's bounds, so this sets none. */
export const tableSettingsSchema = z.object({
  name: z.string(),
  /** In a mix, with `limit`, those of its first game. */
  variant: variantSchema,
  limit: limitSchema,
  seats: z.int(),
  stakes: stakesSchema,
  buyIn: z.object({ min: z.int(), max: z.int() }),
  maxRaises: z.int(),
  wholeRaises: z.boolean(),
  /** The button posts the only blind, as is usual in short deck. */
  buttonBlind: z.boolean(),
  straddle: z.enum(STRADDLES),
  muckBeatenHands: z.boolean(),
  turnSeconds: z.number(),
  timeBankSeconds: z.number(),
  /** Replaces the turn clock and the time bank. */
  calledClock: z.object({ callAfterSeconds: z.number(), houseAfterSeconds: z.number() }).nullable(),
  sitOutHands: z.int(),
  sitOutMinutes: z.number(),
  /** Whoever returns within the hour must bring at least what they left with. */
  noShortReturn: z.boolean(),
  private: z.boolean(),
  /** A club's table is private, and membership takes the place of an invitation. */
  clubId: z.string().optional(),
  spectators: z.boolean(),
  seatHoldSeconds: z.number(),
  maxPauseMinutes: z.number(),
  sitAndGo: z
    .object({
      entry: z.int(),
      startingStack: z.int(),
      levelMinutes: z.number(),
      /** Percentages of the entries, by place. */
      prizes: z.array(z.int()),
    })
    .nullable(),
  mix: mixSchema.optional(),
  /** Left out while it is 1, here and in `bombPots`. */
  boards: z.int().optional(),
  bombPots: z.object({ everyHands: z.int(), ante: z.int(), boards: z.int().optional() }).optional(),
  runItTwice: z.boolean().optional(),
  /** After an all-in, the next hand waits this much longer for each street that was dealt face up. */
  runOutSeconds: z.number().optional(),
  /** Present at a tournament's table. */
  tournamentId: z.string().optional(),
});

export type Stakes = Immutable<z.infer<typeof stakesSchema>>;
export type Game = Immutable<z.infer<typeof gameSchema>>;
export type Mix = Immutable<z.infer<typeof mixSchema>>;
export type TableSettings = Immutable<z.infer<typeof tableSettingsSchema>>;
