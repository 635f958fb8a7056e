import * as z from 'zod';
import { purseFields } from '../contest/purse.ts';
import type { Immutable } from '../immutable.ts';
import { toRosterSchemas } from '../roster/messages.ts';
import { clockSchema, roundSchema, termsSchema, toTableSchemas } from '../table/floor/messages.ts';
import { houseRulesSchema } from '../table/house-rules.ts';
import { storedSettingsSchema } from '../table/stored-parts.ts';

const playerId = z.string();
const amount = z.int();
const time = z.int();

export const storedTournamentSettingsSchema = storedSettingsSchema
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
    ...termsSchema.shape,
    startsAt: time.nullable(),
    minPlayers: z.int(),
    maxPlayers: z.int(),
    addedPrize: amount,
    levelMinutes: z.number(),
    reEntries: z.int(),
    addOn: z.strictObject({ cost: amount, chips: amount }).nullable(),
    prizes: z.array(z.number()).nullable(),
  });

export const foundingSchema = z.strictObject({
  tournamentId: z.string(),
  creatorId: z.string(),
  settings: storedTournamentSettingsSchema,
  house: houseRulesSchema,
  invitationCode: z.string().nullable(),
  /** Every seat draw comes from it. Players are shown its hash from the first, and it itself at the end. */
  secret: z.string(),
});

export const endingSchema = z.enum([
  'won',
  'deal',
  'stopped',
  'abandoned',
  'too-few',
  'called-off',
  'expired',
]);
export const outgoingSchema = z.discriminatedUnion('type', [...toTableSchemas, ...toRosterSchemas]);

/** Letters, to and from that stream. */
const correspondent = { number: z.int(), sent: z.int(), taken: z.int() };

const rosterRowSchema = z.strictObject({
  ...correspondent,
  /** Those who registered before the start. */
  starters: z.int(),
  /** At the end, the stack of each of its players who is still in. */
  survivors: z.array(amount),
  stage: z.enum(['open', 'settling', 'settled']),
});

export const tableRowSchema = z.strictObject({
  ...correspondent,
  /** Counts those who are on their way to it. */
  size: z.int(),
  /** How many of those are still to be named by the first draw. */
  undrawn: z.int(),
  keep: z.int().nullable(),
  waitsForPlayers: z.boolean(),
  /** Its orders are out of date. */
  isStale: z.boolean(),
  hasRested: z.boolean(),
  isDeserted: z.boolean(),
  isDismissed: z.boolean(),
});

export const fallenSchema = z.strictObject({ playerId, startingStack: amount, table: z.int() });
export const tieSchema = z.strictObject({ playerIds: z.array(playerId), place: z.int(), entries: z.int() });

export const tournamentStateSchema = foundingSchema.omit({ tournamentId: true }).extend({
  id: z.string(),
  createdAt: time,
  /** Null until the start. */
  clock: clockSchema.nullable(),
  endedBy: endingSchema.nullable(),
  endedAt: time.nullable(),
  /** Every wallet has been paid. */
  isClosed: z.boolean(),

  /** Different people, and their entries. */
  players: z.int(),
  entries: z.int(),
  /** Those who have not been placed. */
  remaining: z.int(),
  /** Tournament chips: every starting stack, rebuy and add-on. */
  issued: amount,

  pool: amount,
  /** Of the pool. */
  paid: amount,
  /** All that is on the players' heads. */
  bounties: amount,
  /** Rebuys and add-ons that a table has yet to confirm. */
  sales: z.strictObject({ count: z.int(), chips: amount }),
  /** Null until the prizes are fixed. */
  payouts: z.array(amount).nullable(),
  /** Those who finished in what was then the money, before the prizes were fixed. */
  unpaid: z.array(tieSchema),
  ...purseFields,

  rosters: z.array(rosterRowSchema),
  tables: z.array(tableRowSchema),
  tablesOpened: z.int(),
  /** How many players and tables the first draw had. */
  draw: z.strictObject({ players: z.int(), tables: z.int() }).nullable(),
  /** Null outside hand-for-hand. */
  round: roundSchema.nullable(),
  rounds: z.int(),
  /** Bust and not yet placed. In hand-for-hand they wait for the round's end. */
  fallen: z.array(fallenSchema),
  /** The last player waits this long for a re-entry. */
  aloneUntil: time.nullable(),

  /** What one transaction had no room to send. */
  outbox: z.array(z.strictObject({ to: z.string(), messages: z.array(outgoingSchema) })),
  /** When a commit last left work for the next. */
  putOffAt: time,
});

export type Tournament = Immutable<z.infer<typeof tournamentStateSchema>>;
export type RosterRow = Immutable<z.infer<typeof rosterRowSchema>>;
export type TableRow = Immutable<z.infer<typeof tableRowSchema>>;
export type Fallen = Immutable<z.infer<typeof fallenSchema>>;
export type Ending = z.infer<typeof endingSchema>;
export type Outgoing = Immutable<z.infer<typeof outgoingSchema>>;
