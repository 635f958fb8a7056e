import { type Card, isKnown, rankOf, suitOf } from '../../domain/cards/card.ts';
import { cardsOf, chipsInMiddle, variantOf } from '../../domain/hand/facts.ts';
import { legalMoves } from '../../domain/hand/legal-moves.ts';
import type { Move } from '../../domain/hand/moves.ts';
import type { Hand } from '../../domain/hand/state.ts';
import { at } from '../../domain/invariant.ts';
import type { seededRandom } from '../simulation/random.ts';

export type Random = ReturnType<typeof seededRandom>;

export function within(random: Random, min: number, max: number): number {
  return min + ((max - min) * random.between(0, 1000)) / 1000;
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random.between(0, left.length - 1), 1));
}

/** A turn, as a bot takes it. Bots judge cards by rules of thumb, and share no measure with the report. */
export function spotOf(hand: Hand, player: number) {
  const moves = legalMoves(hand);
  const { bet, staked, stack } = at(hand.players, player);
  const price = moves.find((move) => move.type === 'call')?.amount ?? 0;
  const range = moves.find((move) => move.type === 'raise');
  const pot = chipsInMiddle(hand);
  const stay: Move = {
    type: moves.some(({ type }) => type === 'bringIn') ? 'bringIn' : price > 0 ? 'call' : 'check',
  };
  const giveUp: Move = price > 0 ? { type: 'fold' } : stay;
  const raiseTo = (to: number): Move =>
    range ? { type: 'raise', to: Math.max(range.min, Math.min(range.max, Math.round(to))) } : stay;
  const raiseBy = (pots: number) => raiseTo(bet + price + pots * (pot + price));
  return { hand, player, price, pot, bet, staked, stack, stay, giveUp, raiseTo, raiseBy };
}

export type Spot = ReturnType<typeof spotOf>;

function known(hand: Hand, player: number): { own: Card[]; board: Card[] } {
  return { own: cardsOf(at(hand.players, player)).filter(isKnown), board: hand.board.filter(isKnown) };
}

/** How much a player likes their cards, from 0 to 1. */
export function likingOf(hand: Hand, player: number, random: Random): number {
  const { own, board } = known(hand, player);
  if (hand.rules.variant !== 'holdem') return shareBeaten(hand, own, board, random);
  return board.length === 0 ? startingHand(own) : madeHand(hand, own, board);
}

export function isBehind(hand: Hand, player: number, other: number, random: Random): boolean {
  if (hand.street === 0) return likingOf(hand, player, random) + 0.2 < likingOf(hand, other, random);
  const strength = ({ own, board }: ReturnType<typeof known>) => strengthIn(hand, own, board);
  return strength(known(hand, player)) < strength(known(hand, other));
}

function strengthIn(hand: Hand, own: readonly Card[], board: readonly Card[]): number {
  return variantOf(hand).rankings[0].best(own, board)?.strength ?? 0;
}

function startingHand(own: readonly Card[]): number {
  const [low = 0, high = 0] = own.map(rankOf).sort((a, b) => a - b);
  if (low === high) return 0.64 + 0.03 * high;
  const suited = new Set(own.map(suitOf)).size === 1 ? 0.09 : 0;
  return 0.045 * high + 0.027 * low + suited + (high - low <= 2 ? 0.04 : 0) - 0.03;
}

const MADE: Readonly<Record<string, number>> = { 'two-pair': 0.82, 'three-of-a-kind': 0.88, straight: 0.9 };

function madeHand(hand: Hand, own: readonly Card[], board: readonly Card[]): number {
  const [ranking] = variantOf(hand).rankings;
  const category = ranking.best(own, board)?.category ?? 'high-card';
  const ranks = own.map(rankOf);
  const hasDraw =
    board.length < 5 &&
    own.some((card) => [...own, ...board].filter((other) => suitOf(other) === suitOf(card)).length === 4);
  if (category === ranking.best([], board)?.category) return hasDraw ? 0.55 : 0.025 * Math.max(...ranks);
  const pairs = ranks.filter((rank) => ranks[0] === ranks[1] || board.some((card) => rankOf(card) === rank));
  const isOnePair = category === 'pair' || (category === 'two-pair' && new Set(pairs).size === 1);
  if (!isOnePair) return MADE[category] ?? 0.96;
  const above = board.filter((card) => rankOf(card) > Math.max(...pairs)).length;
  return Math.max(0.4, 0.75 - 0.13 * above);
}

const TRIES = 8;

function shareBeaten(hand: Hand, own: readonly Card[], board: readonly Card[], random: Random): number {
  const unseen = variantOf(hand).deck.filter((card) => !own.includes(card) && !board.includes(card));
  const mine = strengthIn(hand, own, board);
  let beaten = 0;
  for (let tried = 0; tried < TRIES; tried++) {
    const other = new Set<Card>();
    while (other.size < own.length) other.add(random.pick(unseen));
    if (strengthIn(hand, [...other], board) < mine) beaten++;
  }
  return (beaten + within(random, 0, 1)) / (TRIES + 1);
}
