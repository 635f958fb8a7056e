import { at } from '../invariant.ts';
import { type Refusal, refuse } from '../refusal.ts';
import { advance } from './advance.ts';
import { checkRevealed } from './card-checks.ts';
import type { HandEvent } from './events.ts';
import type { HandDraft } from './evolve.ts';
import { movesAt } from './legal-moves.ts';
import { limitOf } from './limits.ts';
import { allows, describeMoves, type Move } from './moves.ts';
import { nextStep } from './next-step.ts';
import type { Hand } from './state.ts';

/** A player bets or draws. */
export function act(draft: HandDraft, player: number, move: Move): Refusal | undefined {
  const hand = draft.state;
  const step = nextStep(hand);
  if ((step.type !== 'bet' && step.type !== 'draw') || step.player !== player) {
    return refuse('not-your-turn', 'It is not your turn.');
  }
  const moves = movesAt(hand, step);
  if (!moves.some((offered) => allows(offered, move))) {
    return refuse('illegal-move', `You cannot ${nameOf(move)}: you may ${describeMoves(moves)}.`);
  }
  if (move.type === 'draw') {
    const refusal = checkRevealed(hand, at(hand.players, player).down, move.discard);
    if (refusal) return refusal;
  }
  draft.emit(outcomeOf(hand, player, move));
  advance(draft);
  return undefined;
}

function nameOf(move: Move): string {
  if (move.type === 'raise') return `raise to ${move.to}`;
  if (move.type === 'draw') return `draw ${move.discard.length}`;
  return move.type === 'bringIn' ? 'bring in' : move.type;
}

function outcomeOf(hand: Hand, player: number, move: Move): HandEvent {
  const { stack, bet } = at(hand.players, player);
  switch (move.type) {
    case 'fold':
      return { type: 'folded', player };
    case 'check':
      return { type: 'checked', player };
    case 'call':
      return { type: 'called', player, amount: Math.min(hand.round.price - bet, stack) };
    case 'bringIn': {
      const { bringIn: due, smallBet } = hand.rules;
      // A bring-in as large as the small bet leaves nothing to complete, so it is the round's bet.
      return {
        type: 'broughtIn',
        player,
        amount: Math.min(due, stack),
        due,
        size: due >= smallBet ? due : 0,
      };
    }
    case 'raise':
      return { type: 'raised', player, to: move.to, size: limitOf(hand).sizeOf(hand, move.to) };
    case 'draw':
      return { type: 'discarded', player, cards: move.discard };
  }
}
