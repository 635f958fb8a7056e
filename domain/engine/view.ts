import { type Card, isKnown } from '../cards/card.ts';
import { boardsOf } from '../hand/facts.ts';
import { at } from '../invariant.ts';
import { EngineError } from './error.ts';
import type { Hand, Move } from './hand.ts';
import { eventsOf, playOf } from './play.ts';
import type { HandSetup } from './setup.ts';

/** A hand as one player may see it. A card that they may not see is null. */
export interface HandView extends Pick<Hand, 'street' | 'board' | 'boards' | 'pots' | 'turn' | 'awards'> {
  readonly player: number | null;
  readonly setup: Omit<HandSetup, 'seed'>;
  readonly played: readonly (
    | Exclude<Move, { type: 'draw' }>
    | { readonly type: 'draw'; readonly discard: readonly (Card | null)[] }
  )[];
  readonly players: readonly (Omit<Hand['players'][number], 'cards'> & {
    readonly cards: readonly (Card | null)[];
  })[];
}

/** What is safe to send to that player, or with null to an onlooker. It is built field by field, so nothing slips in. */
export function viewOf(hand: Hand, player: number | null): HandView {
  const { state } = playOf(hand);
  const last = state.players.length - 1;
  if (player !== null && !(Number.isInteger(player) && player >= 0 && player <= last)) {
    throw new EngineError(
      'invalid-message',
      `player: expected a number from 0 to ${last}, or null for an onlooker.`,
    );
  }
  const { seed: _, ...setup } = hand.setup;
  const hidden = (cards: readonly Card[]) => cards.map(() => null);
  const drawers = eventsOf(hand).flatMap((event) => (event.type === 'discarded' ? event.player : []));
  return {
    player,
    setup,
    played: hand.played.map((move) =>
      move.type === 'draw' && drawers.shift() !== player
        ? { type: 'draw', discard: hidden(move.discard) }
        : move,
    ),
    street: hand.street,
    board: hand.board,
    boards: boardsOf(state).map((board) => board.filter(isKnown)),
    players: hand.players.map(({ stack, bet, cards, upCards, folded }, index) => ({
      stack,
      bet,
      cards: index === player || at(state.players, index).shown ? cards : hidden(cards),
      upCards,
      folded,
    })),
    pots: hand.pots,
    turn: hand.turn,
    awards: hand.awards,
  };
}
