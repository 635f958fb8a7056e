import { drawHighCards } from '../../domain/table/high-card.ts';

export const DRY_BOARD = '2c7d9hJs3s';
export const ROYAL_BOARD = 'AsKsQsJsTs';

const split = (cards = '') => cards.match(/../g) ?? [];

/**
 * A deck that deals `cards`, such as `{ A: 'AhAd', board: DRY_BOARD }`, to players in dealing order. Only the
 * first street, the board and an `otherBoard` beside it can be named. Whatever is left unnamed comes from the bottom of the ranks.
 */
export function riggedDeck(variant, playerIds, cards) {
  const named = Object.values(cards).flatMap(split);
  const spare = variant.deck.filter((card) => !named.includes(card));
  const take = (wanted, count) => Array.from({ length: count }, () => wanted.shift() ?? spare.shift());
  const [{ down = 0, up = 0 }, ...later] = variant.streets;
  const boards = [cards.board ?? '', cards.otherBoard ?? []].flat().map((board) => split(board));
  const top = [
    ...playerIds.flatMap((id) => take(split(cards[id]), down + up)),
    ...later.flatMap((street) =>
      street.board ? [spare.pop(), ...boards.flatMap((board) => take(board, street.board))] : [],
    ),
  ];
  return [...top, ...spare].map((card, position) => ({ card, position }));
}

/** A salt under which `winner` draws the highest card. */
export function saltFavouring(winner, seats) {
  for (let attempt = 0; ; attempt++) {
    if (drawHighCards(seats, `salt ${attempt}`).order[0] === winner) return `salt ${attempt}`;
  }
}
