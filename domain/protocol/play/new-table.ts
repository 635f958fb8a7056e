import * as z from 'zod';
import type { Immutable } from '../../immutable.ts';
import { chipsSchema, idSchema, nameSchema } from '../fields.ts';
import { limitSchema, STRADDLES, variantSchema } from './table-settings.ts';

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

/** Strict, so that a misspelt option is refused rather than ignored. */
export const newTableSchema = z.strictObject({
  variant: variantSchema,
  limit: limitSchema,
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
  sitOutHands: z.int().min(1).max(1000).optional(),
  sitOutMinutes: minutes.optional(),
  noShortReturn: z.boolean().optional(),
  private: z.boolean().optional(),
  clubId: idSchema.optional(),
  spectators: z.boolean().optional(),
  seatHoldSeconds: seconds.optional(),
  maxPauseMinutes: minutes.optional(),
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
