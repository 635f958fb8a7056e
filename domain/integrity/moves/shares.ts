import { type Card, isKnown, suitOf } from '../../cards/card.ts';
import type { SearchableRanking } from '../../cards/holding.ts';
import type { Ranking } from '../../cards/ranking.ts';
import { sampleShares } from '../../equity/equity.ts';
import { boardsOf, cardsOf, variantOf } from '../../hand/facts.ts';
import type { Hand } from '../../hand/state.ts';
import { at } from '../../invariant.ts';
import { sum } from '../../sum.ts';
import type { Variant } from '../../variants/variant.ts';
import type { Turn } from './turns.ts';
import { twoCardShare } from './two-card-share.ts';

/** What a player's cards were worth at a turn, as a share of the pot. Undefined while a draw is to come. */
export interface Shares {
  /** As the player could tell: against one opponent's unseen cards. */
  seen(turn: Turn): number | undefined;
  /** In truth, against the cards that this opponent held. */
  against(turn: Turn, opponent: number): number | undefined;
}

/** Good to about five points, which is finer than the grades that a share is sorted into. */
const SAMPLES = 100;
/** Omaha's hands cost tens of times more to rank. */
const OMAHA_SAMPLES = 50;
/** There are only 169 pairs of starting cards, so each is worked out once, and well. */
const STARTING_SAMPLES = 2000;
/** After each draw, an opponent's hand is taken for the best of this many more dealt ones. */
const HANDS_PER_DRAW = 1.5;

const startingShares = new Map<string, number>();

function startingShare(variant: Variant, cards: readonly Card[]): number {
  const [first, second] = cards.map((card) => card.charAt(0)).sort();
  const alike = [`${first}c`, `${second}${suitOf(at(cards, 0)) === suitOf(at(cards, 1)) ? 'c' : 'd'}`];
  const key = `${variant.name} ${alike}`;
  const share =
    startingShares.get(key) ??
    at(
      sampleShares(variant, [variant.deck.filter((card) => alike.includes(card)), []], [], STARTING_SAMPLES),
      0,
    );
  startingShares.set(key, share);
  return share;
}

const isSearchable = (ranking: Ranking): ranking is SearchableRanking => 'strength' in ranking;

function shareOf(hand: Hand, own: readonly Card[], other: readonly Card[]): number {
  const variant = variantOf(hand);
  if (own.length === 2 && other.length === 0 && hand.board.length === 0) return startingShare(variant, own);
  const samples = own.length > 2 && variant.streets.some(({ board }) => board) ? OMAHA_SAMPLES : SAMPLES;
  const boards = boardsOf(hand).map((board) => board.filter(isKnown));
  const [ranking, ...others] = variant.rankings;
  const shareOn = (board: readonly Card[]) =>
    own.length === 2 && other.length !== 1 && others.length === 0 && isSearchable(ranking)
      ? twoCardShare(ranking, variant.deck, [own, other, board], samples)
      : at(sampleShares(variant, [own, other], board, samples), 0);
  return sum(boards, shareOn) / boards.length;
}

/** For one hand. A share is worked out when it is first asked for, and once a street. */
export function startShares(): Shares {
  const known = new Map<string, number>();
  function share({ hand, player }: Turn, other: readonly Card[]): number | undefined {
    if (variantOf(hand).streets.some(({ draw }, street) => draw && street > hand.street)) return undefined;
    const key = `${hand.street} ${player} ${other.join('')}`;
    const found = known.get(key) ?? shareOf(hand, cardsOf(at(hand.players, player)).filter(isKnown), other);
    known.set(key, found);
    return found;
  }
  return {
    seen(turn) {
      const { hand, faces, opponents } = turn;
      const found = share(turn, at(hand.players, faces?.player ?? at(opponents, 0)).up.filter(isKnown));
      const draws = sum(variantOf(hand).streets, ({ draw }) => (draw ? 1 : 0));
      return found === undefined ? undefined : found ** (1 + draws * HANDS_PER_DRAW);
    },
    against: (turn, opponent) => share(turn, cardsOf(at(turn.hand.players, opponent)).filter(isKnown)),
  };
}
