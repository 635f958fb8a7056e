import * as z from 'zod';
import { cardSchema } from '../../cards/card-schema.ts';
import { HAND_CATEGORIES } from '../../cards/ranking.ts';
import type { Immutable } from '../../immutable.ts';
import { playerSchema } from '../fields.ts';
import { botSchema } from '../house-bots.ts';
import {
  awardSchema,
  finisherSchema,
  lastActionSchema,
  preActionSchema,
  tableStatusSchema,
} from './table-parts.ts';
import {
  gameSchema,
  limitSchema,
  stakesSchema,
  tableSettingsSchema,
  variantSchema,
} from './table-settings.ts';

const seat = z.int();
const amount = z.int();
const time = z.int();
const cards = z.array(cardSchema);

const madeHandSchema = z.object({ category: z.enum(HAND_CATEGORIES), cards });

/** `low` is present in hi-lo games, and null while no low qualifies. */
const bestSchema = madeHandSchema.extend({ low: madeHandSchema.nullable().optional() });

const legalMoveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('fold') }),
  z.object({ type: z.literal('check') }),
  z.object({ type: z.literal('call'), amount }),
  z.object({ type: z.literal('bringIn'), amount }),
  z.object({ type: z.literal('raise'), min: amount, max: amount, step: amount.optional() }),
  z.object({ type: z.literal('draw'), max: z.int() }),
]);

/** A call comes with its `amount`, and a raise with the `min` and `max` that may be stated. */
const preActionOfferSchema = preActionSchema
  .omit({ price: true })
  .extend({ min: amount.optional(), max: amount.optional() });

const seatViewSchema = z.object({
  seat,
  playerId: z.string(),
  name: z.string(),
  stack: amount,
  bot: botSchema,
  /** This round's, without antes. */
  bet: amount,
  status: z.enum(['playing', 'waiting', 'folded', 'allIn', 'sittingOut', 'leaving']),
  /** Also true while the player finishes a hand and will sit out from the next. */
  sittingOut: z.boolean(),
  /** Dealt face down: null until shown, except to their owner. */
  cards: z.array(cardSchema.nullable()),
  upCards: cards,
  position: z.enum(['early', 'middle', 'late']).nullable(),
  lastAction: lastActionSchema.nullable(),
  timeBankMs: z.int(),
  muted: z.boolean(),
  /** What is on this player's head, in a tournament with bounties. */
  bounty: amount.optional(),
  runsItTwice: z.literal(true).optional(),
});

/** Only a room of version 0.1.0 leaves these out. `boards` are whole boards, and the first is `board`. */
const dealtAs = z
  .object({ variant: variantSchema, limit: limitSchema, bombPot: z.boolean(), boards: z.array(cards) })
  .partial().shape;

const handViewSchema = z.object({
  number: z.int(),
  ...dealtAs,
  /** In a mix. */
  stakes: stakesSchema.optional(),
  street: z.string(),
  /** Names this betting round in `preAct`. */
  round: z.string(),
  /** A dead button is on a seat that was not dealt in. Stud games have none. */
  button: seat.nullable(),
  board: cards,
  /** The total that a player must have bet in this round to stay in. */
  price: amount.optional(),
  /** Without this round's bets. */
  pots: z.array(z.object({ amount, seats: z.array(seat) })),
  turn: z.object({
    seat,
    startedAt: time,
    /** When the time bank starts to run. */
    bankFrom: time,
    /** Includes the time bank, or the whole of a called clock. */
    deadline: time,
    clockCalled: z.boolean(),
    /** The room was late, and has given the player the whole turn again. */
    restarted: z.literal(true).optional(),
  }),
});

/** With two boards, the best hand on each. */
const bests = z.array(bestSchema).optional();

const lastHandViewSchema = z.object({
  number: z.int(),
  ...dealtAs,
  board: cards,
  rake: amount,
  awards: z.array(awardSchema),
  /** In the order shown. */
  shown: z.array(z.object({ seat, cards, best: bestSchema, bests })),
});

