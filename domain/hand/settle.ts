import { isKnown, type MaybeCard } from '../cards/card.ts';
import { NO_HAND } from '../cards/holding.ts';
import { at, invariant } from '../invariant.ts';
import type { Share } from './events.ts';
import type { HandDraft } from './evolve.ts';
import { boardsOf, cardsOf, chipsInMiddle, isLive, variantOf } from './facts.ts';
import { rakeOf } from './rake.ts';
import { type Pot, potsOf } from './side-pots.ts';
import type { Hand, Player } from './state.ts';

/** Mucking gives up a pot, unless everyone else in it mucked first. */
function contendersFor(hand: Hand, pot: Pot): number[] {
  const live = pot.players.filter((index) => isLive(hand, index));
  return live.length > 0 ? live : hand.mucked.filter((index) => pot.players.includes(index)).slice(-1);
}

export function dependsOnUnknownCards(hand: Hand): boolean {
  const isBoardKnown = boardsOf(hand).every((board) => board.every(isKnown));
  const isUnknown = (player: Player) => !(isBoardKnown && cardsOf(player).every(isKnown));
  if (!hand.players.some(isUnknown)) return false;
  return potsOf(hand).some((pot) => {
    const contenders = contendersFor(hand, pot);
    return contenders.length > 1 && contenders.some((index) => isUnknown(at(hand.players, index)));
  });
}

/** For each ranking under which one of the players has a hand on this board, those with the best. */
export function winnersAmong(
  hand: Hand,
  players: readonly number[],
  board: readonly MaybeCard[],
): number[][] {
  if (players.length === 1) return [[...players]];
  const known = board.filter(isKnown);
  const hands = players.map((index) => cardsOf(at(hand.players, index)).filter(isKnown));
  const winners: number[][] = [];
  for (const ranking of variantOf(hand).rankings) {
    const strengths = hands.map((own) => (own.length > 0 ? ranking.strengthOf(own, known) : NO_HAND));
    const top = Math.max(...strengths);
    if (top !== NO_HAND) winners.push(players.filter((_, place) => strengths[place] === top));
  }
  return winners;
}

/** The first of so many parts take an odd chip each. */
function partOf(chips: number, parts: number, place: number): number {
  return Math.floor(chips / parts) + (place < chips % parts ? 1 : 0);
}

/** Odd chips go to the high half, and within a half one each, clockwise from the first player dealt to. */
function sharesOf(chips: number, winners: readonly (readonly number[])[]): Share[] {
  const shares: Share[] = [];
  winners.forEach((players, index) => {
    const half = index === 0 ? 'high' : 'low';
    players.forEach((player, place) => {
      const amount = partOf(partOf(chips, winners.length, index), players.length, place);
      shares.push(winners.length > 1 ? { player, amount, half } : { player, amount });
    });
  });
  return shares;
}

/** Each pot is split by board, then into high and low, then among ties. The first board takes an odd chip. */
export function settle(draft: HandDraft): void {
  const hand = draft.state;
  const pots = potsOf(hand);
  const rakes = rakeOf(hand, pots);
  // Without a showdown, no board has a bearing on who wins.
  const boards = hand.phase === 'showdown' ? boardsOf(hand) : [hand.board];
  pots.forEach((pot, index) => {
    const rake = at(rakes, index);
    boards.forEach((cards, board) => {
      const chips = partOf(pot.amount - rake, boards.length, board);
      const shares = sharesOf(chips, winnersAmong(hand, contendersFor(hand, pot), cards));
      draft.emit({ type: 'potAwarded', pot: index, board, rake: board === 0 ? rake : 0, shares });
    });
  });
  invariant(chipsInMiddle(draft.state) === 0, 'a settled hand leaves no chips in the middle');
  draft.emit({ type: 'handEnded' });
}
