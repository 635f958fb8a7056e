import { expect, test } from 'vitest';
import { tableOf } from '../../../support/scripted-table.ts';

const every = (everyHands, more = {}) => ({ bombPots: { everyHands, ante: 10, ...more } });

test('every third hand has no blinds and leaves the button where it was', () => {
  expect(tableOf('ABCD', every(3)).walks(7)).toEqual([
    'button A, small B, big C',
    'button B, small C, big D',
    'button B',
    'button C, small D, big A',
    'button D, small A, big B',
    'button D',
    'button A, small B, big C',
  ]);
});

test('eight antes of 10 allow a pot-limit bet of 80, on the flop, from the left of the button', () => {
  const table = tableOf('ABCDEFGH', { limit: 'pot-limit', ...every(2) });
  table.walks(1);
  expect(table.deal().view().hand).toMatchObject({ bombPot: true, street: 'flop', pots: [{ amount: 80 }] });
  expect(table.moves('B')).toContainEqual({ type: 'raise', min: 10, max: 80 });
  expect(table.foldAround().deal().view().lastHand.bombPot).toBe(true);
});

test('it is counted down, and announced with its boards during the hand before', () => {
  const table = tableOf('AB', every(3, { boards: 2 }));
  const told = table.walks(4, () => [table.view().nextHand, table.view().hand.boards.length]);
  expect(
    told.map(([{ handsToBombPot, bombPot, boards }, dealt]) => [handsToBombPot, bombPot, boards, dealt]),
  ).toEqual([
    [1, false, 1, 1],
    [0, true, 2, 1],
    [2, false, 1, 2],
    [1, false, 1, 1],
  ]);
});

test('a newcomer plays it and still owes the big blind, and one who chose to wait for that is left out', () => {
  const table = tableOf('ABCD', every(2));
  table.walks(1);
  table.sit('E');
  table.sit('F', 200, { waitForBigBlind: true });
  expect(table.walks(1, () => table.dealtIn())).toEqual(['BCDEA']);
  expect(table.walks(1)).toEqual(['button B, small C, big D, entry E']);
});

test('sitting it out costs no blind', () => {
  const table = tableOf('ABCD', every(2));
  table.walks(1);
  table.send('D', 'sitOut');
  table.walks(1);
  table.send('D', 'sitIn');
  expect(table.walks(1)).toEqual(['button B, small C, big D']);
});

test('where every hand is one, the button moves', () => {
  expect(tableOf('ABC', every(1)).walks(4)).toEqual(['button A', 'button B', 'button C', 'button A']);
});

test('in a mix it waits for a game with a board, and has the button that waited through stud', () => {
  const games = ['holdem', 'stud', 'omaha'].map((variant) => ({ variant, limit: 'fixed-limit' }));
  const table = tableOf('ABCD', { mix: { games, handsEach: 1 }, ...every(2) });
  expect(table.walks(4, () => (table.state.hand.rotation ? table.blinds() : 'stud'))).toEqual([
    'button A, small B, big C',
    'stud',
    'button B',
    'button B, small C, big D',
  ]);
});
