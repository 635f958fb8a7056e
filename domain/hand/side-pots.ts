import { at } from '../invariant.ts';
import type { Hand } from './state.ts';

export interface Pot {
  readonly amount: number;
  /** Those who can win it. */
  readonly players: readonly number[];
}

/**
 * The main pot and then the side pots, without this round's bets. Only a player who has not folded can
 * cap a pot, so folded chips make no pot of their own.
 */
export function potsOf(hand: Hand): Pot[] {
  const pots: Pot[] = [];
  let below = 0;
  for (let cap = nextCap(hand, -1); cap !== NONE; ) {
    const above = nextCap(hand, cap);
    const players: number[] = [];
    let upToCap = hand.deadMoney;
    for (let index = 0; index < hand.players.length; index++) {
      const { staked, folded } = at(hand.players, index);
      // The top pot also takes whatever folded players staked beyond it.
      upToCap += above === NONE ? staked : Math.min(staked, cap);
      if (!folded && staked >= cap) players.push(index);
    }
    if (upToCap > below) pots.push({ amount: upToCap - below, players });
    below = upToCap;
    cap = above;
  }
  return pots;
}

const NONE = -1;

/** The least that a player who has not folded has staked above `chips`. */
function nextCap(hand: Hand, chips: number): number {
  return hand.players.reduce(
    (least, { staked, folded }) =>
      !folded && staked > chips && (least === NONE || staked < least) ? staked : least,
    NONE,
  );
}

/** The part of this round's top bet that nobody matched. */
export function uncalledBet(hand: Hand): { readonly player: number; readonly amount: number } | undefined {
  const { players } = hand;
  let player = 0;
  let second = 0;
  for (let index = 1; index < players.length; index++) {
    const { bet } = at(hand.players, index);
    const top = at(hand.players, player).bet;
    second = Math.max(second, Math.min(bet, top));
    if (bet > top) player = index;
  }
  const amount = at(hand.players, player).bet - second;
  return amount > 0 ? { player, amount } : undefined;
}
