import type { Card } from '../cards/card.ts';
import { at, invariant } from '../invariant.ts';
import type { Refusal } from '../refusal.ts';
import { checkFresh } from './card-checks.ts';
import { giveToBoard, giveToPlayer } from './deal.ts';
import type { CardSource } from './events.ts';
import type { HandDraft } from './evolve.ts';
import { boardsOf, cardsOf, countLive, livePlayers, streetOf, variantOf } from './facts.ts';
import { isBettingOver, isSharingLastCard, nextStep, type Step } from './next-step.ts';
import { isRunningOut, runTwice } from './second-run.ts';
import { isBeaten, muck, turnOver } from './showdown.ts';
import type { Hand } from './state.ts';

/** One hand's decks, by number, given the cards that went into each. */
export interface Decks {
  commitment(deck: number, cards: readonly Card[]): string;
  /** In dealing order, with each card's position in the committed deck. */
  order(deck: number, cards: readonly Card[]): readonly { readonly card: Card; readonly position: number }[];
}

export interface Dealer {
  readonly decks: Decks;
  /** Beaten hands stay hidden at a showdown in which nobody is all-in. */
  readonly mucksBeatenHands: boolean;
  /** Whether a player consents to running it twice. Without this, nobody does. */
  readonly runsTwice?: ((player: number) => boolean) | undefined;
}

/** Burns, deals and turns hands over until a player must choose or the hand is over. */
export function runDealer(draft: HandDraft, dealer: Dealer): void {
  for (;;) {
    const step = nextStep(draft.state);
    if (step.type === 'bet' || step.type === 'over') return;
    if (step.type === 'showdown') {
      const player = at(step.players, 0);
      if (mayStayHidden(draft.state, player, dealer)) expectLegal(muck(draft, player));
      else turnOver(draft, player);
      continue;
    }
    if (showAllInHands(draft)) offerSecondRun(draft, dealer);
    prepareStreet(draft, dealer.decks);
    if (step.type === 'draw') return;
    if (step.type === 'dealBoard') giveToBoard(draft, step.board, top(draft.state, dealer.decks, step.count));
    else serve(draft, dealer.decks, step);
  }
}

/** A refusal's message may name a card, so only its code goes into the error. */
function expectLegal(refusal: Refusal | undefined): void {
  invariant(refusal === undefined, `the dealer was refused with ${refusal?.refused}`);
}

function mayStayHidden(hand: Hand, player: number, dealer: Dealer): boolean {
  if (!dealer.mucksBeatenHands) return false;
  const isAnyoneAllIn = livePlayers(hand).some((index) => at(hand.players, index).stack === 0);
  return !isAnyoneAllIn && isBeaten(hand, player);
}

/**
 * After an all-in, hands are turned over before the remaining cards, but never ahead of a draw. True at the one
 * moment when that is done.
 */
function showAllInHands(draft: HandDraft): boolean {
  const hand = draft.state;
  if (!isBettingOver(hand)) return false;
  if (variantOf(hand).streets.some(({ draw }, street) => draw && street >= hand.street)) return false;
  const hidden = livePlayers(hand, hand.showsFirst).filter((player) => !at(hand.players, player).shown);
  for (const player of hidden) turnOver(draft, player);
  return hidden.length > 0;
}

/** A deck that cannot supply two runs refuses them, and the board is then dealt once. */
function offerSecondRun(draft: HandDraft, { runsTwice }: Dealer): void {
  if (runsTwice && isRunningOut(draft.state) && livePlayers(draft.state).every((player) => runsTwice(player)))
    runTwice(draft);
}

function stockCards(hand: Hand): readonly Card[] {
  return hand.stock.cards ?? variantOf(hand).deck;
}

function cardsLeft(hand: Hand): number {
  return stockCards(hand).length - hand.stock.used;
}

function top(hand: Hand, decks: Decks, count: number): { cards: Card[]; from: CardSource } {
  const { deck, used } = hand.stock;
  const dealt = decks.order(deck, stockCards(hand)).slice(used, used + count);
  const cards = dealt.map(({ card }) => card);
  invariant(cards.length > 0, 'the deck has a card to deal');
  // The hand's own deck is dealt from the top, so only a reshuffle could bring a card round again.
  if (deck > 0) expectLegal(checkFresh(hand, cards));
  return { cards, from: { deck, positions: dealt.map(({ position }) => position) } };
}

/** Burns a card before each later street. A stub too short for that and the street takes the burns back. */
function prepareStreet(draft: HandDraft, decks: Decks): void {
  const hand = draft.state;
  if (hand.stock.readyFor === hand.street) return;
  const { down = 0, up = 0, board = 0, draw } = streetOf(hand);
  const needed = isSharingLastCard(hand)
    ? 1
    : (down + up) * countLive(hand) + board * (hand.rules.boards ?? 1);
  if (!draw && cardsLeft(hand) <= needed) reshuffle(draft, decks, []);
  if (cardsLeft(draft.state) <= needed) return;
  const { cards, from } = top(draft.state, decks, 1);
  draft.emit({ type: 'burned', cards, from });
}

/** Serves what the deck can. Nobody draws from a reshuffle that holds one of their own discards. */
function serve(draft: HandDraft, decks: Decks, { player, down, up }: Extract<Step, { type: 'deal' }>): void {
  const { discards } = at(draft.state.players, player);
  const holdsOwnDiscard = draft.state.stock.cards?.some((card) => discards.includes(card));
  if (cardsLeft(draft.state) === 0 || holdsOwnDiscard) reshuffle(draft, decks, discards);
  giveToPlayer(draft, player, down, top(draft.state, decks, down + up));
}

/** Makes a new deck of the stub, the burns and the discards. Folded hands stay out of it. */
function reshuffle(draft: HandDraft, decks: Decks, without: readonly string[]): void {
  const hand = draft.state;
  const unavailable = new Set([...hand.players.flatMap(cardsOf), ...boardsOf(hand).flat(), ...without]);
  const cards = variantOf(hand).deck.filter((card) => !unavailable.has(card));
  const deck = hand.stock.deck + 1;
  draft.emit({ type: 'reshuffled', deck, cards, commitment: decks.commitment(deck, cards) });
}
