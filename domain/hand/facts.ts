import type { MaybeCard } from '../cards/card.ts';
import { at } from '../invariant.ts';
import { sum } from '../sum.ts';
import type { Street, Variant } from '../variants/variant.ts';
import { VARIANTS } from '../variants/variants.ts';
import type { Hand, Player } from './state.ts';

export function variantOf(hand: Hand): Variant {
  return VARIANTS[hand.rules.variant];
}

export function streetOf(hand: Hand): Street {
  return at(variantOf(hand).streets, hand.street);
}

export function cardsOf(player: Player): readonly MaybeCard[] {
  return player.up.length === 0 ? player.down : [...player.down, ...player.up];
}

export function boardsOf({ board, otherBoards }: Hand): readonly (readonly MaybeCard[])[] {
  return otherBoards ? [board, ...otherBoards] : [board];
}

/** Still holding cards: neither folded nor mucked. */
export function isLive(hand: Hand, index: number): boolean {
  return !at(hand.players, index).folded && !hand.mucked.includes(index);
}

export function countLive(hand: Hand): number {
  return sum(hand.players, (player) => (player.folded ? 0 : 1)) - hand.mucked.length;
}

/** The live players, clockwise from `first`. */
export function livePlayers(hand: Hand, first = 0): number[] {
  const live: number[] = [];
  for (let step = 0; step < hand.players.length; step++) {
    const index = (first + step) % hand.players.length;
    if (isLive(hand, index)) live.push(index);
  }
  return live;
}

export function canBet(player: Player): boolean {
  return !player.folded && player.stack > 0;
}

export function hasOpponentWithChips(hand: Hand, index: number): boolean {
  return hand.players.some((other, place) => place !== index && canBet(other));
}

/** The pots and this round's bets, less what has been paid out of them. */
export function chipsInMiddle(hand: Hand): number {
  const wagered = hand.deadMoney + sum(hand.players, (player) => player.staked + player.bet);
  return wagered - sum(hand.awards, (award) => award.amount) - hand.rake;
}
