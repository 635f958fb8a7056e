import { isKnown, type MaybeCard } from '../cards/card.ts';
import { at } from '../invariant.ts';
import { type Refusal, refuse } from '../refusal.ts';
import { advance } from './advance.ts';
import { checkRevealed } from './card-checks.ts';
import type { HandDraft } from './evolve.ts';
import { boardsOf, cardsOf, isLive } from './facts.ts';
import { isBettingOver } from './next-step.ts';
import { winnersAmong } from './settle.ts';
import { potsOf } from './side-pots.ts';
import type { Hand } from './state.ts';

/** Turns a hand over. `named` lets a hand history say what its unknown cards were. */
export function show(
  draft: HandDraft,
  player: number,
  named: readonly MaybeCard[] = [],
): Refusal | undefined {
  const held = cardsOf(at(draft.state.players, player));
  const known = named.filter(isKnown);
  if (named.length > held.length) {
    return refuse('illegal-move', `${held.length} cards are held, not ${named.length}.`);
  }
  const refusal = checkMayTable(draft.state, player) ?? checkRevealed(draft.state, held, known);
  if (refusal) return refusal;
  const revealed = known.filter((card) => !held.includes(card));
  turnOver(
    draft,
    player,
    held.map((card) => (isKnown(card) ? card : (revealed.shift() ?? card))),
  );
  return undefined;
}

/** For a hand that is known to be free to show. */
export function turnOver(
  draft: HandDraft,
  player: number,
  cards = cardsOf(at(draft.state.players, player)),
): void {
  draft.emit({ type: 'shown', player, cards });
  advance(draft);
}

/** Gives up the pots. Once the hand is over there is nothing left to give up. */
export function muck(draft: HandDraft, player: number): Refusal | undefined {
  const refusal = checkMayTable(draft.state, player);
  if (refusal || draft.state.phase === 'over') return refusal;
  draft.emit({ type: 'mucked', player });
  advance(draft);
  return undefined;
}

function checkMayTable(hand: Hand, player: number): Refusal | undefined {
  if (hand.phase === 'over') return undefined;
  if (!isBettingOver(hand))
    return refuse('illegal-move', 'No hand is shown or mucked while betting is possible.');
  return isLive(hand, player) ? undefined : refuse('illegal-move', 'That hand is already out of play.');
}

/** Whether the hands shown so far leave this one no share of any pot. */
export function isBeaten(hand: Hand, player: number): boolean {
  return potsOf(hand).every(({ players }) => {
    if (!players.includes(player)) return true;
    const rivals = players.filter((index) => index === player || at(hand.players, index).shown);
    return boardsOf(hand).every((board) => !winnersAmong(hand, rivals, board).flat().includes(player));
  });
}
