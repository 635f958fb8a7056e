import { describe, expect, test } from 'vitest';
import { badugi } from '../../../domain/cards/badugi.ts';
import { RANKS, SHORT_DECK, STANDARD_DECK, SUITS } from '../../../domain/cards/card.ts';
import { high, shortDeckHigh } from '../../../domain/cards/high.ts';
import { NO_HAND } from '../../../domain/cards/holding.ts';
import { aceToFive, deuceToSeven, eightOrBetter } from '../../../domain/cards/lowball.ts';
import { usingExactly } from '../../../domain/cards/using-exactly.ts';
import { forEachHand } from './hands.ts';
import {
  compareOrders,
  slowAceToFive,
  slowBadugi,
  slowDeuceToSeven,
  slowEightOrBetter,
  slowHigh,
  slowOmaha,
  slowOmahaLow,
  slowShortDeck,
} from './reference.ts';

/** Throws at the first deal on which the two differ, and returns how many distinct values were seen. */
function checkAgreement(ranking, reference, deals) {
  const orders = new Map();
  for (const { own, board } of deals) {
    const hand = ranking.best(own, board);
    const expected = reference.best(own, board);
    if (ranking.strengthOf(own, board) !== (hand?.strength ?? NO_HAND))
      throw new Error(`A showdown weighs ${own} on ${board} otherwise than its best hand`);
    const fault = faultIn(hand, expected, reference, [...own, ...board]);
    if (fault) expect.fail(`${own} on [${board}] gave ${JSON.stringify(hand)}: ${fault}`);
    if (!hand) continue;
    const tied = orders.get(hand.strength) ?? expected;
    if (compareOrders(tied.order, expected.order) !== 0) expect.fail(`${expected.ranks} ties ${tied.ranks}`);
    orders.set(hand.strength, expected);
  }
  const rising = [...orders].sort(([a], [b]) => a - b).map(([, verdict]) => verdict);
  rising.slice(1).forEach((stronger, index) => {
    const weaker = rising[index];
    if (compareOrders(stronger.order, weaker.order) <= 0)
      expect.fail(`${stronger.ranks} beats ${weaker.ranks}`);
  });
  return orders.size;
}

function faultIn(hand, expected, reference, dealt) {
  if (!hand || !expected) return hand === expected ? null : 'only one side found a hand';
  if (hand.category !== expected.category) return `it is ${expected.category}`;
  if (hand.cards.map((card) => card[0]).join('') !== expected.ranks) return `it reads ${expected.ranks}`;
  if (new Set(hand.cards).size < hand.cards.length) return 'a card plays twice';
  if (!hand.cards.every((card) => dealt.includes(card))) return 'a card was not dealt';
  if (reference.judge(hand.cards)?.category !== expected.category) return 'those cards do not make it';
  return null;
}

/** Deals from a linear congruential generator, so that every run sees the same hands. */
function sample(deck, { own, board, deals }) {
  let state = 20_240_229;
  return Array.from({ length: deals }, () => {
    const rest = [...deck];
    const draw = () => {
      state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
      return rest.splice(Math.floor((state / 2 ** 32) * rest.length), 1)[0];
    };
    return { own: Array.from({ length: own }, draw), board: Array.from({ length: board }, draw) };
  });
}

/** Thin decks, in which the hands that a full deck seldom deals come up all the time. */
function thinDecks(deck) {
  const lowRanks = [...new Set(deck.map((card) => card[0]))].slice(0, 6).join('');
  const keep = (pattern) => deck.filter((card) => new RegExp(pattern).test(card));
  return [keep('[hs]$'), keep('^[A678]'), keep(`^[A${lowRanks}]`), keep(`^[A${lowRanks}][cd]`)];
}

function mixedSample(deck, shape) {
  const thin = thinDecks(deck).flatMap((cards) => sample(cards, { ...shape, deals: shape.deals / 4 }));
  return [...sample(deck, shape), ...thin];
}

/** Numbers worked out once, for loops that run millions of times. */
function numbered(deck) {
  return deck.map((card) => ({ card, rank: RANKS.indexOf(card[0]), suit: SUITS.indexOf(card[1]) }));
}

/** Up to five cards are alike if they have the same ranks and both, or neither, are of one suit. */
function patternOf(hand) {
  let pattern = 1;
  for (const { rank } of hand) pattern = pattern * 13 + rank;
  return hand.every(({ suit }) => suit === hand[0].suit) ? -pattern : pattern;
}

/** One hand of each pattern. The reference is too slow for millions, and it sees nothing but the pattern. */
function onePerPattern(deck, size) {
  const deals = new Map();
  forEachHand(numbered(deck), size, (hand) => {
    const pattern = patternOf(hand);
    if (!deals.has(pattern)) deals.set(pattern, { own: hand.map(({ card }) => card), board: [] });
  });
  return deals;
}

