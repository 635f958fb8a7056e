import { type MaybeCard, UNKNOWN } from '../cards/card.ts';
import { type Draft, draftOf } from '../draft.ts';
import type { Writable } from '../immutable.ts';
import { at } from '../invariant.ts';
import { copyOf, copyOfPlayer, editPlayer, editRound, editStock } from './copy.ts';
import type { CardSource, HandEvent } from './events.ts';
import { countLive } from './facts.ts';
import type { Hand, HandRules, Player, Round } from './state.ts';

export type HandDraft = Draft<Hand, HandEvent>;
type EventOf<Type> = Extract<HandEvent, { type: Type }>;

const NO_BETS: Round = { price: 0, level: 0, largest: 0, bets: 0, holders: 0, from: 0 };

export function initialHand(rules: HandRules, stacks: readonly number[]): Hand {
  const hand: Hand = {
    rules,
    players: stacks.map((stack) => ({
      stack,
      bet: 0,
      staked: 0,
      down: [],
      up: [],
      discards: [],
      drewOn: 0,
      actedAt: null,
      folded: false,
      shown: false,
    })),
    street: -1,
    phase: 'dealing',
    round: NO_BETS,
    board: [],
    deadMoney: 0,
    showsFirst: 0,
    mucked: [],
    stock: { deck: 0, cards: null, used: 0, readyFor: 0 },
    awards: [],
    rake: 0,
  };
  return rules.boards ? { ...hand, otherBoards: [[]] } : hand;
}

export function draftHand(hand: Hand): HandDraft {
  return draftOf(hand, evolveHand);
}

/** Bookkeeping only. Every ruling is in the event, so an old log folds the same after a rules fix. */
export function evolveHand(before: Hand, event: HandEvent): Hand {
  const hand = copyOf(before);
  switch (event.type) {
    case 'antePosted':
      return antePosted(hand, event);
    case 'blindPosted':
      return blindPosted(hand, event);
    case 'streetStarted':
      return streetStarted(hand, event);
    case 'secondRunAgreed':
      hand.otherBoards = [hand.board];
      hand.rerun = { street: hand.street, board: 0 };
      return hand;
    case 'reshuffled':
      hand.stock = { deck: event.deck, cards: event.cards, used: 0, readyFor: hand.street };
      return hand;
    case 'burned':
      take(hand, event.from).readyFor = hand.street;
      return hand;
    case 'cardsDealt':
      return cardsDealt(hand, event);
    case 'boardDealt':
      return boardDealt(hand, event);
    case 'discarded':
      return discarded(hand, event);
    case 'bettingOpened':
      hand.phase = 'betting';
      hand.showsFirst = event.player;
      editRound(hand).from = event.player;
      return hand;
    case 'folded':
      editPlayer(hand, event.player).folded = true;
      editRound(hand).from = event.player + 1;
      return hand;
    case 'checked':
      return acted(hand, event.player, 0);
    case 'called':
      return acted(hand, event.player, event.amount);
    case 'broughtIn':
      setPrice(hand, event.due, event.size);
      return acted(hand, event.player, event.amount);
    case 'raised':
      hand.showsFirst = event.player;
      setPrice(hand, event.to, event.size);
      return acted(hand, event.player, event.to - at(hand.players, event.player).bet);
    case 'betReturned':
      wager(hand, event.player, -event.amount);
      return hand;
    case 'betsCollected':
      hand.round = NO_BETS;
      hand.players = hand.players.map(collected);
      return hand;
    case 'showdownStarted':
      hand.phase = 'showdown';
      return hand;
    case 'shown':
      return shown(hand, event);
    case 'mucked':
      hand.mucked = [...hand.mucked, event.player];
      return hand;
    case 'potAwarded':
      return potAwarded(hand, event);
    case 'handEnded':
      hand.phase = 'over';
      return hand;
  }
}

function joined(held: readonly MaybeCard[], dealt: readonly MaybeCard[]): readonly MaybeCard[] {
  return held.length === 0 ? dealt : [...held, ...dealt];
}

