import { isKnown, type MaybeCard, UNKNOWN } from '../cards/card.ts';
import { type Refusal, refuse } from '../refusal.ts';
import { sum } from '../sum.ts';
import { boardsOf, variantOf } from './facts.ts';
import type { Hand } from './state.ts';

/** Whether cards may come into play: they are in the variant's deck and nobody has them already. */
export function checkFresh(hand: Hand, cards: readonly MaybeCard[]): Refusal | undefined {
  if (cards.length === 0) return undefined;
  const { deck } = variantOf(hand);
  const dealt = sum(hand.players, ({ down, up, discards }) => down.length + up.length + discards.length);
  const boards = boardsOf(hand);
  const burns = hand.street;
  // Once the deck has run out, discards come back, and in some rooms folded hands do too.
  const isRecycling = dealt + hand.board.length + burns + cards.length > deck.length;
  const isInPlay = (card: MaybeCard) =>
    boards.some((board) => board.includes(card)) ||
    hand.players.some(({ down, up, discards, folded }) =>
      down.includes(card) || up.includes(card)
        ? !(folded && isRecycling)
        : !isRecycling && discards.includes(card),
    );
  for (const [index, card] of cards.entries()) {
    if (!isKnown(card)) continue;
    if (!deck.includes(card)) return refuse('illegal-move', `${card} is not in this game's deck.`);
    if (cards.indexOf(card) < index || isInPlay(card)) {
      return refuse('illegal-move', `${card} has already been dealt.`);
    }
  }
  return undefined;
}

/** Whether a player can be holding the named cards. In a hand history an unknown card may be any fresh one. */
export function checkRevealed(
  hand: Hand,
  held: readonly MaybeCard[],
  named: readonly MaybeCard[],
): Refusal | undefined {
  const unmatched = [...held];
  const revealed: MaybeCard[] = [];
  for (const card of named) {
    const match = unmatched.includes(card) ? card : UNKNOWN;
    if (!unmatched.includes(match)) {
      if (isKnown(card) && held.includes(card)) return refuse('illegal-move', `${card} is named twice.`);
      return refuse('illegal-move', `${card} is not among the cards held, which are ${held.join(' ')}.`);
    }
    unmatched.splice(unmatched.indexOf(match), 1);
    if (match !== card) revealed.push(card);
  }
  return checkFresh(hand, revealed);
}
