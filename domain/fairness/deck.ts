import type { Card } from '../cards/card.ts';
import type { Decks } from '../hand/dealer.ts';
import { at } from '../invariant.ts';
import { cardHash, commitmentOver, dealingOrder } from './commitment.ts';
import { hashPartsToHex } from './hash.ts';
import { shuffle } from './shuffle.ts';

// The side of the shuffle that needs the secret. One secret serves a whole hand: its own deck is 0, and each
// reshuffle the next.

/** The cards by position. */
function committedOrder(secret: string, deck: number, cards: readonly Card[]): Card[] {
  return shuffle(cards, 'tapis-shuffle', secret, deck);
}

/** Each card has its own salt, so one can be opened while the rest stay closed for good. */
function saltAt(secret: string, deck: number, position: number): string {
  return hashPartsToHex('tapis-salt', secret, deck, position).slice(0, 32);
}

function hashesOf(secret: string, deck: number, cards: readonly Card[]): string[] {
  return committedOrder(secret, deck, cards).map((card, position) =>
    cardHash(saltAt(secret, deck, position), card),
  );
}

export function commitmentOf(secret: string, deck: number, cards: readonly Card[]): string {
  return commitmentOver(hashesOf(secret, deck, cards));
}

function oncePerDeck<T>(work: (deck: number, cards: readonly Card[]) => T) {
  const done = new Map<number, T>();
  return (deck: number, cards: readonly Card[]): T => {
    const result = done.get(deck) ?? work(deck, cards);
    done.set(deck, result);
    return result;
  };
}

export function decksOf(secret: string, cut: string): Decks {
  return decksInOrder(secret, (deck, size) => dealingOrder(cut, deck, size));
}

export function decksInOrder(
  secret: string,
  orderOf: (deck: number, size: number) => readonly number[],
): Decks {
  return {
    commitment: (deck, cards) => commitmentOf(secret, deck, cards),
    order: oncePerDeck((deck, cards) => {
      const committed = committedOrder(secret, deck, cards);
      return orderOf(deck, cards.length).map((position) => ({
        card: at(committed, position),
        position,
      }));
    }),
  };
}

/** Gives out what proves one hand's cards, without giving out its secret. */
export interface Prover {
  hashes(deck: number, cards: readonly Card[]): readonly string[];
  salt(deck: number, position: number): string;
}

export function proverOf(secret: string): Prover {
  return {
    hashes: oncePerDeck((deck, cards) => hashesOf(secret, deck, cards)),
    salt: (deck, position) => saltAt(secret, deck, position),
  };
}
