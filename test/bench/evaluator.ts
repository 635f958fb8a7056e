import assert from 'node:assert/strict';
import phe from 'phe';
import evaluateSeven from 'phe/lib/evaluator7.js';
import { shuffle } from '../../dist/domain/fairness/shuffle.js';
import { boardSizeOf, handSizeOf } from '../../dist/domain/variants/boards.js';
import { VARIANTS } from '../../dist/domain/variants/variants.js';
import { alternate, perSecond, verdict } from './pairs.ts';

/** Too many for a processor to learn their branches. */
const HANDS = 100_000;

function randomHands(variant, count) {
  const held = handSizeOf(variant);
  return Array.from({ length: count }, (_, index) => {
    const cards = shuffle(variant.deck, 'bench', index).slice(0, held + boardSizeOf(variant));
    return { cards, own: cards.slice(0, held), board: cards.slice(held) };
  });
}

/** The games share code, and a room deals them all, so the compiler must not take hold'em for the only one. */
function showEveryGameDown() {
  for (const variant of Object.values(VARIANTS)) {
    for (const { own, board } of randomHands(variant, 1000)) {
      for (const ranking of variant.rankings) ranking.strengthOf(own, board);
    }
  }
}

/** The two number hands differently, and phe's best is its lowest, so it is their orders that must agree. */
function checkAgreement(ours, theirs) {
  const order = [...ours.keys()].sort((a, b) => ours[a] - ours[b]);
  for (const [place, stronger] of order.slice(1).entries()) {
    const weaker = order[place];
    assert.equal(Math.sign(theirs[weaker] - theirs[stronger]), Math.sign(ours[stronger] - ours[weaker]));
  }
}

/** Both sides are given cards as text, such as "Ah", which is how a hand holds them. */
export async function bench({ quick }) {
  showEveryGameDown();
  const hands = randomHands(VARIANTS.holdem, HANDS);
  const codes = hands.map(({ cards }) => phe.cardCodes(cards));
  const [ranking] = VARIANTS.holdem.rankings;
  const [ours, theirs] = [new Int32Array(HANDS), new Int32Array(HANDS)];
  const passes = quick ? 5 : 50;
  const timed = (rankAll) => () =>
    perSecond(passes * HANDS, () => {
      for (let pass = 0; pass < passes; pass++) rankAll();
    }) / 1e6;
  const sides = {
    tapis: timed(() => {
      for (let at = 0; at < HANDS; at++) ours[at] = ranking.strengthOf(hands[at].own, hands[at].board);
    }),
    phe: timed(() => {
      for (let at = 0; at < HANDS; at++) theirs[at] = phe.evaluateCardsFast(hands[at].cards);
    }),
    coded: timed(() => {
      for (let at = 0; at < HANDS; at++) {
        const hand = codes[at];
        theirs[at] = evaluateSeven(hand[0], hand[1], hand[2], hand[3], hand[4], hand[5], hand[6]);
      }
    }),
  };
  await alternate(1, sides);
  const samples = await alternate(9, sides);
  checkAgreement(ours, theirs);
  return [
    verdict({
      name: 'evaluator',
      unit: 'million hands a second',
      ours: ['Tapis', samples.tapis],
      theirs: ['phe', samples.phe],
      atLeast: 3,
      beside: [['phe, given its own integers', samples.coded]],
    }),
  ];
}
