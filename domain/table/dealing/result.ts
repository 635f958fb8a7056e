import { type Card, isKnown } from '../../cards/card.ts';
import { boardsOf, cardsOf } from '../../hand/facts.ts';
import type { Hand } from '../../hand/state.ts';
import { at } from '../../invariant.ts';
import type { HandResult, Table, TableHand } from '../state.ts';

export function knownBoards(play: Hand): Card[][] {
  return boardsOf(play).map((board) => board.filter(isKnown));
}

export function resultOf({ number, mix, players, play, showOrder }: TableHand): HandResult {
  const { variant, limit, bombPot } = play.rules;
  const boards = knownBoards(play);
  return {
    number,
    ...(mix && { game: { variant, limit } }),
    ...(bombPot && { bombPot }),
    ...(boards.length > 1 && { boards }),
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
