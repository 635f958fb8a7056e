import * as z from 'zod';
import { cardSchema } from '../cards/card-schema.ts';
import { handSchema } from '../hand/state.ts';
import type { Immutable } from '../immutable.ts';
import { debtSchema, leavingCauseSchema, rotationSchema } from './events.ts';
import { floorSchema } from './floor/stored.ts';
import { houseRulesSchema } from './house-rules.ts';
import {
  awayCauseSchema,
  placeInMixSchema,
  storedAwardSchema,
  storedFinisherSchema,
  storedGameSchema,
  storedLastActionSchema,
  storedPreActionSchema,
  storedSettingsSchema,
  storedStakesSchema,
} from './stored-parts.ts';

const amount = z.int();
const time = z.int();
/** Set on a deadline that has started again because the room was late. It does so only once. */
const restarted = z.literal(true).optional();
const personSchema = z.strictObject({ id: z.string() });
const playerIds = z.array(z.string());

const seatSchema = z.strictObject({
  seat: z.int(),
  playerId: z.string(),
  /** During a hand, the stack that the player started it with. */
  stack: amount,
  topUp: amount,
  /** What the player's wallet counts as in play for this seat. */
  brought: amount,
  leaving: leavingCauseSchema.nullable(),
  /** Sitting out. `hands` counts those started since. */
  away: z.strictObject({ cause: awayCauseSchema, since: time, hands: z.int(), restarted }).nullable(),
  /** The sit-in fee. */
  owesBigBlind: z.boolean(),
  waitsForBigBlind: z.boolean(),
  straddles: z.boolean(),
  runsItTwice: z.literal(true).optional(),
  timeBankMs: z.int(),
  clockCalls: z.int(),
  /** For the next deck's cut. */
  entropy: z.string().nullable(),
  /** At a tournament's table. */
  bounty: amount.optional(),
  rebuysLeft: z.int().optional(),
});

const dealtPlayerSchema = z.strictObject({
  seat: z.int(),
  playerId: z.string(),
  startingStack: amount,
  bounty: amount.optional(),
  /** Where each card came from, to prove it if it is shown. */
  dealt: z.array(z.strictObject({ card: cardSchema, deck: z.int(), position: z.int() })),
  lastAction: storedLastActionSchema.nullable(),
  preAction: storedPreActionSchema.nullable(),
});

const tableHandSchema = z.strictObject({
  number: z.int(),
  version: z.int(),
  mix: placeInMixSchema.optional(),
  rotation: rotationSchema.nullable(),
  startedAt: time,
  commitment: z.string(),
  cut: z.string(),
  /** In the engine's order. */
  players: z.array(dealtPlayerSchema),
  play: handSchema,
  /** How many turns have started. */
  turns: z.int(),
  turn: z
    .strictObject({
      player: z.int(),
      startedAt: time,
      bankFrom: time,
      deadline: time,
      /** At a called-clock table, until somebody calls it. */
      houseCallsAt: time.optional(),
      restarted,
    })
    .nullable(),
  showOrder: z.array(z.int()),
  runOutUntil: time.optional(),
});

/** Public facts only. */
const handResultSchema = z.strictObject({
  number: z.int(),
  /** In a mix. */
  game: storedGameSchema.optional(),
  bombPot: z.literal(true).optional(),
  board: z.array(cardSchema),
  /** All of them, when there are two. */
  boards: z.array(z.array(cardSchema)).optional(),
  rake: amount,
  awards: z.array(storedAwardSchema),
  shown: z.array(z.strictObject({ seat: z.int(), cards: z.array(cardSchema) })),
});

const tournamentSchema = z.strictObject({
  level: z.int(),
  stakes: storedStakesSchema,
  nextLevelAt: time,
  /** In the order that they went out. */
  finishers: z.array(storedFinisherSchema),
});

export const tableStateSchema = z.strictObject({
  id: z.string(),
  creator: personSchema,
  settings: storedSettingsSchema,
  house: houseRulesSchema,
  status: z.enum(['open', 'closing', 'closed']),
  pausedAt: time.nullable(),
  emptySince: time.nullable(),
  /** Taken seats, lowest first. */
  seats: z.array(seatSchema),

  /** The latest hand. It stays here after it ends, until the next one starts. */
  hand: tableHandSchema.nullable(),
  /** The result of the hand before that. */
  earlierResult: handResultSchema.nullable(),
  nextHandAt: time.nullable(),
  nextCommitment: z.string(),
  /** The place in a mix whose deck that is. */
  nextGame: z.int().optional(),
  /** That of the last hand with blinds, kept through stud and bomb pots. */
  parkedRotation: rotationSchema.optional(),
  /** The number of the last one. */
  lastBombPot: z.int().optional(),
  tournament: tournamentSchema.nullable(),
  floor: floorSchema.optional(),

  /** Chips received from wallets, less those sent back. Everything at the table adds up to it. */
  held: amount,
  rake: amount,
  prizePool: amount,
  /** Waiting to be paid into wallets, oldest first. */
  owed: z.array(debtSchema.extend({ at: time })),

  invitationCode: z.string().nullable(),
  invited: playerIds,
  muted: playerIds,
  barred: playerIds,
  waitlist: z.array(personSchema),
  holds: z.array(z.strictObject({ seat: z.int(), playerId: z.string(), until: time, restarted })),
  returnStacks: z.array(z.strictObject({ playerId: z.string(), stack: amount, until: time })),
});

export type Seat = Immutable<z.infer<typeof seatSchema>>;
export type DealtPlayer = Immutable<z.infer<typeof dealtPlayerSchema>>;
export type TableHand = Immutable<z.infer<typeof tableHandSchema>>;
export type HandResult = Immutable<z.infer<typeof handResultSchema>>;
export type Tournament = Immutable<z.infer<typeof tournamentSchema>>;
export type Table = Immutable<z.infer<typeof tableStateSchema>>;