const nextHandSchema = gameSchema.extend({
  bombPot: z.boolean(),
  boards: z.int(),
  /** Its place in the mix, from 0. */
  game: z.int().optional(),
  /** In a mix at a cash table: the hands of that game still to be dealt, this one included. */
  handsLeft: z.int().optional(),
  /** The ordinary hands before a bomb pot is due. In a mix, it then waits for a game with a board. */
  handsToBombPot: z.int().optional(),
});

/** How an all-in stood before one of the streets that were dealt with the hands face up. */
export const runOutStageSchema = z.object({
  street: z.string(),
  boards: z.array(cards),
  chances: z.array(
    z.object({
      seat,
      /** Of a pot that all of them contest, from 0 to 1. */
      share: z.number(),
      /** With two boards, the share of each. */
      boards: z.array(z.number()).optional(),
      /** In stud, where they are still coming. */
      cards: cards.optional(),
    }),
  ),
});

const youSchema = z.object({
  seat,
  best: bestSchema.nullable(),
  bests,
  /** Chips added during a hand, to be stacked after it. */
  topUp: amount,
  owesBigBlind: z.boolean(),
  straddles: z.boolean(),
  /** What the server has taken from you for the next deck's cut. */
  entropy: z.string().nullable(),
  preAction: preActionSchema.nullable(),
  preActions: z.array(preActionOfferSchema),
  turn: z.object({ id: z.string(), moves: z.array(legalMoveSchema) }).nullable(),
});

/** What a table knows of its tournament. */
const floorViewSchema = z.object({
  tournamentId: z.string(),
  number: z.int(),
  isFinal: z.boolean(),
  handForHand: z.boolean(),
  /** Why no hand is being dealt. It is null during a hand, and in the short wait between two. */
  waitingFor: z.enum(['pause', 'break', 'rebuy', 'deal', 'players', 'other-tables']).nullable(),
  /** Those with no chips may rebuy until then, or send `leave`. */
  rebuyUntil: time.nullable(),
  /** Null unless somebody has proposed one. The tournament's own `deal` has the amounts. */
  deal: z.object({ agreed: z.array(z.string()), until: time.nullable() }).nullable(),
});

export const tableViewSchema = z.object({
  id: z.string(),
  creator: playerSchema,
  settings: tableSettingsSchema,
  /** A paused or closing table finishes its hand and deals no other. */
  status: tableStatusSchema,
  /** Only a private table's host is sent it. */
  invitationCode: z.string().nullable(),
  /** Taken seats only. */
  seats: z.array(seatViewSchema),
  waitlist: z.array(playerSchema),
  heldSeats: z.array(z.object({ seat, playerId: z.string(), until: time })),
  nextHandAt: time.nullable(),
  /** The deck of the next hand, shuffled and committed to. Players cut it with their entropy. */
  nextDeck: z.object({ hand: z.int(), commitment: z.string() }),
  /** Present at a table with a mix or bomb pots. */
  nextHand: nextHandSchema.optional(),
  hand: handViewSchema.nullable(),
  lastHand: lastHandViewSchema.nullable(),
  /** Null at a cash table, and until a sit-and-go starts. A tournament's table lists its last ten finishers. */
  tournament: z
    .object({ level: z.int(), stakes: stakesSchema, nextLevelAt: time, finishers: z.array(finisherSchema) })
    .nullable(),
  floor: floorViewSchema.optional(),
  you: youSchema.nullable(),
});

export type BestHand = Immutable<z.infer<typeof bestSchema>>;
export type PreActionOffer = Immutable<z.infer<typeof preActionOfferSchema>>;
export type RunOutStage = Immutable<z.infer<typeof runOutStageSchema>>;
export type SeatView = Immutable<z.infer<typeof seatViewSchema>>;
export type FloorView = Immutable<z.infer<typeof floorViewSchema>>;
export type TableView = Immutable<z.infer<typeof tableViewSchema>>;
