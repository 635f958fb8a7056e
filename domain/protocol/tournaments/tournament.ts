import * as z from 'zod';
import type { Immutable } from '../../immutable.ts';
import { idSchema, playerSchema } from '../fields.ts';
import { gameSchema, stakesSchema, tableSettingsSchema } from '../play/table-settings.ts';
import { strictPageQuerySchema } from '../resources.ts';

const amount = z.int();
const time = z.int();

export const TOURNAMENT_STATUSES = ['registering', 'running', 'paused', 'finished', 'cancelled'] as const;
export const tournamentStatusSchema = z.enum(TOURNAMENT_STATUSES);

export const levelSchema = z.union([
  z.object({ stakes: stakesSchema, minutes: z.number() }),
  z.object({ breakMinutes: z.number() }),
]);

/** With every default filled in. `stakes` are those of the first level. */
export const tournamentSettingsSchema = tableSettingsSchema
  .omit({
    buyIn: true,
    straddle: true,
    sitOutHands: true,
    noShortReturn: true,
    seatHoldSeconds: true,
    sitAndGo: true,
    bombPots: true,
    runItTwice: true,
    tournamentId: true,
  })
  .extend({
    entry: amount,
    startsAt: time.nullable(),
    minPlayers: z.int(),
    maxPlayers: z.int(),
    startingStack: amount,
    addedPrize: amount,
    levelMinutes: z.number(),
    /** After the last, stakes keep rising by about half, for as long as the last one took. */
    levels: z.array(levelSchema),
    lateLevels: z.int(),
    reEntries: z.int(),
    rebuys: z.int(),
    rebuySeconds: z.number(),
    addOn: z.object({ cost: amount, chips: amount }).nullable(),
    bounty: z.object({ amount, progressive: z.boolean() }).nullable(),
    /** Null for the room's own table of prizes. */
    prizes: z.array(z.number()).nullable(),
  });

/** While it is paused, each time is as if it had stopped at `pausedAt`, and moves on by the length of the pause. */
export const tournamentClockSchema = z.object({
  /** The start, moved on by every pause that has ended. */
  startedAt: time,
  pausedAt: time.nullable(),
  onBreak: z.boolean(),
  /** Of this level, or during a break of the last. */
  stakes: stakesSchema,
  /** Of this level or break. */
  endsAt: time,
  nextStakes: stakesSchema,
  /** In a mix, the games of this level and the next. */
  game: gameSchema.optional(),
  nextGame: gameSchema.optional(),
  nextBreakAt: time.nullable(),
  registrationEndsAt: time,
  addOnEndsAt: time.nullable(),
});

export const ownEntrySchema = z.object({
  /** `pending` lasts a moment, until the tournament has taken the entry or sent it back. */
  status: z.enum(['pending', 'registered', 'playing', 'finished']),
  /** Null before the start, for a moment during a move, and once finished. */
  tableId: z.string().nullable(),
  seat: z.int().nullable(),
  /** As of the table's last finished hand. */
  stack: amount,
  /** While registration is open, each later entry moves it down by one. */
  place: z.int().nullable(),
  prize: amount,
  /** The chips won in bounties. */
  bounties: amount,
  entries: z.int(),
  mayReEnter: z.boolean(),
  mayRebuy: z.boolean(),
  mayAddOn: z.boolean(),
  /** What a deal would pay the caller, or null while none can be made. */
  dealValue: amount.nullable(),
});

export const dealSchema = z.object({
  /** Most chips first. */
  amounts: z.array(z.object({ playerId: z.string(), name: z.string(), stack: amount, amount })),
  agreed: z.array(z.string()),
  /** When play goes on. Null while a hand is still being played, or if the table is not being held. */
  until: time.nullable(),
});

export const tournamentSchema = tournamentSettingsSchema.extend({
  id: z.string(),
  creator: playerSchema,
  status: tournamentStatusSchema,
  /** Set as soon as the end is decided. Hands in progress are played out before it is `finished`. */
  endedBy: z.enum(['won', 'deal', 'stopped', 'abandoned', 'too-few', 'called-off', 'expired']).nullable(),
  /** Only a private tournament's host is sent it. */
  invitationCode: z.string().nullable(),
  entries: z.int(),
  remaining: z.int(),
  /** Without the bounties. */
  pool: amount,
  payouts: z.array(amount),
  prizesFixed: z.boolean(),
  /** Whether an entry would be taken now. */
  registrationOpen: z.boolean(),
  /** 0 before the start. */
  level: z.int(),
  clock: tournamentClockSchema.nullable(),
  handForHand: z.boolean(),
  tables: z.int(),
  averageStack: amount,
  /** Null unless somebody has proposed one. */
  deal: dealSchema.nullable(),
  /** The SHA-256 of the secret that every seat draw comes from, and once it is over, the secret. */
  draw: z.object({ commitment: z.string(), secret: z.string().nullable() }),
  you: ownEntrySchema.nullable(),
  serverTime: time,
});

export const standingSchema = z.object({
  playerId: z.string(),
  name: z.string(),
  stack: amount,
  tableId: z.string().nullable(),
  place: z.int().nullable(),
  prize: amount,
  bounties: amount,
});

export const tournamentTableSchema = z.object({ id: z.string(), number: z.int(), players: z.int() });

/** `rank` is null for someone who has no seat. */
export const rankSchema = z.object({ rank: z.int().nullable(), stack: amount });

export const newEntrySchema = z.strictObject({ code: idSchema.optional() });
export const tournamentInvitationSchema = z.strictObject({ code: idSchema });
export const dealAnswerSchema = z.strictObject({ accept: z.boolean() });

export const tournamentsQuerySchema = strictPageQuerySchema.extend({
  status: tournamentStatusSchema.optional(),
  private: z.stringbool({ truthy: ['true'], falsy: ['false'] }).optional(),
});

export const standingsQuerySchema = strictPageQuerySchema.extend({
  format: z.enum(['json', 'csv']).default('json'),
});

export type TournamentStatus = (typeof TOURNAMENT_STATUSES)[number];
export type Level = Immutable<z.infer<typeof levelSchema>>;
export type TournamentSettings = Immutable<z.infer<typeof tournamentSettingsSchema>>;
export type TournamentClock = Immutable<z.infer<typeof tournamentClockSchema>>;
export type OwnEntry = Immutable<z.infer<typeof ownEntrySchema>>;
export type Deal = Immutable<z.infer<typeof dealSchema>>;
export type TournamentView = Immutable<z.infer<typeof tournamentSchema>>;
export type Standing = Immutable<z.infer<typeof standingSchema>>;
export type TournamentTable = Immutable<z.infer<typeof tournamentTableSchema>>;
export type Rank = Immutable<z.infer<typeof rankSchema>>;
export type TournamentsQuery = z.infer<typeof tournamentsQuerySchema>;
