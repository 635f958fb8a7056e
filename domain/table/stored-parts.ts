import * as z from 'zod';
import { LIMITS, VARIANT_NAMES } from '../variants/variant.ts';

// The wire has shapes like these, and may change them freely. These are in the log for good, and set no bounds,
// so that a tighter limit never shuts out an old commit.

const amount = z.int();
const bets = { smallBet: amount, bigBet: amount };

export const storedStakesSchema = z.union([
  z.strictObject({
    smallBlind: amount,
    bigBlind: amount,
    ante: amount,
    ...bets,
    bigBlindAnte: amount.optional(),
  }),
  z.strictObject({ ante: amount, bringIn: amount, ...bets }),
]);

export const storedGameSchema = z.strictObject({ variant: z.enum(VARIANT_NAMES), limit: z.enum(LIMITS) });

const storedMixSchema = z.union([
  z.enum(['horse', 'eight-game']),
  z.strictObject({
    games: z.array(storedGameSchema.extend({ stakes: storedStakesSchema.optional() })),
    handsEach: z.int().optional(),
  }),
]);

/** A hand's place in its mix, from 0, and at a cash table how many hands of that game follow it. */
export const placeInMixSchema = z.strictObject({ game: z.int(), handsLeft: z.int().optional() });

export const storedSettingsSchema = z.strictObject({
  name: z.string(),
  variant: z.enum(VARIANT_NAMES),
  limit: z.enum(LIMITS),
  seats: z.int(),
  stakes: storedStakesSchema,
  buyIn: z.strictObject({ min: amount, max: amount }),
  maxRaises: z.int(),
  wholeRaises: z.boolean(),
  buttonBlind: z.boolean(),
  straddle: z.enum(['off', 'optional', 'mandatory']),
  muckBeatenHands: z.boolean(),
  turnSeconds: z.number(),
  timeBankSeconds: z.number(),
  calledClock: z.strictObject({ callAfterSeconds: z.number(), houseAfterSeconds: z.number() }).nullable(),
  sitOutHands: z.int(),
  sitOutMinutes: z.number(),
  noShortReturn: z.boolean(),
  private: z.boolean(),
  clubId: z.string().optional(),
  spectators: z.boolean(),
  seatHoldSeconds: z.number(),
  maxPauseMinutes: z.number(),
  sitAndGo: z
    .strictObject({
      entry: amount,
      startingStack: amount,
      levelMinutes: z.number(),
      prizes: z.array(z.int()),
    })
    .nullable(),
  tournamentId: z.string().optional(),
  mix: storedMixSchema.optional(),
  boards: z.int().optional(),
  bombPots: z.strictObject({ everyHands: z.int(), ante: amount, boards: z.int().optional() }).optional(),
  runItTwice: z.boolean().optional(),
  runOutSeconds: z.number().optional(),
});

export const awayCauseSchema = z.enum(['choice', 'timeout', 'bust', 'left', 'noShow']);

export const storedLastActionSchema = z.strictObject({
  type: z.enum(['fold', 'check', 'call', 'bet', 'raise', 'bringIn', 'draw']),
  amount: amount.optional(),
});

export const storedPreActionSchema = z.strictObject({
  choice: z.enum(['checkFold', 'fold', 'check', 'call', 'callAny', 'raise', 'raiseAny', 'allIn']),
  amount: amount.optional(),
  /** The choice lapses once the round's price is any other. */
  price: amount.optional(),
});

export const storedAwardSchema = z.strictObject({
  seat: z.int(),
  amount,
  pot: z.int(),
  board: z.int().optional(),
  half: z.enum(['high', 'low']).optional(),
});

export const storedFinisherSchema = z.strictObject({
  playerId: z.string(),
  place: z.int(),
  prize: amount,
});
