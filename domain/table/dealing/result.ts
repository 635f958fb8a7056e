import { isKnown } from '../../cards/card.ts';
import { cardsOf } from '../../hand/facts.ts';
import { at } from '../../invariant.ts';
import type { HandResult, Table, TableHand } from '../state.ts';

export function resultOf({ number, players, play, showOrder }: TableHand): HandResult {
  return {
    number,
    board: play.board.filter(isKnown),
    rake: play.rake,
    awards: play.awards.map(({ player, ...award }) => ({ seat: at(players, player).seat, ...award })),
    shown: showOrder.map((player) => ({
      seat: at(players, player).seat,
      cards: cardsOf(at(play.players, player)).filter(isKnown),
    })),
  };
}

export function lastResult({ hand, earlierResult }: Table): HandResult | null {
  return hand?.play.phase === 'over' ? resultOf(hand) : earlierResult;
}