function take(hand: Writable<Hand>, from: CardSource | undefined): Writable<Hand['stock']> {
  const stock = editStock(hand);
  stock.used += from?.positions.length ?? 0;
  return stock;
}

function wager(hand: Writable<Hand>, index: number, chips: number): Writable<Player> {
  const player = editPlayer(hand, index);
  player.stack -= chips;
  player.bet += chips;
  return player;
}

function collected(before: Player): Player {
  const player = copyOfPlayer(before);
  player.staked += player.bet;
  player.bet = 0;
  player.actedAt = null;
  return player;
}

function setPrice(hand: Writable<Hand>, price: number, size: number): void {
  const round = editRound(hand);
  round.price = price;
  if (size === 0) return;
  round.level = price;
  round.largest = Math.max(round.largest, size);
  round.bets++;
  round.holders = countLive(hand);
}

function acted(hand: Writable<Hand>, index: number, added: number): Hand {
  wager(hand, index, added).actedAt = hand.round.price;
  editRound(hand).from = index + 1;
  return hand;
}

function antePosted(hand: Writable<Hand>, { player: index, amount, dead }: EventOf<'antePosted'>): Hand {
  const player = editPlayer(hand, index);
  player.stack -= amount;
  if (dead) hand.deadMoney += amount;
  else player.staked += amount;
  return hand;
}

function blindPosted(hand: Writable<Hand>, { player, blind, amount, due }: EventOf<'blindPosted'>): Hand {
  const price = Math.max(hand.round.price, due);
  const from = blind === 'entry' ? hand.round.from : player + 1;
  wager(hand, player, amount);
  hand.round = { price, level: price, largest: price, bets: 1, holders: hand.players.length, from };
  return hand;
}

function streetStarted(hand: Writable<Hand>, { board = 0 }: EventOf<'streetStarted'>): Hand {
  hand.phase = 'dealing';
  if (hand.rerun && hand.rerun.board !== board) {
    hand.street = hand.rerun.street;
    hand.rerun = { street: hand.street, board };
    editStock(hand).readyFor = hand.street - 1;
  } else hand.street++;
  return hand;
}

function boardDealt(hand: Writable<Hand>, { board, cards, from }: EventOf<'boardDealt'>): Hand {
  const { otherBoards = [] } = hand;
  if (board === 0) hand.board = joined(hand.board, cards);
  else hand.otherBoards = otherBoards.with(board - 1, joined(at(otherBoards, board - 1), cards));
  take(hand, from);
  return hand;
}

function cardsDealt(hand: Writable<Hand>, { player: index, face, cards, from }: EventOf<'cardsDealt'>): Hand {
  const player = editPlayer(hand, index);
  if (face === 'up') player.up = joined(player.up, cards);
  else player.down = joined(player.down, cards);
  take(hand, from);
  return hand;
}

function discarded(hand: Writable<Hand>, { player: index, cards }: EventOf<'discarded'>): Hand {
  const player = editPlayer(hand, index);
  for (const card of cards) {
    // A hand history may name a discard that it dealt as unknown.
    player.down = player.down.toSpliced(player.down.indexOf(player.down.includes(card) ? card : UNKNOWN), 1);
  }
  player.discards = joined(player.discards, cards);
  player.drewOn = hand.street;
  return hand;
}

function shown(hand: Writable<Hand>, { player: index, cards }: EventOf<'shown'>): Hand {
  const player = editPlayer(hand, index);
  player.up = cards.slice(player.down.length);
  player.down = cards.slice(0, player.down.length);
  player.shown = true;
  return hand;
}

function potAwarded(hand: Writable<Hand>, { pot, board, rake, shares }: EventOf<'potAwarded'>): Hand {
  const awards = hand.awards.slice();
  for (const { player, amount, half } of shares) {
    editPlayer(hand, player).stack += amount;
    const award = half ? { player, amount, half, pot } : { player, amount, pot };
    awards.push(hand.otherBoards ? { ...award, board } : award);
  }
  hand.awards = awards;
  hand.rake += rake;
  return hand;
}
