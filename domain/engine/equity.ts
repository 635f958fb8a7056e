import * as z from 'zod';
import type { Card } from '../cards/card.ts';
import { cardSchema } from '../cards/card-schema.ts';
import { equityOf, finalSizes } from '../equity/equity.ts';
import { parseInput } from '../protocol/parse.ts';
import { VARIANT_NAMES, type Variant, type VariantName } from '../variants/variant.ts';
import { VARIANTS } from '../variants/variants.ts';
import { checkDealable } from './dealable.ts';
import { EngineError, orThrow } from './error.ts';

export interface EquityOptions {
  /** Cards that are out of the deck and nobody's. */
  readonly dead?: readonly Card[] | undefined;
  /** These two matter only where deals are sampled. */
  readonly seed?: string | undefined;
  readonly samples?: number | undefined;
}

/** Each hand's share of the pot, from 0 to 1. */
export interface Equity extends ReadonlyArray<number> {
  /** 0 when every deal was counted. Otherwise each share is within this of the truth, 19 times in 20. */
  readonly error: number;
}

const cards = z.array(cardSchema).max(52);

const questionSchema = z.object({
  variant: z.enum(VARIANT_NAMES),
  hands: z.array(cards),
  board: cards,
  options: z.strictObject({
    dead: cards.optional(),
    seed: z.string().optional(),
    samples: z.int().min(100).max(1_000_000).optional(),
  }),
});

/** Deals whatever the hands and the board lack, and shows them down. */
export function equity(
  variant: VariantName,
  hands: readonly (readonly Card[])[],
  board: readonly Card[] = [],
  options: EquityOptions = {},
): Equity {
  orThrow(parseInput(questionSchema, { variant, hands, board, options }));
  const { dead = [] } = options;
  const fault = faultIn(VARIANTS[variant], hands, board.length, dead.length);
  if (fault) throw new EngineError('invalid-message', fault);
  checkDealable(VARIANTS[variant], [...hands.flat(), ...board, ...dead]);
  const { shares, error } = equityOf(VARIANTS[variant], hands, { ...options, board });
  // Left out of a comparison, as an array's length is.
  return Object.defineProperty(Object.assign(shares, { error }), 'error', { enumerable: false });
}

function faultIn(
  variant: Variant,
  hands: readonly (readonly Card[])[],
  board: number,
  dead: number,
): string | undefined {
  const { title, maxSeats, deck } = variant;
  if (hands.length < 2 || hands.length > maxSeats)
    return `${title} takes 2 to ${maxSeats} hands, not ${hands.length}.`;
  const available = deck.length - dead;
  const sizes = finalSizes(variant, hands.length, board, available);
  const needed = hands.length * sizes.hand + sizes.board;
  const longest = Math.max(...hands.map(({ length }) => length));
  if (board > sizes.board)
    return sizes.board === 0
      ? `${title} has no board.`
      : `${title} has a board of at most ${sizes.board}, not ${board} cards.`;
  if (longest > sizes.hand) return `A hand has at most ${sizes.hand} cards here, not ${longest}.`;
  return needed > available
    ? `The deal takes ${needed} cards, and only ${available} are not dead.`
    : undefined;
}
