import * as z from 'zod';
import type { Immutable } from '../../immutable.ts';
import {
  givenStakesSchema,
  minutes,
  newTableSchema,
  seconds,
  stake,
  stakeOrNone,
} from '../play/new-table.ts';

export const MAX_PLAYERS = 10_000;
/** The timetable is in every hand's checkpoint. */
export const MAX_LEVELS = 60;

/** With the other bounds, this keeps the sum of every stack ever issued below 2^53. */
const stack = z.int().min(1).max(100_000_000);

const stakes = givenStakesSchema.extend({ bigBlindAnte: stakeOrNone.optional() });

const levelSchema = z.union(
  [z.strictObject({ stakes, minutes: minutes.optional() }), z.strictObject({ breakMinutes: minutes })],
  { error: 'expected {stakes, minutes} or {breakMinutes}, with minutes above 0 and up to 1440' },
);

/** Strict, so that a misspelt option is refused rather than ignored. */
export const newTournamentSchema = newTableSchema
  .pick({
    variant: true,
    limit: true,
    mix: true,
    boards: true,
    runOutSeconds: true,
    name: true,
    maxRaises: true,
    wholeRaises: true,
    buttonBlind: true,
    muckBeatenHands: true,
    turnSeconds: true,
    timeBankSeconds: true,
    calledClock: true,
    sitOutMinutes: true,
    private: true,
    clubId: true,
    spectators: true,
    maxPauseMinutes: true,
  })
  .extend({
    seats: z.int().optional(),
    stakes: stakes.optional(),
    entry: stakeOrNone,
    startsAt: z.int().min(0).nullish(),
    minPlayers: z.int().min(2).max(MAX_PLAYERS).optional(),
    maxPlayers: z.int().min(2).max(MAX_PLAYERS).optional(),
    startingStack: stack.optional(),
    addedPrize: stakeOrNone.optional(),
    levelMinutes: minutes.optional(),
    levels: z.array(levelSchema).min(1).max(MAX_LEVELS).nullish(),
    lateLevels: z.int().min(0).max(MAX_LEVELS).optional(),
    reEntries: z.int().min(0).max(10).optional(),
    rebuys: z.int().min(0).max(100).optional(),
    rebuySeconds: seconds.optional(),
    addOn: z.strictObject({ cost: stakeOrNone, chips: stack }).nullish(),
    bounty: z.strictObject({ amount: stake, progressive: z.boolean().optional() }).nullish(),
    prizes: z.array(z.number().min(0.01).max(100)).min(1).max(1000).nullish(),
  });

export type NewTournament = Immutable<z.infer<typeof newTournamentSchema>>;