const PATTERNS = new Map(
  [STANDARD_DECK, SHORT_DECK].map((deck) => [deck, [1, 2, 3, 4, 5].map((size) => onePerPattern(deck, size))]),
);

const GAMES = [
  { name: 'high', ranking: high, reference: slowHigh, deck: STANDARD_DECK, values: 7462 },
  { name: 'short deck', ranking: shortDeckHigh, reference: slowShortDeck, deck: SHORT_DECK, values: 1404 },
  { name: 'ace-to-five', ranking: aceToFive, reference: slowAceToFive, deck: STANDARD_DECK, values: 6175 },
  {
    name: 'eight or better',
    ranking: eightOrBetter,
    reference: slowEightOrBetter,
    deck: STANDARD_DECK,
    values: 56,
  },
  {
    name: 'deuce-to-seven',
    ranking: deuceToSeven,
    reference: slowDeuceToSeven,
    deck: STANDARD_DECK,
    values: 7462,
  },
];

describe.each(GAMES)('$name agrees with the reference', ({ ranking, reference, deck, values }) => {
  const patterns = (size) => PATTERNS.get(deck)[size - 1];

  test('on every pattern of five cards', () => {
    expect(checkAgreement(ranking, reference, patterns(5).values())).toBe(values);
  });

  test.each([1, 2, 3, 4])('on every pattern of %i showing cards', (size) => {
    checkAgreement(ranking, reference, patterns(size).values());
  });

  test.each([
    { own: 2, board: 4, deals: 1200 },
    { own: 2, board: 5, deals: 1200 },
  ])('on $own own cards with $board on the board', (shape) => {
    checkAgreement(ranking, reference, mixedSample(deck, shape));
  });
});

test.each([
  { name: 'standard', deck: STANDARD_DECK, hands: 2_598_960 },
  { name: 'short', deck: SHORT_DECK, hands: 376_992 },
])('every five cards of the $name deck are as strong as their pattern', ({ deck, hands }) => {
  const rankings = GAMES.filter((game) => game.deck === deck).map((game) => game.ranking);
  const strengths = new Map();
  for (const [pattern, { own }] of PATTERNS.get(deck)[4]) {
    strengths.set(
      pattern,
      rankings.map((ranking) => ranking.best(own, [])?.strength ?? NO_HAND),
    );
  }
  let agreed = 0;
  forEachHand(numbered(deck), 5, (hand) => {
    const suits = [0, 0, 0, 0];
    for (const { rank, suit } of hand) suits[suit] |= 1 << rank;
    const [clubs, diamonds, hearts, spades] = suits;
    const expected = strengths.get(patternOf(hand));
    if (rankings.every((ranking, at) => ranking.strength(clubs, diamonds, hearts, spades) === expected[at]))
      agreed++;
  });
  expect(agreed).toBe(hands);
});

describe('badugi agrees with the reference', () => {
  /** Suits are renamed in order of appearance, which changes nothing that the reference looks at. */
  function withSuitsRenamed(hand) {
    const suits = [...new Set(hand.map((card) => card[1]))];
    return hand.map((card) => card[0] + 'cdhs'[suits.indexOf(card[1])]);
  }

  test('on all 270,725 four-card hands, which have 1,092 values', () => {
    const verdicts = new Map();
    const remembering = {
      judge: slowBadugi.judge,
      best(own) {
        const renamed = withSuitsRenamed(own);
        const key = renamed.join('');
        if (!verdicts.has(key)) verdicts.set(key, slowBadugi.best(renamed, []));
        return verdicts.get(key);
      },
    };
    const deals = [];
    forEachHand(STANDARD_DECK, 4, (hand) => deals.push({ own: [...hand], board: [] }));
    expect(checkAgreement(badugi, remembering, deals)).toBe(1092);
  });

  test.each([1, 2, 3, 5, 6, 7])('on hands of %i cards', (own) => {
    checkAgreement(badugi, slowBadugi, mixedSample(STANDARD_DECK, { own, board: 0, deals: 200 }));
  });
});

describe.each([
  { name: 'Omaha', ranking: usingExactly({ hole: 2, board: 3 }, high), reference: slowOmaha },
  { name: 'Omaha low', ranking: usingExactly({ hole: 2, board: 3 }, eightOrBetter), reference: slowOmahaLow },
])('$name', ({ ranking, reference }) => {
  test.each([0, 1, 2, 3, 4, 5])('agrees with the reference on a board of %i cards', (board) => {
    checkAgreement(ranking, reference, mixedSample(STANDARD_DECK, { own: 4, board, deals: 400 }));
  });

  test('names exactly two cards of the player in every hand', () => {
    const counts = mixedSample(STANDARD_DECK, { own: 4, board: 5, deals: 1000 }).flatMap(({ own, board }) => {
      const hand = ranking.best(own, board);
      return hand ? [hand.cards.filter((card) => own.includes(card)).length] : [];
    });
    expect(new Set(counts)).toEqual(new Set([2]));
  });
});
