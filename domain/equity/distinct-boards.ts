import { type Card, RANKS, rankOf, SUITS, suitOf } from '../cards/card.ts';
import { HAND_SIZE } from '../cards/strength.ts';
import { at, invariant } from '../invariant.ts';

// Suits matter only to a flush. So boards of the same ranks play alike if no hand makes a flush on them, and also if
// they have the same cards in the flush's suit. That leaves some 20,000 to 70,000 of hold'em's 1,712,304 to be played.

type Visit = (board: readonly Card[], weight: number) => void;

/** The cards of one rank that are left, and how many of them a board has. */
interface Group {
  readonly cards: readonly Card[];
  readonly count: number;
}

/** Visits one five-card board of each kind, with the number of boards that play like it. Each hand has two cards. */
export function forEachDistinctBoard(
  hands: readonly (readonly Card[])[],
  deck: readonly Card[],
  visit: Visit,
): void {
  const byRank = RANKS.map((_, rank) => deck.filter((card) => rankOf(card) === rank));
  /** For each suit, how many of it a board needs to give somebody a flush. */
  const needed = SUITS.map((_, suit) => HAND_SIZE - Math.max(...hands.map((hand) => countOf(suit, hand))));
  const groups: Group[] = [];
  const board: Card[] = [];

  function chooseRanks(from: number, wanted: number, ways: number): void {
    if (wanted === 0) visitRanks(ways);
    for (let rank = from; wanted > 0 && rank < byRank.length; rank++) {
      const cards = at(byRank, rank);
      for (let count = 1; count <= Math.min(wanted, cards.length); count++) {
        groups.push({ cards, count });
        chooseRanks(rank + 1, wanted - count, ways * choose(cards.length, count));
        groups.pop();
      }
    }
  }

  function visitRanks(ways: number): void {
    let plain = ways;
    for (let suit = 0; suit < SUITS.length; suit++) plain -= visitFlushes(suit, 0, at(needed, suit), 1);
    if (plain === 0) return;
    invariant(layPlainBoard(0, 0, 0), 'a board without a flush was counted, so there is one');
    visit(board, plain);
    board.length = 0;
  }

  /** Lays each group with its card of the suit, and without. Returns how many boards were visited for. */
  function visitFlushes(suit: number, next: number, lacking: number, weight: number): number {
    if (lacking > groups.length - next) return 0;
    if (next === groups.length) {
      visit(board, weight);
      return weight;
    }
    const { cards, count } = at(groups, next);
    const suited = cards.find((card) => suitOf(card) === suit);
    const laid = board.length;
    let total = 0;
    for (let own = suited ? 1 : 0; own >= 0; own--) {
      const ways = choose(cards.length - (suited ? 1 : 0), count - own);
      if (ways === 0) continue;
      if (suited && own === 1) board.push(suited);
      for (const card of cards) if (card !== suited && board.length < laid + count) board.push(card);
      total += visitFlushes(suit, next + 1, lacking - own, weight * ways);
      while (board.length > laid) board.pop();
    }
    return total;
  }

  /** Searches for suits that give nobody a flush, having laid `taken` cards of a group from before `from`. */
  function layPlainBoard(next: number, taken: number, from: number): boolean {
    if (next === groups.length) return true;
    const { cards, count } = at(groups, next);
    if (taken === count) return layPlainBoard(next + 1, 0, 0);
    for (let index = from; index < cards.length; index++) {
      const card = at(cards, index);
      board.push(card);
      const isPlain = countOf(suitOf(card), board) < at(needed, suitOf(card));
      if (isPlain && layPlainBoard(next, taken + 1, index + 1)) return true;
      board.pop();
    }
    return false;
  }

  chooseRanks(0, HAND_SIZE, 1);
}

function countOf(suit: number, cards: readonly Card[]): number {
  let count = 0;
  for (const card of cards) if (suitOf(card) === suit) count++;
  return count;
}

function choose(items: number, count: number): number {
  let ways = 1;
  for (let taken = 0; taken < count; taken++) ways = (ways * (items - taken)) / (taken + 1);
  return ways;
}
