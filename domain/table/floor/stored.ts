import * as z from 'zod';
import type { Immutable } from '../../immutable.ts';
import { letterSentSchema, letterTakenSchema } from '../../log/letters.ts';
import { fromTableSchema, knockoutSchema, ordersSchema, saleSchema, termsSchema } from './messages.ts';

const seat = z.int();
const playerId = z.string();
const amount = z.int();
const time = z.int();

/** A tournament's table's part in the whole. */
export const floorSchema = z.strictObject({
  tournamentId: z.string(),
  number: z.int(),
  terms: termsSchema,
  orders: ordersSchema,
  /** Letters, to and from the tournament. */
  sent: z.int(),
  taken: z.int(),
  /** The tournament chips that came here and have not gone on. The stacks and pots add up to them. */
  chips: amount,
  /** The last rounds of hand-for-hand in which this table dealt, and reported. */
  dealtRound: z.int(),
  restedRound: z.int(),
  isDeserted: z.boolean(),
  rebuyOffer: z.strictObject({ until: time, restarted: z.literal(true).optional() }).nullable(),
  talks: z
    .strictObject({ agreed: z.array(playerId), holdsTable: z.boolean(), until: time.nullable() })
    .nullable(),
  /** Who has held the table for a deal in this level. */
  proposers: z.array(playerId),
});

export const floorEventSchemas = [
  floorSchema
    .pick({ tournamentId: true, number: true, terms: true, orders: true })
    .extend({ type: z.literal('floorJoined') }),
  letterTakenSchema,
  letterSentSchema(fromTableSchema),
  z.strictObject({ type: z.literal('ordersReceived'), orders: ordersSchema }),
  /** Follows `playerSat`. */
  z.strictObject({
    type: z.literal('stackBrought'),
    seat,
    stack: amount,
    bounty: amount,
    rebuysLeft: z.int(),
  }),
  /** They wait beside the stack, as a top-up does. */
  z.strictObject({ type: z.literal('chipsBought'), seat, kind: saleSchema.shape.kind, amount }),
  z.strictObject({ type: z.literal('rebuyOffered'), until: time }),
  z.strictObject({ type: z.literal('rebuyOfferRestarted'), until: time }),
  z.strictObject({ type: z.literal('rebuyOfferEnded') }),
  knockoutSchema.extend({ type: z.literal('bountyWon') }),
  z.strictObject({ type: z.literal('dealProposed'), playerId, holdsTable: z.boolean() }),
  z.strictObject({ type: z.literal('talksOpened'), until: time }),
  z.strictObject({ type: z.literal('dealAccepted'), playerId }),
  z.strictObject({ type: z.literal('talksEnded'), cause: z.enum(['agreed', 'declined', 'lapsed']) }),
] as const;

export type Floor = Immutable<z.infer<typeof floorSchema>>;
export type FloorEvent = Immutable<z.infer<(typeof floorEventSchemas)[number]>>;
