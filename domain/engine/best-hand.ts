import * as z from 'zod';
import type { Card } from '../cards/card.ts';
import { cardSchema } from '../cards/card-schema.ts';
import type { RankedHand } from '../cards/ranking.ts';
import { invariant } from '../invariant.ts';
import { parseInput } from '../protocol/parse.ts';
import { boardSizeOf, handSizeOf } from '../variants/boards.ts';
import { VARIANT_NAMES, type Variant, type VariantName } from '../variants/variant.ts';
import { VARIANTS } from '../variants/variants.ts';
import { checkDealable } from './dealable.ts';
import { EngineError, orThrow } from './error.ts';

export interface BestHand extends RankedHand {
  /** Present in hi-lo games, and null when no low qualifies. */
  readonly low?: RankedHand | null;
}

const holdingSchema = z.object({
  variant: z.enum(VARIANT_NAMES),
  cards: z.array(cardSchema).min(1),
  board: z.array(cardSchema),
});

/** The best that a player's cards and the board make in one game. */
export function bestHand(
  variant: VariantName,
  cards: readonly Card[],
  board: readonly Card[] = [],
): BestHand {
  orThrow(parseInput(holdingSchema, { variant, cards, board }));
  checkCount(VARIANTS[variant], cards.length + board.length);
  checkDealable(VARIANTS[variant], [...cards, ...board]);
  const [best, low] = VARIANTS[variant].rankings.map((ranking) => ranking.best(cards, board));
  invariant(best, "a variant's first ranking always finds a hand");
  return low === undefined ? best : { ...best, low };
}

function checkCount(variant: Variant, count: number): void {
  const most = handSizeOf(variant) + boardSizeOf(variant);
  if (count > most)
    throw new EngineError('invalid-message', `${variant.title} ranks at most ${most} cards, not ${count}.`);
}
