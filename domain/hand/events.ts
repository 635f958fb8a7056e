import * as z from 'zod';
import { cardSchema, maybeCardSchema } from '../cards/card-schema.ts';
import type { Immutable } from '../immutable.ts';

/** A place in the hand, not a seat: 0 is dealt to first, and in a blind game the last has the button. */
const player = z.int();
const amount = z.int();
const cards = z.array(maybeCardSchema);

/** Where cards lay in a committed deck. Deck 0 is the hand's own, and each reshuffle is the next. */
const source = z.strictObject({ deck: z.int(), positions: z.array(z.int()) });

/** The size of the full bet or raise that a wager counts as, or 0 if it is too short to count. */
const size = z.int();

const blindSchema = z.enum(['small', 'big', 'straddle', 'entry']);

export const shareSchema = z.strictObject({
  player,
  amount,
  /** Present when the pot was split between a high and a low hand. */
  half: z.enum(['high', 'low']).optional(),
});

export const handEventSchemas = [
  /** A dead ante joins the main pot without counting towards what its poster can win. */
  z.strictObject({ type: z.literal('antePosted'), player, amount, dead: z.boolean() }),
  /** `due` is the full blind, which the others must match even when `amount` falls short of it. */
  z.strictObject({ type: z.literal('blindPosted'), player, blind: blindSchema, amount, due: amount }),
  /** `board` is present on the streets of a second run, which follow the last street of the first. */
  z.strictObject({ type: z.literal('streetStarted'), street: z.string(), board: z.int().optional() }),
  /** Betting is over, and the rest of the board will be dealt twice. */
  z.strictObject({ type: z.literal('secondRunAgreed') }),
  z.strictObject({
    type: z.literal('reshuffled'),
    deck: z.int(),
    cards: z.array(cardSchema),
    commitment: z.string(),
  }),
  z.strictObject({ type: z.literal('burned'), cards, from: source }),
  z.strictObject({
    type: z.literal('cardsDealt'),
    player,
    face: z.enum(['down', 'up']),
    cards,
    from: source.optional(),
  }),
  /** `board` counts from 0. */
  z.strictObject({ type: z.literal('boardDealt'), board: z.int(), cards, from: source.optional() }),
  z.strictObject({ type: z.literal('discarded'), player, cards }),
  z.strictObject({ type: z.literal('bettingOpened'), player }),
  z.strictObject({ type: z.literal('broughtIn'), player, amount, due: amount, size }),
  z.strictObject({ type: z.literal('folded'), player }),
  z.strictObject({ type: z.literal('checked'), player }),
  z.strictObject({ type: z.literal('called'), player, amount }),
  z.strictObject({ type: z.literal('raised'), player, to: amount, size }),
  z.strictObject({ type: z.literal('betReturned'), player, amount }),
  z.strictObject({ type: z.literal('betsCollected') }),
  z.strictObject({ type: z.literal('showdownStarted') }),
  /** The down cards, then the up cards. */
  z.strictObject({ type: z.literal('shown'), player, cards }),
  z.strictObject({ type: z.literal('mucked'), player }),
  /** One board's part of a pot. Pot 0 is the main pot, and all of a pot's rake is taken with its first part. */
  z.strictObject({
    type: z.literal('potAwarded'),
    pot: z.int(),
    board: z.int(),
    rake: amount,
    shares: z.array(shareSchema),
  }),
  z.strictObject({ type: z.literal('handEnded') }),
] as const;

export type HandEvent = Immutable<z.infer<(typeof handEventSchemas)[number]>>;
export type CardSource = Immutable<z.infer<typeof source>>;
export type Blind = z.infer<typeof blindSchema>;
export type Share = Immutable<z.infer<typeof shareSchema>>;
