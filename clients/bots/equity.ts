import type { Card } from '../../domain/cards/card.ts';
import { at } from '../../domain/invariant.ts';
import { sum } from '../../domain/sum.ts';
import type { Variant } from '../../domain/variants/variant.ts';
import { cardsToKeep } from './drawing.ts';
import type { Random } from './random.ts';
import { drawsFrom, type Situation, visibleCards } from './situation.ts';

/** Ranked hands per estimate. It takes a few milliseconds and is right to within about five points. */
const BUDGET = 320;
const FEWEST_DEALS = 60;

/** The share of the pot that this hand wins against one opponent's unknown cards, by dealing the rest out. */
export function estimateEquity(situation: Situation, random: Random): number {
  const { variant, street, me, seen, boards } = situation;
  const boardSize = sum(variant.streets, ({ board = 0 }) => board);
  // A stud deck that runs short puts everybody's last card on the board.
  const shared = Math.max(0, at(boards, 0).length - boardSize);
  const handSize = sum(variant.streets, ({ down = 0, up = 0 }) => down + up) - shared;
  const myDraws = drawsFrom(variant, street + 1);
  const theirDraws = drawsFrom(variant, 0);
  const mine = visibleCards(me);
  const theirs = strongestShowing(situation);
  const unseen = variant.deck.filter((card) => !seen.includes(card));
  const deals = Math.max(
    FEWEST_DEALS,
    Math.floor(BUDGET / (2 * variant.rankings.length + myDraws + theirDraws)),
  );

  let won = 0;
  for (let deal = 0; deal < deals; deal++) {
    const fill = dealerOf(unseen, random);
    const playOut = (cards: readonly Card[], draws: number): readonly Card[] => {
      const hand = fill(cards, handSize);
      return draws === 0 ? hand : playOut(cardsToKeep(variant, hand, draws), draws - 1);
    };
    won += shareOf(
      variant,
      playOut(mine, myDraws),
      playOut(theirs, theirDraws),
      // Each board takes half of the pot, so the deals go to them in turn.
      fill(at(boards, deal % boards.length), boardSize),
    );
  }
  return won / deals;
}

function strongestShowing({ variant, opponents }: Situation): readonly Card[] {
  const strengthOf = (cards: readonly Card[]) => variant.rankings[0].best(cards, [])?.strength ?? 0;
  const showing = opponents.map(visibleCards).filter((cards) => cards.length > 0);
  return showing.sort((a, b) => strengthOf(b) - strengthOf(a))[0] ?? [];
}

/** Tops hands up from `deck`, which it shuffles in place only as far as it deals. */
function dealerOf(deck: Card[], random: Random) {
  let dealt = 0;
  return (cards: readonly Card[], size: number): readonly Card[] => {
    const filled = [...cards];
    for (; filled.length < size && dealt < deck.length; dealt++) {
      const picked = dealt + Math.floor(random() * (deck.length - dealt));
      const card = at(deck, picked);
      deck[picked] = at(deck, dealt);
      deck[dealt] = card;
      filled.push(card);
    }
    return filled;
  };
}

function shareOf(variant: Variant, mine: readonly Card[], theirs: readonly Card[], board: readonly Card[]) {
  const shares = variant.rankings.flatMap((ranking) => {
    const own = ranking.best(mine, board);
    const other = ranking.best(theirs, board);
    if (own && other) return [(1 + Math.sign(own.strength - other.strength)) / 2];
    return own || other ? [own ? 1 : 0] : [];
  });
  return sum(shares, (share) => share) / shares.length;
}
