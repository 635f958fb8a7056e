import type { Card } from '../cards/card.ts';
import { NO_HAND } from '../cards/holding.ts';
import type { Ranking } from '../cards/ranking.ts';

/** Adds up each hand's share of the pot over many showdowns. */
export interface Tally {
  /** Counts the cards as they lie now, as `weight` deals. */
  add(board: readonly Card[], weight: number): void;
  shares(): number[];
  /** Of one deal's share, for the hand whose share varies most. */
  variance(): number;
}

/** The caller may change the cards of `hands` between two showdowns. */
export function tallyOf(rankings: readonly Ranking[], hands: readonly (readonly Card[])[]): Tally {
  const players = hands.map((cards) => ({ cards, strength: NO_HAND, won: 0, sum: 0, squares: 0 }));
  let deals = 0;

  /** Shares one unit among the best hands, and says whether any qualified. */
  function award(ranking: Ranking, board: readonly Card[]): boolean {
    let top = NO_HAND;
    let winners = 0;
    for (const player of players) {
      player.strength = ranking.strengthOf(player.cards, board);
      if (player.strength > top) winners = 0;
      if (player.strength >= top) winners++;
      top = Math.max(top, player.strength);
    }
    if (top === NO_HAND) return false;
    for (const player of players) if (player.strength === top) player.won += 1 / winners;
    return true;
  }

  return {
    add(board, weight) {
      let parts = 0;
      for (const ranking of rankings) if (award(ranking, board)) parts++;
      for (const player of players) {
        const share = player.won / parts;
        player.sum += weight * share;
        player.squares += weight * share * share;
        player.won = 0;
      }
      deals += weight;
    },
    shares: () => players.map(({ sum }) => sum / deals),
    variance: () => Math.max(0, ...players.map(({ sum, squares }) => squares / deals - (sum / deals) ** 2)),
  };
}
