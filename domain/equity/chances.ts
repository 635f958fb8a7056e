import { isKnown } from '../cards/card.ts';
import { boardsOf, cardsOf, isLive, livePlayers, variantOf } from '../hand/facts.ts';
import { isBettingOver } from '../hand/next-step.ts';
import type { Hand } from '../hand/state.ts';
import { at } from '../invariant.ts';
import { sum } from '../sum.ts';
import { boardSizeOf, handSizeOf } from '../variants/boards.ts';
import { equityOf } from './equity.ts';

export interface Chance {
  readonly player: number;
  /** Of a pot that all the live players contest: the mean of `boards`. */
  readonly share: number;
  readonly boards: readonly number[];
}

/** A sampled chance is within about two points. It is worked out while a move is answered, so it has to be cheap. */
const SAMPLES = 2500;

/** Each live player's chance once the hands are face up with cards to come, from the cards that everyone can see. */
export function chancesOf(hand: Hand): Chance[] | undefined {
  const variant = variantOf(hand);
  const live = livePlayers(hand);
  const isFaceUp =
    live.length > 1 && isBettingOver(hand) && live.every((index) => at(hand.players, index).shown);
  if (!isFaceUp) return undefined;
  const hands = live.map((index) => cardsOf(at(hand.players, index)).filter(isKnown));
  const boards = boardsOf(hand).map((board) => board.filter(isKnown));
  const whole = handSizeOf(variant) + boardSizeOf(variant);
  if (boards.every((board) => hands.every((cards) => cards.length + board.length === whole)))
    return undefined;

  const folded = hand.players.flatMap(({ up }, index) => (isLive(hand, index) ? [] : up.filter(isKnown)));
  const byBoard: number[][] = [];
  for (const board of boards) {
    const others = boards.flat().filter((card) => !board.includes(card));
    const isLikeFirst = others.length === 0 && board.length === at(boards, 0).length;
    const known = isLikeFirst ? byBoard[0] : undefined;
    byBoard.push(
      known ?? equityOf(variant, hands, { board, dead: [...folded, ...others], samples: SAMPLES }).shares,
    );
  }
  return live.map((player, place) => {
    const shares = byBoard.map((each) => at(each, place));
    return { player, share: sum(shares, (share) => share) / shares.length, boards: shares };
  });
}
