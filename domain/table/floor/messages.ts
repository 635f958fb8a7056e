import * as z from 'zod';
import { declineSchema } from '../../contest/declines.ts';
import type { Immutable } from '../../immutable.ts';
import { houseRulesSchema } from '../house-rules.ts';
import {
  awayCauseSchema,
  storedFinisherSchema,
  storedSettingsSchema,
  storedStakesSchema,
} from '../stored-parts.ts';

// What a tournament and one of its tables tell each other. Tournament chips are always called a `stack` here.

const playerId = z.string();
const amount = z.int();

/** What a table needs of its tournament's settings. */
export const termsSchema = z.strictObject({
  name: z.string(),
  entry: amount,
  startingStack: amount,
  levels: z.array(
    z.union([
      z.strictObject({ stakes: storedStakesSchema, minutes: z.number() }),
      z.strictObject({ breakMinutes: z.number() }),
    ]),
  ),
  lateLevels: z.int(),
  rebuys: z.int(),
  rebuySeconds: z.number(),
  bounty: z.strictObject({ amount, progressive: z.boolean() }).nullable(),
});

export const clockSchema = z.strictObject({ startedAt: z.int(), pausedAt: z.int().nullable() });

/** Hand-for-hand. A table finishes any hand in progress, deals one more if it is permitted, and reports. */
export const roundSchema = z.strictObject({ number: z.int(), isPermitted: z.boolean() });

/** All that a table is to do for now. Each letter ends with them, and they replace the last. */
export const ordersSchema = z.strictObject({
  /** How many of the table's letters these take into account. */
  heard: z.int(),
  clock: clockSchema,
  /** The table gives up any players beyond this many. At 0 it is breaking. */
  keep: z.int().nullable(),
  waitsForPlayers: z.boolean(),
  round: roundSchema.nullable(),
  /** False once the prizes are fixed, or the tournament is ending. */
  isSelling: z.boolean(),
  /** Everyone left is at this table. */
  isFinal: z.boolean(),
  /** Those whom the table gives up will get no other. */
  isEnding: z.boolean(),
});

/** What a player takes from table to table. */
export const luggageSchema = z.strictObject({
  stack: amount,
  bounty: amount,
  rebuysLeft: z.int(),
  timeBankMs: z.int(),
  away: z.strictObject({ cause: awayCauseSchema, since: z.int() }).nullable(),
});

const traveller = {
  playerId,
  /** Left out for a new entry, which has a starting stack. */
  luggage: luggageSchema.optional(),
  /** Moved to balance the tables, and so takes the seat that is soonest due the big blind. */
  isBalancing: z.literal(true).optional(),
};

export const saleSchema = z.strictObject({ playerId, kind: z.enum(['rebuy', 'addOn']) });

export const knockoutSchema = z.strictObject({ playerId, loserId: playerId, paid: amount, added: amount });

export const toTableSchemas = [
  z.strictObject({
    type: z.literal('open'),
    creatorId: playerId,
    settings: storedSettingsSchema,
    house: houseRulesSchema,
    invitationCode: z.string().nullable(),
    number: z.int(),
    terms: termsSchema,
  }),
  /** The `lot` comes from the tournament's secret, and draws the seat. */
  z.strictObject({ type: z.literal('seat'), ...traveller, lot: z.string() }),
  saleSchema.extend({ type: z.literal('sell'), stack: amount }),
  storedFinisherSchema.extend({ type: z.literal('placed') }),
  z.strictObject({ type: z.literal('dismiss') }),
  z.strictObject({ type: z.literal('orders'), orders: ordersSchema }),
] as const;

export const fromTableSchemas = [
  z.strictObject({
    type: z.literal('busted'),
    players: z.array(z.strictObject({ playerId, startingStack: amount })),
    knockouts: z.array(knockoutSchema),
  }),
  z.strictObject({ type: z.literal('moved'), ...traveller, luggage: luggageSchema }),
  saleSchema.extend({ type: z.literal('sold'), declined: declineSchema.optional() }),
  z.strictObject({ type: z.literal('rested'), round: z.int() }),
  z.strictObject({ type: z.literal('attendance'), isDeserted: z.boolean() }),
  z.strictObject({ type: z.literal('dealAgreed') }),
  z.strictObject({ type: z.literal('closed') }),
] as const;

export const toTableSchema = z.discriminatedUnion('type', toTableSchemas);
export const fromTableSchema = z.discriminatedUnion('type', fromTableSchemas);

export type ToTable = Immutable<z.infer<typeof toTableSchema>>;
export type FromTable = Immutable<z.infer<typeof fromTableSchema>>;
export type Terms = Immutable<z.infer<typeof termsSchema>>;
export type Orders = Immutable<z.infer<typeof ordersSchema>>;
export type Luggage = Immutable<z.infer<typeof luggageSchema>>;
export type Sale = Immutable<z.infer<typeof saleSchema>>;
export type Knockout = Immutable<z.infer<typeof knockoutSchema>>;
export type Traveller = Omit<Extract<ToTable, { type: 'seat' }>, 'type' | 'lot'>;

export function luggageOf({ luggage }: Traveller, terms: Terms, timeBankMs: number): Luggage {
  const { startingStack: stack, bounty, rebuys: rebuysLeft } = terms;
  return luggage ?? { stack, bounty: bounty?.amount ?? 0, rebuysLeft, timeBankMs, away: null };
}
