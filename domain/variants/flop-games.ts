import { SHORT_DECK, STANDARD_DECK } from '../cards/card.ts';
import { high, shortDeckHigh } from '../cards/high.ts';
import { eightOrBetter } from '../cards/lowball.ts';
import { usingExactly } from '../cards/using-exactly.ts';
import type { Street, Variant } from './variant.ts';

const flopTurnRiver: readonly Street[] = [
  { name: 'flop', board: 3, bet: 'small' },
  { name: 'turn', board: 1, bet: 'big' },
  { name: 'river', board: 1, bet: 'big' },
];

export const holdem: Variant = {
  name: 'holdem',
  title: "Texas hold'em",
  maxSeats: 10,
  deck: STANDARD_DECK,
  forcedBets: 'blinds',
  streets: [{ name: 'preflop', down: 2, bet: 'small' }, ...flopTurnRiver],
  rankings: [high],
};

export const shortDeck: Variant = {
  ...holdem,
  name: 'short-deck',
  title: 'Short deck',
  maxSeats: 9,
  deck: SHORT_DECK,
  rankings: [shortDeckHigh],
};

export const omaha: Variant = {
  name: 'omaha',
  title: 'Omaha',
  maxSeats: 10,
  deck: STANDARD_DECK,
  forcedBets: 'blinds',
  streets: [{ name: 'preflop', down: 4, bet: 'small' }, ...flopTurnRiver],
  rankings: [usingExactly({ hole: 2, board: 3 }, high)],
};

export const omahaHiLo: Variant = {
  ...omaha,
  name: 'omaha-hi-lo',
  title: 'Omaha hi-lo',
  rankings: [...omaha.rankings, usingExactly({ hole: 2, board: 3 }, eightOrBetter)],
};

export const fiveCardOmaha: Variant = {
  ...omaha,
  name: 'five-card-omaha',
  title: 'Five-card Omaha',
  maxSeats: 8,
  streets: [{ name: 'preflop', down: 5, bet: 'small' }, ...flopTurnRiver],
};

export const fiveCardOmahaHiLo: Variant = {
  ...fiveCardOmaha,
  name: 'five-card-omaha-hi-lo',
  title: 'Five-card Omaha hi-lo',
  rankings: omahaHiLo.rankings,
};
