import { at } from '../invariant.ts';
import { hasOpponentWithChips, variantOf } from './facts.ts';
import { limitOf } from './limits.ts';
import type { LegalMove } from './moves.ts';
import { nextStep, type Step } from './next-step.ts';
import type { Hand } from './state.ts';

/** What the player whose turn it is may do. This one list both validates a move and is sent to clients. */
export function legalMoves(hand: Hand): LegalMove[] {
  return movesAt(hand, nextStep(hand));
}

/** The same, for a caller that has the hand's next step already. */
export function movesAt(hand: Hand, step: Step): LegalMove[] {
  if (step.type === 'draw') return [{ type: 'draw', max: at(hand.players, step.player).down.length }];
  return step.type === 'bet' ? bettingMoves(hand, step.player) : [];
}

/** The betting moves that a player would have if the turn came at the present price. */
function bettingMoves(hand: Hand, index: number): LegalMove[] {
  const player = at(hand.players, index);
  if (isBringInDue(hand)) {
    const { bringIn, shortCompletions } = hand.rules;
    const completions = limitOf(hand).raises(hand, player);
    return [
      { type: 'bringIn', amount: Math.min(bringIn, player.stack) },
      ...completions.filter((completion) => shortCompletions || completion.max > bringIn),
    ];
  }
  const owed = hand.round.price - player.bet;
  const mayRaise =
    player.stack > owed && hasOpponentWithChips(hand, index) && limitOf(hand).mayRaise(hand, player);
  const moves: LegalMove[] = [
    { type: 'fold' },
    owed > 0 ? { type: 'call', amount: Math.min(owed, player.stack) } : { type: 'check' },
  ];
  if (mayRaise) for (const raise of limitOf(hand).raises(hand, player)) moves.push(raise);
  return moves;
}

export function isBringInDue(hand: Hand): boolean {
  return hand.street === 0 && hand.round.price === 0 && variantOf(hand).forcedBets === 'bring-in';
}
