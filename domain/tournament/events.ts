import * as z from 'zod';
import { passSchema } from '../club/pass.ts';
import { payOutSchema, purseEventSchemas } from '../contest/purse.ts';
import type { Immutable } from '../immutable.ts';
import { letterSentSchema, letterTakenSchema, takeLettersSchema } from '../log/letters.ts';
import { typeGuardOf } from '../log/stream-kind.ts';
import { fromRosterSchemas } from '../roster/messages.ts';
import { fromTableSchemas, roundSchema, saleSchema } from '../table/floor/messages.ts';
import { endingSchema, fallenSchema, foundingSchema, outgoingSchema, tieSchema } from './state.ts';

const playerId = z.string();
const amount = z.int();
const time = z.int();
/** Their numbers. */
const [table, roster] = [z.int(), z.int()];

const incomingSchema = z.discriminatedUnion('type', [...fromTableSchemas, ...fromRosterSchemas]);

export const HOST_ORDERS = ['start', 'pause', 'resume', 'cancel'] as const;

export const tournamentCommandSchema = z.discriminatedUnion('type', [
  /** With `walletVersion`, the creator pays the added prize. Without, the room grants it. */
  foundingSchema.extend({
    type: z.literal('create'),
    walletVersion: z.int().optional(),
    pass: passSchema.optional(),
  }),
  z.strictObject({ type: z.enum(HOST_ORDERS), pass: passSchema.optional() }),
  takeLettersSchema(incomingSchema),
  payOutSchema,
  z.strictObject({ type: z.literal('tick') }),
]);

const lifeEventSchemas = [
  foundingSchema.extend({ type: z.literal('tournamentCreated'), at: time }),
  /** An operator's added prize comes from nowhere, and if there is no play it goes back there. */
  z.strictObject({ type: z.literal('prizeGranted'), amount }),
  z.strictObject({ type: z.literal('playStarted'), at: time, tables: z.int() }),
  z.strictObject({ type: z.literal('paused'), at: time }),
  z.strictObject({ type: z.literal('resumed'), afterMs: z.int() }),
  z.strictObject({ type: z.literal('leftAlone'), until: time }),
  z.strictObject({ type: z.literal('endingStarted'), cause: endingSchema, at: time }),
  z.strictObject({ type: z.literal('tournamentClosed') }),
] as const;

const chipEventSchemas = [
  z.strictObject({ type: z.literal('entryTaken'), playerId, roster, isFirst: z.boolean() }),
  z.strictObject({ type: z.literal('entriesReturned'), roster, count: z.int() }),
  saleSchema.extend({ type: z.literal('saleStarted'), cost: amount }),
  /** `stack` is what was sold, which is 0 if the table declined. */
  saleSchema.extend({ type: z.literal('saleEnded'), cost: amount, stack: amount }),
  z.strictObject({ type: z.literal('prizesFixed'), payouts: z.array(amount) }),
  z.strictObject({ type: z.literal('playerPlaced'), playerId, place: z.int(), prize: amount }),
  tieSchema.extend({ type: z.literal('prizeHeld') }),
  z.strictObject({ type: z.literal('heldPrizePaid'), playerId, prize: amount }),
  z.strictObject({ type: z.literal('bountyPaid'), playerId, amount }),
  z.strictObject({ type: z.literal('playerSurvived'), playerId, roster, stack: amount }),
  z.strictObject({ type: z.literal('settlingStarted'), roster, prizes: amount }),
  z.strictObject({ type: z.literal('rosterSettled'), roster }),
] as const;

const floorEventSchemas = [
  z.strictObject({ type: z.literal('tableOpened'), table }),
  z.strictObject({ type: z.literal('seatsDrawn'), table, count: z.int() }),
  z.strictObject({ type: z.literal('playerSent'), playerId, table }),
  z.strictObject({ type: z.literal('playerTaken'), playerId, table }),
  fallenSchema.extend({ type: z.literal('playerBusted') }),
  z.strictObject({
    type: z.literal('tableOrdered'),
    table,
    keep: z.int().nullable(),
    waitsForPlayers: z.boolean(),
  }),
  z.strictObject({ type: z.literal('tableRested'), table }),
  z.strictObject({ type: z.literal('attendanceTaken'), table, isDeserted: z.boolean() }),
  z.strictObject({ type: z.literal('tableClosed'), table }),
  /** Null ends hand-for-hand. A round that keeps its number has only had its permit taken back. */
  z.strictObject({ type: z.literal('roundSet'), round: roundSchema.nullable() }),
] as const;

const postEventSchemas = [
  letterTakenSchema,
  /** It begins with any messages that were held for the same stream. */
  letterSentSchema(outgoingSchema),
  z.strictObject({ type: z.literal('messagesHeld'), to: z.string(), messages: z.array(outgoingSchema) }),
  z.strictObject({ type: z.literal('workPutOff'), at: time }),
] as const;

export const tournamentEventSchema = z.discriminatedUnion('type', [
  ...lifeEventSchemas,
  ...chipEventSchemas,
  ...floorEventSchemas,
  ...postEventSchemas,
  ...purseEventSchemas,
]);

export type HostOrder = (typeof HOST_ORDERS)[number];
export type Incoming = Immutable<z.infer<typeof incomingSchema>>;
export type TournamentCommand = Immutable<z.infer<typeof tournamentCommandSchema>>;
export type TournamentEvent = Immutable<z.infer<typeof tournamentEventSchema>>;
export type ChipEvent = Immutable<z.infer<(typeof chipEventSchemas)[number]>>;
export type FloorEvent = Immutable<z.infer<(typeof floorEventSchemas)[number]>>;
export type PostEvent = Immutable<z.infer<(typeof postEventSchemas)[number]>>;

export const isChipEvent = typeGuardOf<ChipEvent>(chipEventSchemas);
export const isFloorEvent = typeGuardOf<FloorEvent>(floorEventSchemas);
export const isPostEvent = typeGuardOf<PostEvent>(postEventSchemas);
