import { type Card, isKnown, RANKS, rankOf, SUITS, suitOf } from '../cards/card.ts';
import { at } from '../invariant.ts';
import type { StudGame } from '../variants/variant.ts';
import { livePlayers, variantOf } from './facts.ts';
import { playerToBet } from './next-step.ts';
import type { Hand } from './state.ts';

/** Who opens this street's betting, if anyone has a decision. An all-in player's duty passes left. */
export function openerOf(hand: Hand): number | undefined {
  if (hand.street === 0 && hand.rules.bombPot) return undefined;
  const variant = variantOf(hand);
  if (variant.forcedBets === 'blinds') return playerToBet(hand, hand.round.from);
  const scoreOf = hand.street === 0 ? bringInScore : showingScore;
  let best = { player: 0, score: Number.NEGATIVE_INFINITY };
  for (const player of livePlayers(hand)) {
    const showing = at(hand.players, player).up.filter(isKnown);
    const score = showing.length > 0 ? scoreOf(variant, showing) : Number.NEGATIVE_INFINITY;
    // Only a better score takes over, so the lowest seat keeps a tie.
    if (score > best.score) best = { player, score };
  }
  return playerToBet(hand, best.player);
}

/** The ace is the best card either way, so it never brings in ahead of another rank. */
function bringInScore(variant: StudGame, showing: readonly Card[]): number {
  const card = at(showing, 0);
  if (variant.bringsIn === 'lowest') return -(rankOf(card) * SUITS.length + suitOf(card));
  const aceLowRank = (rankOf(card) + 1) % RANKS.length;
  return aceLowRank * SUITS.length + suitOf(card);
}

function showingScore(variant: StudGame, showing: readonly Card[]): number {
  return variant.rankings[0].best(showing, [])?.strength ?? Number.NEGATIVE_INFINITY;
}
