import * as z from 'zod';
import { cardSchema } from '../cards/card-schema.ts';
import { type HandEvent, handEventSchemas } from '../hand/events.ts';
import { handRulesSchema } from '../hand/state.ts';
import type { Immutable } from '../immutable.ts';
import { formerName, storedPlayerSchema } from '../log/former-names.ts';
import { typeGuardOf } from '../log/stream-kind.ts';
import { depositSchema, payoutSchema } from '../log/transfer.ts';
import { type FloorEvent, floorEventSchemas } from './floor/stored.ts';
import { houseRulesSchema } from './house-rules.ts';
import {
  awayCauseSchema,
  placeInMixSchema,
  storedFinisherSchema,
  storedPreActionSchema,
  storedSettingsSchema,
  storedStakesSchema,
} from './stored-parts.ts';

const seat = z.int();
/** A place in the hand: an index into the `players` of its `handStarted`. */
const player = z.int();
const playerId = z.string();
const amount = z.int();
const time = z.int();

export const leavingCauseSchema = z.enum([
  'choice',
  'satOut',
  'removed',
  'banned',
  'closed',
  'finished',
  'absent',
  'moved',
]);

/** Seats, taken or not: the button and the small blind may be dead. */
export const rotationSchema = z.strictObject({ button: seat, small: seat, big: seat });

export const debtSchema = payoutSchema
  .pick({ playerId: true, reason: true, settles: true })
  .extend({ amount });

/** Lengths rather than times: this is in every action's commit, which should fit in one 1 KB write unit. */
const clockSchema = z.strictObject({
  turnMs: z.int(),
  bankMs: z.int(),
  /** At a called-clock table, how long until the house calls it. */
  houseMs: z.int().optional(),
});

/** Every card drawn, in order. Players who tied appear again. */
const highCards = z.array(z.strictObject({ seat, card: cardSchema }));

const seatEventSchemas = [
  z.strictObject({
    type: z.literal('playerSat'),
    seat,
    playerId,
    name: formerName,
    waitsForBigBlind: z.boolean(),
    timeBankMs: z.int(),
  }),
  z.strictObject({ type: z.literal('satOut'), seat, cause: awayCauseSchema, at: time }),
  z.strictObject({ type: z.literal('satIn'), seat, waitsForBigBlind: z.boolean().optional() }),
  z.strictObject({ type: z.literal('sitOutRestarted'), seat, at: time }),
  z.strictObject({ type: z.literal('bigBlindMissed'), seat }),
  z.strictObject({ type: z.literal('straddleChosen'), seat, on: z.boolean() }),
  z.strictObject({ type: z.literal('runItTwiceChosen'), seat, on: z.boolean() }),
  z.strictObject({ type: z.literal('entropyAdded'), seat, value: z.string() }),
  z.strictObject({ type: z.literal('timeBankUsed'), seat, ms: z.int() }),
  z.strictObject({ type: z.literal('leavingStarted'), seat, cause: leavingCauseSchema }),
  z.strictObject({ type: z.literal('playerLeft'), seat, playerId, cause: leavingCauseSchema, at: time }),
  depositSchema.extend({ type: z.literal('chipsReceived') }),
  /** Ends a pending top-up. What is not stacked is owed back. */
  z.strictObject({ type: z.literal('chipsStacked'), seat, amount }),
  debtSchema.extend({ type: z.literal('payoutOwed'), at: time }),
  /** Pays the player's oldest debt. */
  payoutSchema.extend({ type: z.literal('chipsSent') }),
] as const;

const doorEventSchemas = [
  z.strictObject({ type: z.literal('invitationAccepted'), playerId }),
  z.strictObject({ type: z.literal('invitationLapsed'), playerId }),
  z.strictObject({ type: z.literal('waitlistJoined'), player: storedPlayerSchema }),
  z.strictObject({ type: z.literal('waitlistLeft'), playerId }),
  z.strictObject({ type: z.literal('seatHeld'), seat, playerId, until: time }),
  z.strictObject({ type: z.literal('holdRestarted'), playerId, until: time }),
  z.strictObject({ type: z.literal('holdLapsed'), playerId }),
  z.strictObject({ type: z.literal('returnStackSet'), playerId, stack: amount, at: time, until: time }),
  z.strictObject({ type: z.literal('muted'), playerId }),
  z.strictObject({ type: z.literal('unmuted'), playerId }),
  z.strictObject({ type: z.literal('barred'), playerId }),
  z.strictObject({ type: z.literal('readmitted'), playerId }),
] as const;

