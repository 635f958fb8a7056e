import { type Refusal, refuse } from '../refusal.ts';
import { sum } from '../sum.ts';
import type { HandDraft } from './evolve.ts';
import { cardsOf, streetOf, variantOf } from './facts.ts';
import { isBettingOver, nextStep } from './next-step.ts';
import type { Hand } from './state.ts';

/** Whether betting is over on a single board that still lacks cards. */
export function isRunningOut(hand: Hand): boolean {
  const isBoardDue = nextStep(hand).type === 'dealBoard' && streetOf(hand).board !== undefined;
  return isBoardDue && !hand.otherBoards && isBettingOver(hand);
}

/** For a hand that is running out, before the first of its remaining cards. */
export function runTwice(draft: HandDraft): Refusal | undefined {
  const hand = draft.state;
  const { deck, streets } = variantOf(hand);
  const burned = hand.street - 1;
  const left =
    deck.length - sum(hand.players, (player) => cardsOf(player).length) - hand.board.length - burned;
  const needed = 2 * sum(streets.slice(hand.street), ({ board = 0 }) => 1 + board);
  if (left < needed) {
    return refuse(
      'illegal-move',
      `Two runs take ${needed} cards with their burns, and the deck has ${left}.`,
    );
  }
  draft.emit({ type: 'secondRunAgreed' });
  return undefined;
}
