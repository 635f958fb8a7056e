import { dealingOrder } from '../fairness/commitment.ts';
import { decksInOrder } from '../fairness/deck.ts';
import type { Decks } from '../hand/dealer.ts';

/** With no players to cut, every deck of one number and size is dealt in the same order of positions. */
const orders = new Map<number, readonly number[]>();
const MOST_CARDS = 52;

function uncutOrder(deck: number, size: number): readonly number[] {
  const key = deck * (MOST_CARDS + 1) + size;
  const order = orders.get(key) ?? dealingOrder('', deck, size);
  orders.set(key, order);
  return order;
}

export function decksOfSeed(seed: string): Decks {
  return decksInOrder(seed, uncutOrder);
}