const turnEventSchemas = [
  clockSchema.extend({ type: z.literal('turnStarted'), player, at: time }),
  /** It keeps its id, so a move that was already on its way stands. */
  clockSchema.extend({ type: z.literal('turnRestarted'), player, at: time }),
  /** `by` is null when the house called it. */
  z.strictObject({ type: z.literal('clockCalled'), player, by: seat.nullable(), deadline: time }),
  /** The move made on the player's behalf follows. */
  z.strictObject({ type: z.literal('timedOut'), player }),
  storedPreActionSchema.extend({ type: z.literal('preActionSet'), player }),
  z.strictObject({ type: z.literal('preActionEnded'), player, cause: z.enum(['used', 'lapsed', 'cleared']) }),
] as const;

const tournamentEventSchemas = [
  z.strictObject({
    type: z.literal('tournamentStarted'),
    highCards,
    /** The players, from seat 0 up. */
    seating: z.array(playerId),
    stack: amount,
    nextLevelAt: time,
  }),
  z.strictObject({
    type: z.literal('levelReached'),
    level: z.int(),
    stakes: storedStakesSchema,
    nextLevelAt: time,
  }),
  storedFinisherSchema.extend({ type: z.literal('playerFinished'), name: formerName }),
] as const;

const lifeEventSchemas = [
  z.strictObject({
    type: z.literal('tableCreated'),
    tableId: z.string(),
    creator: storedPlayerSchema,
    settings: storedSettingsSchema,
    house: houseRulesSchema,
    invitationCode: z.string().nullable(),
    at: time,
  }),
  z.strictObject({ type: z.literal('houseRulesChanged'), house: houseRulesSchema }),
  /** A hand ahead, so that players can see the commitment before they cut. `game` is the place in a mix whose deck it is. */
  z.strictObject({
    type: z.literal('deckCommitted'),
    hand: z.int(),
    commitment: z.string(),
    game: z.int().optional(),
  }),
  /** An all-in is dealt at once, and the pause after it starts only when the players have had time to watch. */
  z.strictObject({ type: z.literal('runOutTimed'), until: time }),
  /** Null calls it off. */
  z.strictObject({ type: z.literal('nextHandScheduled'), at: time.nullable() }),
  z.strictObject({ type: z.literal('buttonDrawn'), seat, highCards }),
  z.strictObject({
    type: z.literal('handStarted'),
    number: z.int(),
    /** This commit's own version, which names the hand in turn and round ids. */
    version: z.int(),
    at: time,
    rules: handRulesSchema,
    mix: placeInMixSchema.optional(),
    /** Null in stud games. In a bomb pot, all three seats are the button's. */
    rotation: rotationSchema.nullable(),
    players: z.array(
      z.strictObject({ seat, playerId, stack: amount, timeBankMs: z.int(), bounty: amount.optional() }),
    ),
    /** The players' contributions, and the cut that they and the commitment make. */
    entropy: z.array(z.string()),
    cut: z.string(),
  }),
  z.strictObject({ type: z.literal('paused'), at: time }),
  z.strictObject({ type: z.literal('resumed'), afterMs: z.int() }),
  /** The room was late from `since` on. Levels and sitting-out limits do not count that time. */
  z.strictObject({ type: z.literal('timeLost'), since: time, at: time }),
  z.strictObject({
    type: z.literal('closingStarted'),
    cause: z.enum(['host', 'empty', 'finished', 'abandoned', 'admin']),
  }),
  z.strictObject({ type: z.literal('tableClosed') }),
] as const;

export const tableEventSchema = z.discriminatedUnion('type', [
  ...lifeEventSchemas,
  ...seatEventSchemas,
  ...doorEventSchemas,
  ...turnEventSchemas,
  ...tournamentEventSchemas,
  ...floorEventSchemas,
  ...handEventSchemas,
]);

export type TableEvent = Immutable<z.infer<typeof tableEventSchema>>;
export type EventOf<Type extends TableEvent['type']> = Extract<TableEvent, { type: Type }>;
export type SeatEvent = Immutable<z.infer<(typeof seatEventSchemas)[number]>>;
export type DoorEvent = Immutable<z.infer<(typeof doorEventSchemas)[number]>>;
export type TurnEvent = Immutable<z.infer<(typeof turnEventSchemas)[number]>>;
export type TournamentEvent = Immutable<z.infer<(typeof tournamentEventSchemas)[number]>>;
export type LeavingCause = z.infer<typeof leavingCauseSchema>;
export type Rotation = Immutable<z.infer<typeof rotationSchema>>;
export type Debt = Immutable<z.infer<typeof debtSchema>>;
export type Clock = Immutable<z.infer<typeof clockSchema>>;

export const isHandEvent = typeGuardOf<HandEvent>(handEventSchemas);
export const isSeatEvent = typeGuardOf<SeatEvent>(seatEventSchemas);
export const isDoorEvent = typeGuardOf<DoorEvent>(doorEventSchemas);
export const isTurnEvent = typeGuardOf<TurnEvent>(turnEventSchemas);
export const isTournamentEvent = typeGuardOf<TournamentEvent>(tournamentEventSchemas);
export const isFloorEvent = typeGuardOf<FloorEvent>(floorEventSchemas);
