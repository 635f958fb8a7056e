import { type Card, RANKS, rankOf, SUITS, suitOf } from '../cards/card.ts';
import { combinations } from '../cards/combinations.ts';
import { HAND_SIZE } from '../cards/strength.ts';
import { at, invariant } from '../invariant.ts';

// Suits matter only to a flush. So boards of the same ranks play alike if no hand makes a flush on them, and also if
// they have the same cards in the flush's suit. That leaves under 50,000 of hold'em's 1,712,304 to be played.

/** One way to lay cards of one rank, which stands for `ways` that play alike. */
interface Group {
  readonly cards: readonly Card[];
  readonly ways: number;
  /** 1 if it has the card of the flush's suit. */
  readonly suited: number;
  /** Added up over a board, it tells the board's ranks. */
  readonly key: number;
  /** Where the groups of higher ranks start. */
  readonly next: number;
}

const NO_SUIT = -1;

/** Visits one five-card board of each kind, with the number of boards that play like it. Each hand has two cards. */
export function forEachDistinctBoard(
  hands: readonly (readonly Card[])[],
  deck: readonly Card[],
  visit: (board: readonly Card[], weight: number) => void,
): void {
  const byRank = RANKS.map((_, rank) => deck.filter((card) => rankOf(card) === rank));
  /** For each suit, how many of it a board needs to give somebody a flush. */
  const needed = SUITS.map((_, suit) => HAND_SIZE - Math.max(...hands.map((hand) => countOf(suit, hand))));
  const flushes = new Map<number, number>();
  needed.forEach((least, suit) => {
    forEachBoard(groupsOf(byRank, suit), least, (board, weight, key) => {
      visit(board, weight);
      flushes.set(key, (flushes.get(key) ?? 0) + weight);
    });
  });
  forEachBoard(groupsOf(byRank, NO_SUIT), 0, (board, weight, key) => {
    const plain = weight - (flushes.get(key) ?? 0);
    if (plain === 0) return;
    const laid: Card[] = [];
    invariant(layPlain(laid, board), 'a board without a flush was counted, so there is one');
    visit(laid, plain);
  });

  /** Searches for cards of the ranks of `like` that give nobody a flush. */
  function layPlain(laid: Card[], like: readonly Card[]): boolean {
    const model = like[laid.length];
    if (model === undefined) return true;
    for (const card of at(byRank, rankOf(model))) {
      if (laid.includes(card) || countOf(suitOf(card), laid) + 1 === needed[suitOf(card)]) continue;
      laid.push(card);
      if (layPlain(laid, like)) return true;
      laid.pop();
    }
    return false;
  }
}

function groupsOf(byRank: readonly (readonly Card[])[], suit: number): Group[] {
  const groups: Group[] = [];
  byRank.forEach((left, rank) => {
    const kinds = left.flatMap((_, fewer) => {
      const all = combinations(left, fewer + 1);
      return [0, 1].flatMap((suited) => {
        const alike = all.filter((cards) => countOf(suit, cards) === suited);
        const key = (fewer + 1) * (SUITS.length + 1) ** rank;
        return alike[0] ? { cards: alike[0], ways: alike.length, suited, key } : [];
      });
    });
    const next = groups.length + kinds.length;
    for (const { cards, ways, suited, key } of kinds) groups.push({ cards, ways, suited, key, next });
  });
  return groups;
}

/** Every board made of groups of different ranks, at least `suited` of which have the suit. */
function forEachBoard(
  groups: readonly Group[],
  suited: number,
  visit: (board: readonly Card[], weight: number, key: number) => void,
): void {
  const board: Card[] = [];
  function lay(from: number, laid: number, lacking: number, weight: number, key: number): void {
    for (let index = from, group = groups[index]; group; group = groups[++index]) {
      const room = HAND_SIZE - laid - group.cards.length;
      if (room < 0 || room < lacking - group.suited) continue;
      let place = laid;
      for (const card of group.cards) board[place++] = card;
      if (room === 0) visit(board, weight * group.ways, key + group.key);
      else lay(group.next, place, lacking - group.suited, weight * group.ways, key + group.key);
    }
  }
  lay(0, 0, suited, 1, 0);
}

function countOf(suit: number, cards: readonly Card[]): number {
  return cards.reduce((count, card) => (suitOf(card) === suit ? count + 1 : count), 0);
}
