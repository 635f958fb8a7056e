import * as z from 'zod';
import { cardSchema } from '../../cards/card-schema.ts';
import type { Immutable } from '../../immutable.ts';
import { awardSchema, finisherSchema, knockoutSchema } from './table-parts.ts';
import { limitSchema, stakesSchema, variantSchema } from './table-settings.ts';

const seat = z.int();
const amount = z.int();
/** Counted from 0, and left out for the first. */
const board = z.int().optional();
const cards = z.array(cardSchema);
const cardsOrHidden = z.array(cardSchema.nullable());

/** Where a card lay in a committed deck. The salt opens its hash, and is null unless the card may be seen. */
export const cardProofSchema = z.object({ deck: z.int(), position: z.int(), salt: z.string().nullable() });
/** One for each card. */
const proofs = z.array(cardProofSchema);
/** `hashes` has one for each position. */
const deck = { commitment: z.string(), hashes: z.array(z.string()).max(52) };

/** What led to a snapshot, for animation, logs and checking the shuffle. Clients must skip types that they do not know. */
export const eventViewSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('playerSat'), seat, playerId: z.string(), name: z.string() }),
  z.object({ type: z.literal('playerLeft'), seat, playerId: z.string(), cause: z.string() }),
  z.object({ type: z.literal('chipsStacked'), seat, amount }),
  z.object({ type: z.enum(['satOut', 'satIn', 'folded', 'checked', 'mucked', 'timedOut']), seat }),
  z.object({
    type: z.literal('handStarted'),
    number: z.int(),
    button: seat.nullable(),
    seats: z.array(seat),
    ...deck,
    entropy: z.array(z.string()),
    /** In a mix. */
    variant: variantSchema.optional(),
    limit: limitSchema.optional(),
    /** Left out for one board. */
    boards: z.int().optional(),
    bombPot: z.boolean().optional(),
  }),
  z.object({ type: z.enum(['antePosted', 'broughtIn', 'called', 'betReturned']), seat, amount }),
  z.object({
    type: z.literal('blindPosted'),
    seat,
    blind: z.enum(['small', 'big', 'straddle', 'entry']),
    amount,
    /** The full blind, when `amount` falls short of it too. */
    due: amount,
  }),
  z.object({ type: z.literal('raised'), seat, to: amount }),
  z.object({ type: z.literal('streetStarted'), street: z.string(), board }),
  z.object({
    type: z.literal('cardsDealt'),
    seat,
    face: z.enum(['down', 'up']),
    cards: cardsOrHidden,
    proofs,
  }),
  z.object({ type: z.literal('boardDealt'), board, cards, proofs }),
  z.object({ type: z.literal('burned'), proofs }),
  z.object({ type: z.literal('reshuffled'), ...deck }),
  z.object({ type: z.literal('discarded'), seat, cards: cardsOrHidden }),
  z.object({ type: z.literal('shown'), seat, cards, proofs }),
  /** `by` is null when the house called it. */
  z.object({ type: z.literal('clockCalled'), seat, by: seat.nullable() }),
  z.object({ type: z.literal('potAwarded'), rake: amount, awards: z.array(awardSchema) }),
  z.object({ type: z.literal('levelReached'), level: z.int(), stakes: stakesSchema }),
  finisherSchema.extend({ type: z.literal('playerFinished') }),
  knockoutSchema.extend({ type: z.literal('bountyWon'), name: z.string(), loserName: z.string() }),
  z.object({
    type: z.enum([
      'betsCollected',
      'secondRunAgreed',
      'showdownStarted',
      'handEnded',
      'tournamentStarted',
      'paused',
      'resumed',
      'tableClosed',
    ]),
  }),
]);

export type EventView = Immutable<z.infer<typeof eventViewSchema>>;

export type CardProof = Immutable<z.infer<typeof cardProofSchema>>;
