import * as z from 'zod';
import { cardSchema, maybeCardSchema } from '../cards/card-schema.ts';
import type { Immutable } from '../immutable.ts';
import { LIMITS, VARIANT_NAMES } from '../variants/variant.ts';
import { shareSchema } from './events.ts';

export const handRulesSchema = z.strictObject({
  variant: z.enum(VARIANT_NAMES),
  limit: z.enum(LIMITS),
  /** Also the least bet in no-limit and pot-limit. */
  smallBet: z.int(),
  bigBet: z.int(),
  bringIn: z.int(),
  /** The fixed-limit cap, not counting the first bet. */
  maxRaises: z.int(),
  /** A raise must be to a whole multiple of the bet faced, or all-in. */
  wholeRaises: z.boolean(),
  /**
   * A player with no more than the bring-in may complete all-in instead of posting it, and the others then
   * owe only that much. Hand histories do this. The room's own tables do not.
   */
  shortCompletions: z.boolean().optional(),
  /** Dealt side by side. Left out for one. */
  boards: z.literal(2).optional(),
  /** The first street has no betting. */
  bombPot: z.literal(true).optional(),
  rake: z.strictObject({ percent: z.number(), cap: z.int() }),
});

const playerSchema = z.strictObject({
  stack: z.int(),
  /** This round's. */
  bet: z.int(),
  /** Live antes and the bets of earlier rounds: what the player can win from each opponent. */
  staked: z.int(),
  down: z.array(maybeCardSchema),
  up: z.array(maybeCardSchema),
  discards: z.array(maybeCardSchema),
  /** The last street on which the player drew or stood pat. */
  drewOn: z.int(),
  /** The price when the player last acted in this round. */
  actedAt: z.int().nullable(),
  folded: z.boolean(),
  shown: z.boolean(),
});

const roundSchema = z.strictObject({
  /** The total that a player must have in to stay. */
  price: z.int(),
  /** The price as the last full bet or raise left it. */
  level: z.int(),
  /** The size of the largest full bet or raise. */
  largest: z.int(),
  /** How many full bets and raises were made. The blinds count as one. */
  bets: z.int(),
  /** How many players held cards when the last of them was made. */
  holders: z.int(),
  /** The turn belongs to the first player from here on who has a decision to make. */
  from: z.int(),
});

export const handSchema = z.strictObject({
  rules: handRulesSchema,
  players: z.array(playerSchema),
  /** An index into the variant's streets. */
  street: z.int(),
  phase: z.enum(['dealing', 'betting', 'showdown', 'over']),
  round: roundSchema,
  /** The first board. `boardsOf` lists them all. */
  board: z.array(maybeCardSchema),
  /** Each is whole: a second run starts with the cards that the first had when it was agreed. */
  otherBoards: z.array(z.array(maybeCardSchema)).optional(),
  /** In a hand that is run twice, the street that both runs start from, and the board being dealt. */
  rerun: z.strictObject({ street: z.int(), board: z.int() }).optional(),
  deadMoney: z.int(),
  showsFirst: z.int(),
  /** In the order that they mucked. */
  mucked: z.array(z.int()),
  stock: z.strictObject({
    deck: z.int(),
    /** What went into a reshuffle, or null for the variant's whole deck. */
    cards: z.array(cardSchema).nullable(),
    used: z.int(),
    /** The last street before which a card was burned or the deck reshuffled. */
    readyFor: z.int(),
  }),
  /** `board` is left out of a hand that has only one. */
  awards: z.array(shareSchema.extend({ pot: z.int(), board: z.int().optional() })),
  rake: z.int(),
});

export type HandRules = Immutable<z.infer<typeof handRulesSchema>>;
export type Player = Immutable<z.infer<typeof playerSchema>>;
export type Round = Immutable<z.infer<typeof roundSchema>>;
export type Hand = Immutable<z.infer<typeof handSchema>>;
