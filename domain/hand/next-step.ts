import { at } from '../invariant.ts';
import { sum } from '../sum.ts';
import type { Variant } from '../variants/variant.ts';
import { boardsOf, canBet, hasOpponentWithChips, isLive, livePlayers, streetOf, variantOf } from './facts.ts';
import type { Hand } from './state.ts';

/** What the hand is waiting for. */
export type Step =
  | { readonly type: 'deal'; readonly player: number; readonly down: number; readonly up: number }
  | { readonly type: 'dealBoard'; readonly board: number; readonly count: number }
  | { readonly type: 'draw'; readonly player: number }
  | { readonly type: 'bet'; readonly player: number }
  /** In showing order, those who have yet to show or muck. It is empty when unknown cards block the result. */
  | { readonly type: 'showdown'; readonly players: readonly number[] }
  | { readonly type: 'over' };

export function nextStep(hand: Hand): Step {
  const step = pendingStep(hand);
  if (step === undefined) throw new Error('Broken invariant: the hand stopped between two steps');
  return step;
}

/** Undefined when the current phase is finished and the hand must move on by itself. */
export function pendingStep(hand: Hand): Step | undefined {
  if (hand !== latest.hand) {
    latest.step = stepOf(hand);
    latest.hand = hand;
  }
  return latest.step;
}

/** The rules, the dealer and the view each ask about the same hand in turn. */
const latest: { hand: Hand | undefined; step: Step | undefined } = { hand: undefined, step: undefined };

function stepOf(hand: Hand): Step | undefined {
  switch (hand.phase) {
    case 'dealing':
      return dealingStep(hand);
    case 'betting': {
      const player = playerToBet(hand, hand.round.from);
      return player === undefined ? undefined : { type: 'bet', player };
    }
    case 'showdown': {
      const players = livePlayers(hand, hand.showsFirst).filter((index) => !at(hand.players, index).shown);
      return { type: 'showdown', players };
    }
    case 'over':
      return { type: 'over' };
  }
}

/** The first player, clockwise from `from`, who has a decision to make in this round. */
export function playerToBet(hand: Hand, from: number): number | undefined {
  for (let step = 0; step < hand.players.length; step++) {
    const index = (from + step) % hand.players.length;
    if (hasDecision(hand, index)) return index;
  }
  return undefined;
}

function hasDecision(hand: Hand, index: number): boolean {
  const player = at(hand.players, index);
  if (!canBet(player)) return false;
  if (hasOpponentWithChips(hand, index)) return player.actedAt === null || player.bet < hand.round.price;
  return hand.players.some((other) => !other.folded && other.bet > player.bet);
}

/** No bet can be made on any later street, so hands may be turned over before the last cards come. */
export function isBettingOver(hand: Hand): boolean {
  if (hand.phase === 'betting') return false;
  return hand.phase !== 'dealing' || (hand.street > 0 && hand.players.filter(canBet).length <= 1);
}

/** Everyone declares a draw before anyone is served. */
function dealingStep(hand: Hand): Step | undefined {
  const { players, street, board } = hand;
  const due = cardsDue(variantOf(hand), street);
  if (streetOf(hand).draw) {
    const player = players.findIndex(({ drewOn }, index) => drewOn < street && isLive(hand, index));
    if (player >= 0) return { type: 'draw', player };
  }
  if (isSharingLastCard(hand))
    return board.length > due.board ? undefined : { type: 'dealBoard', board: 0, count: 1 };
  const player = players.findIndex(
    ({ down, up }, index) => down.length + up.length < due.down + due.up && isLive(hand, index),
  );
  if (player < 0) return boardStep(hand, due.board);
  const { down, up } = at(players, player);
  return { type: 'deal', player, down: due.down - down.length, up: due.up - up.length };
}

/** Two boards are dealt side by side, but each run goes to its end before the next begins. */
function boardStep(hand: Hand, due: number): Step | undefined {
  const boards = boardsOf(hand);
  const board = hand.rerun?.board ?? boards.findIndex((cards) => cards.length < due);
  const count = board < 0 ? 0 : due - at(boards, board).length;
  return count > 0 ? { type: 'dealBoard', board, count } : undefined;
}

/** For a hand whose next step is to deal to a player. */
export function cardsOwed(hand: Hand, index: number): { readonly down: number; readonly up: number } {
  const due = cardsDue(variantOf(hand), hand.street);
  const { down, up } = at(hand.players, index);
  return { down: due.down - down.length, up: due.up - up.length };
}

/** The cards that a player holds, and the board, once a street has been dealt. */
function cardsDue({ streets }: Variant, street: number) {
  const due = { down: 0, up: 0, board: 0 };
  for (let index = 0; index <= street; index++) {
    const { down = 0, up = 0, board = 0 } = at(streets, index);
    due.down += down;
    due.up += up;
    due.board += board;
  }
  return due;
}

/** When the stub and the burns together cannot serve a last down card to everyone, one is shared. */
export function isSharingLastCard(hand: Hand): boolean {
  if (hand.street === 0 || !streetOf(hand).down) return false;
  const due = cardsDue(variantOf(hand), hand.street);
  if (hand.board.length > due.board) return true;
  const unserved = livePlayers(hand).filter((index) => at(hand.players, index).down.length < due.down);
  const dealt = sum(hand.players, (player) => player.down.length + player.up.length);
  return variantOf(hand).deck.length - dealt < unserved.length;
}
