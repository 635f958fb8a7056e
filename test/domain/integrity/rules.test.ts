import { expect, test } from 'vitest';
import { readHands } from '../../../domain/history/replay.ts';
import { startHistoryReview } from '../../../domain/integrity/of-histories.ts';
import {
  between,
  callsAllIn,
  checksDown,
  FOLDS_A_STACK,
  FOLDS_THE_BEST,
  joined,
  NAMES,
  ORDINARY,
  shoves,
  times,
} from './scripted-hands.ts';

/** The hands under test come first, so they are numbered from 1. */
function reportWith(hands) {
  const review = startHistoryReview();
  for (const reading of readHands(joined([...hands, ...ORDINARY])))
    expect(review.add(reading, 'night.phhs')).toBeUndefined();
  return review.report();
}

const numbersOf = ({ hands }) => hands.map(({ hand }) => hand).sort((a, b) => a - b);
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const OTHERS = NAMES.slice(1);

test.each([
  ['calling', callsAllIn('7h2d AhAd')],
  ['betting', shoves('7h2d AhAd')],
  ['folding', FOLDS_THE_BEST],
  ['raising-and-folding', FOLDS_A_STACK],
])('ten dumps by %s are one finding, with the giver first and just those hands', async (way, dump) => {
  const { findings } = await reportWith(times(10, between('Bob', 'Ann', dump)));
  expect(findings).toMatchObject([{ kind: 'chip-dumping', players: ['Bob', 'Ann'], way, times: 10 }]);
  expect(numbersOf(findings[0])).toEqual(upTo(10));
});

test('a dump that wins by accident is still the giver’s', async () => {
  const { findings } = await reportWith(times(10, between('Ann', 'Bob', callsAllIn('5d3d AhAd'))));
  expect(findings).toMatchObject([{ players: ['Ann', 'Bob'], bigBlinds: -1000 }]);
});

test.each([
  ['queens against aces', 'QhQd AhAd'],
  ['aces that are outdrawn', 'AhAd KhKd'],
])('luck is not evidence: thirty stacks lost with %s are a flow and no finding', async (_, cards) => {
  const { findings, flows } = await reportWith(times(30, between('Ann', 'Bob', callsAllIn(cards))));
  expect(findings).toEqual([]);
  expect(flows).toMatchObject([{ players: ['Ann', 'Bob'], bigBlinds: 3000 }]);
});

test.each([
  ['calls', callsAllIn('7h2d AhAd')],
  ['shoves', shoves('7h2d AhAd')],
  ['folds', FOLDS_A_STACK],
])('a player who %s as badly against everyone is not dumping', async (_, blunder) => {
  const hands = OTHERS.flatMap((other) => times(10, between('Ann', other, blunder)));
  expect((await reportWith(hands)).findings).toEqual([]);
});

test('two blunders are not a pattern', async () => {
  expect((await reportWith(times(2, between('Ann', 'Bob', FOLDS_A_STACK)))).findings).toEqual([]);
});

const quietly = (one, other) =>
  [between(one, other, checksDown('AhKd 7h2d')), between(other, one, checksDown('AhKd 7h2d'))].flatMap(
    (hand) => times(10, hand),
  );

test('two who check down good cards that they bet at everyone else are playing softly', async () => {
  const { findings } = await reportWith(quietly('Ann', 'Bob'));
  expect(findings).toMatchObject([{ kind: 'soft-play', players: ['Ann', 'Bob'] }]);
  expect(numbersOf(findings[0])).toEqual(expect.arrayContaining(upTo(20)));
});

test('a player who checks good cards to everyone is only timid', async () => {
  const hands = OTHERS.flatMap((other) => times(10, between('Ann', other, checksDown('AhKd 7h2d'))));
  expect((await reportWith(hands)).findings).toEqual([]);
});

test('the strongest finding comes first, and lists at most 25 hands', async () => {
  const { findings } = await reportWith([
    ...times(10, between('Ann', 'Bob', FOLDS_A_STACK)),
    ...times(40, between('Cy', 'Di', FOLDS_A_STACK)),
  ]);
  expect(findings.map(({ players, times, hands }) => [...players, times, hands.length])).toEqual([
    ['Cy', 'Di', 40, 25],
    ['Ann', 'Bob', 10, 10],
  ]);
});
