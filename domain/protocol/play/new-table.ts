import * as z from 'zod';
import type { Immutable } from '../../immutable.ts';
import { chipsSchema, idSchema, nameSchema } from '../fields.ts';
import { limitSchema, MIX_NAMES, STRADDLES, variantSchema } from './table-settings.ts';

const MAX_STAKE = 1_000_000_000;
export const stake = z.int().min(1).max(MAX_STAKE);
export const stakeOrNone = z.int().min(0).max(MAX_STAKE);
export const seconds = z.number().min(1).max(3600);
export const minutes = z.number().positive().max(1440);

export const givenStakesSchema = z
  .strictObject({
    smallBlind: stakeOrNone,
    bigBlind: stake,
    ante: stakeOrNone,
    bringIn: stake,
    smallBet: stake,
    bigBet: stake,
  })
  .partial();

/** A table's settings are in every snapshot and checkpoint. */
export const MAX_MIXED_GAMES = 12;

const hands = z.int().min(1).max(1000);
const boards = z.int().min(1).max(2);

const mixedGameSchema = z.strictObject({
  variant: variantSchema,
  limit: limitSchema,
  stakes: givenStakesSchema.optional(),
});

/** A union's own error says only that neither side fitted. */
function mixFault({
  input,
  errors,
}: {
  input: unknown;
  errors: readonly (readonly z.core.$ZodIssue[])[];
}): string {
  const [issue] = (typeof input === 'object' && errors[1]) || [];
  if (!issue?.path.length) return 'expected "horse", "eight-game" or {games, handsEach}';
  return `${issue.path.join('.')}: ${issue.message}`;
}

const mixSchema = z.union(
  [
    z.enum(MIX_NAMES),
    z.strictObject({
      games: z.array(mixedGameSchema).min(2).max(MAX_MIXED_GAMES),
      handsEach: hands.optional(),
    }),
  ],
  { error: mixFault },
);

/** Strict, so that a misspelt option is refused rather than ignored. */
export const newTableSchema = z.strictObject({
  /** With `limit`, required unless there is a `mix`. */
  variant: variantSchema.optional(),
  limit: limitSchema.optional(),
  mix: mixSchema.optional(),
  seats: z.int(),
  stakes: givenStakesSchema.optional(),
  name: nameSchema.optional(),
  buyIn: z.strictObject({ min: chipsSchema, max: chipsSchema }).optional(),
  maxRaises: z.int().min(1).max(100).optional(),
  wholeRaises: z.boolean().optional(),
  buttonBlind: z.boolean().optional(),
  straddle: z.enum(STRADDLES).optional(),
  muckBeatenHands: z.boolean().optional(),
  turnSeconds: seconds.optional(),
  timeBankSeconds: z.number().min(0).max(3600).optional(),
  calledClock: z.strictObject({ callAfterSeconds: seconds, houseAfterSeconds: seconds }).partial().nullish(),
  sitOutHands: hands.optional(),
  sitOutMinutes: minutes.optional(),
  noShortReturn: z.boolean().optional(),
  private: z.boolean().optional(),
  clubId: idSchema.optional(),
  spectators: z.boolean().optional(),
  seatHoldSeconds: seconds.optional(),
  maxPauseMinutes: minutes.optional(),
  boards: boards.optional(),
  bombPots: z.strictObject({ everyHands: hands, ante: stake, boards: boards.optional() }).optional(),
  runItTwice: z.boolean().optional(),
  runOutSeconds: z.number().min(0).max(10).optional(),
  sitAndGo: z
    .strictObject({
      entry: stake,
      startingStack: stake.optional(),
      levelMinutes: minutes.optional(),
      prizes: z.array(z.int().min(1).max(100)).min(1).max(10).optional(),
    })
    .nullish(),
});

export type NewTable = Immutable<z.infer<typeof newTableSchema>>;
