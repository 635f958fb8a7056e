import type { Card } from '../cards/card.ts';
import type { Variant } from '../variants/variant.ts';
import { EngineError } from './error.ts';

/** The rankings trust their input, and would give a wrong answer rather than none. */
export function checkDealable({ deck }: Variant, cards: readonly Card[]): void {
  for (const [index, card] of cards.entries()) {
    if (!deck.includes(card)) throw new EngineError('invalid-message', `${card} is not in this game's deck.`);
    if (cards.indexOf(card) < index) throw new EngineError('invalid-message', `${card} is given twice.`);
  }
}
