import { legalMoves } from '../hand/legal-moves.ts';
import { allows, describeMoves } from '../hand/moves.ts';
import { nextStep } from '../hand/next-step.ts';
import type { Hand } from '../hand/state.ts';
import type { Refusal } from '../refusal.ts';
import type { Action } from './actions.ts';
import { fromChips } from './amounts.ts';

export function playerName(player: number): string {
  return `p${player + 1}`;
}

function countCards(count: number): string {
  return count === 1 ? '1 card' : `${count} cards`;
}

/** What the hand is waiting for, in PHH's names and the file's units. */
export function whatIsDue(hand: Hand, places: number): string {
  const step = nextStep(hand);
  switch (step.type) {
    case 'bet':
    case 'draw': {
      const name = playerName(step.player);
      const moves = describeMoves(legalMoves(hand), (chips) => String(fromChips(chips, places)));
      return `it is ${name}'s turn, and ${name} may ${moves}`;
    }
    case 'deal':
      return `the dealer is to give ${playerName(step.player)} ${countCards(step.down + step.up)}`;
    case 'dealBoard':
      return `the dealer is to put ${countCards(step.count)} on the ${hand.otherBoards ? `${step.board === 0 ? 'first' : 'second'} ` : ''}board`;
    case 'showdown':
      if (step.players.length === 0) return 'the showdown turns on unknown cards';
      return `${step.players.map(playerName).join(', ')} must still show or muck`;
    case 'over':
      return 'the hand is over';
  }
}

export function whyRefused(hand: Hand, action: Action, refusal: Refusal, places: number): string {
  const due = whatIsDue(hand, places);
  if (!isAboutCards(hand, action, refusal)) return `${due}.`;
  return `${refusal.message} At this point ${due}.`;
}

/** The engine's other refusals speak to a live player, as "you" and in chips, so they are not passed on. */
function isAboutCards(hand: Hand, action: Action, refusal: Refusal): boolean {
  if (refusal.refused === 'not-your-turn') return false;
  if (action.type !== 'draw') return 'cards' in action || action.type === 'muck';
  return legalMoves(hand).some((offered) => allows(offered, { type: 'draw', discard: action.cards }));
}
