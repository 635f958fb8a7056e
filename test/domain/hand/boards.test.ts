import { describe, expect, test } from 'vitest';
import { boardsOf } from '../../../domain/hand/facts.ts';
import { maxSeatsWith } from '../../../domain/variants/boards.ts';
import { VARIANTS } from '../../../domain/variants/variants.ts';
import { checkDown, eventsOf, payouts, play, playersWho, stacksOf, turn } from '../../support/play-hand.ts';

const boards = ({ state }) => boardsOf(state).map((board) => board.join(''));
const dealing = (hand) =>
  eventsOf(hand, 'burned', 'boardDealt')
    .map(({ type, board, cards }) => (type === 'burned' ? 'burn' : `${cards.length} to ${board}`))
    .join(', ');
const everyone = (count) => Array.from({ length: count }, (_, index) => index + 1);
const allIn = (players) =>
  everyone(players)
    .map((place) => `p${((place + 1) % players) + 1} ${place === 1 ? 'cbr 100' : 'cc'}`)
    .join();

describe('running it twice', () => {
  const table = { blinds: [1, 2], stacks: [100, 100], hands: ['AhAd', 'KhKd'], consenting: [1, 2] };

  test('before the flop, each run goes to its end with its own burns', () => {
    const hand = play({ ...table, board: '2c7d9hJs3s Kc8d4h5sTc' }, 'p2 cbr 100, p1 cc');
    expect(dealing(hand)).toBe(
      'burn, 3 to 0, burn, 1 to 0, burn, 1 to 0, burn, 3 to 1, burn, 1 to 1, burn, 1 to 1',
    );
    expect(boards(hand)).toEqual(['2c7d9hJs3s', 'Kc8d4h5sTc']);
    expect(payouts(hand)).toEqual([{ p1: 100 }, { p2: 100 }]);
  });

  test('the cards dealt before belong to both boards, and a second river has a burn too', () => {
    const hand = play({ ...table, board: '2c7d9hJs 3s Kc' }, 'p2 cc, p1 cc, p1 cc, p2 cc, p1 cbr 98, p2 cc');
    expect(dealing(hand)).toBe('burn, 3 to 0, burn, 1 to 0, burn, 1 to 0, burn, 1 to 1');
    expect(boards(hand)).toEqual(['2c7d9hJs3s', '2c7d9hJsKc']);
    expect(hand.state.awards).toEqual([
      { player: 0, amount: 100, pot: 0, board: 0 },
      { player: 1, amount: 100, pot: 0, board: 1 },
    ]);
  });

  test.each([
    ['every live player consents', [1, 3], 2],
    ['one live player does not', [1, 2], 1],
    ['nobody does', [], 1],
  ])('when %s', (_, consenting, runs) => {
    const hand = play({ blinds: [1, 2], stacks: [100, 100, 100], consenting }, 'p3 cbr 100, p1 cc, p2 f');
    expect(boards(hand)).toHaveLength(runs);
  });

  test('not while two players can still bet, nor after the river', () => {
    const setup = { blinds: [1, 2], stacks: [100, 100, 10], consenting: [1, 2, 3] };
    expect(boards(checkDown(play(setup, 'p3 cbr 10')))).toHaveLength(1);
  });

  test.each([
    [9, 2],
    [10, 1],
  ])(
    '%i Omaha hands leave cards for %i from the flop on, and later streets change nothing',
    (players, runs) => {
      const setup = { variant: 'omaha', blinds: [1, 2], stacks: Array(players).fill(100) };
      const hand = play({ ...setup, consenting: everyone(players) }, allIn(players));
      expect(boards(hand).map((board) => board.length / 2)).toEqual(Array(runs).fill(5));
      expect(eventsOf(hand, 'reshuffled')).toEqual([]);
    },
  );

  test('two boards are dealt once', () => {
    const hand = play({ ...table, boards: 2 }, 'p2 cbr 100, p1 cc');
    expect([eventsOf(hand, 'secondRunAgreed'), boards(hand).length]).toEqual([[], 2]);
  });

  test("stud's shared last card is dealt once", () => {
    const setup = { variant: 'stud', limit: 'fixed-limit', smallBet: 4, bringIn: 1, ante: 1 };
    const hand = checkDown(play({ ...setup, stacks: Array(8).fill(2), consenting: everyone(8) }));
    expect(boards(hand).map((board) => board.length / 2)).toEqual([1]);
  });
});

describe('two boards', () => {
  const table = { boards: 2, blinds: [1, 2], stacks: [100, 100, 100], hands: ['AhAd', 'KhKd', 'QhQd'] };
  const board = '2c7d9h Kc8d4h Js 5s 3s Tc';

  test('are dealt side by side, with one burn a street', () => {
    const hand = checkDown(play({ ...table, board }));
    expect(dealing(hand)).toBe('burn, 3 to 0, 3 to 1, burn, 1 to 0, 1 to 1, burn, 1 to 0, 1 to 1');
    expect(boards(hand)).toEqual(['2c7d9hJs3s', 'Kc8d4h5sTc']);
  });

  test('a hand is mucked only if it is beaten on both', () => {
    const hand = checkDown(play({ ...table, board, mucking: true }));
    expect([playersWho(hand, 'shown'), playersWho(hand, 'mucked')]).toEqual([['p1', 'p2'], ['p3']]);
  });

  test('a pot that everyone else folds is not split', () => {
    expect(payouts(play(table, 'p3 cc, p1 cc, p2 cc, p1 cbr 5, p2 f, p3 f'))).toEqual([{ p1: 6 }]);
  });

  test('each side pot is split by itself', () => {
    const hand = play({ ...table, board, stacks: [21, 100, 100] }, 'p3 cbr 100, p1 cc, p2 cc');
    expect(payouts(hand)).toEqual([{ p1: 32 }, { p2: 31 }, { p2: 79 }, { p2: 79 }]);
  });

  test.each([
    ['holdem', 10],
    ['short-deck', 9],
    ['omaha', 9],
    ['five-card-omaha', 7],
  ])('%s seats %i, who never exhaust the deck', (variant, seats) => {
    expect(maxSeatsWith(VARIANTS[variant], 2)).toBe(seats);
    const hand = checkDown(play({ variant, boards: 2, blinds: [1, 2], stacks: Array(seats).fill(100) }));
    expect([eventsOf(hand, 'burned').length, eventsOf(hand, 'reshuffled').length]).toEqual([3, 0]);
  });
});

describe('odd chips', () => {
  const pot = (chips, players) => ({
    boards: 2,
    bombPot: true,
    smallBet: 2,
    stacks: Array(players).fill(1000),
    antes: [chips, ...Array(players - 1).fill(0)],
    deadAntes: true,
  });
  const holdem = { hands: ['AhAd', 'KhKd'], board: '2c7d9h Kc8d4h Js 5s 3s Tc' };

  test('go to the first board', () => {
    expect(payouts(checkDown(play({ ...pot(201, 2), ...holdem })))).toEqual([{ p1: 101 }, { p2: 100 }]);
  });

  test('are counted after the rake, which is taken once', () => {
    const hand = checkDown(play({ ...pot(200, 2), ...holdem, rake: { percent: 5, cap: 3 } }));
    expect(eventsOf(hand, 'potAwarded').map(({ rake }) => rake)).toEqual([3, 0]);
    expect(payouts(hand)).toEqual([{ p1: 99 }, { p2: 98 }]);
  });

  test('go by board, then to the high half, then to the first seat from the button', () => {
    // The first two tie for every low, and the last two for every high.
    const hands = ['Ac2c4d4h', 'Ad2d4c4s', 'KcKdJcJd', 'KhKsJhJs'];
    const setup = { ...pot(205, 4), variant: 'omaha-hi-lo', hands, board: '3c6d8h 3d6h8s Qs Qc 9h 9d' };
    const hand = checkDown(play(setup));
    expect(
      hand.state.awards.map(({ board, half, player, amount }) => [board, half, player + 1, amount]),
    ).toEqual([
      [0, 'high', 3, 26],
      [0, 'high', 4, 26],
      [0, 'low', 1, 26],
      [0, 'low', 2, 25],
      [1, 'high', 3, 26],
      [1, 'high', 4, 25],
      [1, 'low', 1, 26],
      [1, 'low', 2, 25],
    ]);
  });

  test("a board with no low gives its whole part to the high, and leaves the other's halves alone", () => {
    const setup = { ...pot(203, 2), variant: 'omaha-hi-lo', hands: ['Ac2c4d4h', 'KcKdJcJd'] };
    const hand = checkDown(play({ ...setup, board: 'KsTh9s 3d6h8s 9d Qc 5h 9c' }));
    expect(payouts(hand)).toEqual([{ p2: 102 }, { p2: 51, p1: 50 }]);
  });
});

describe('a bomb pot', () => {
  const table = { bombPot: true, ante: 10, smallBet: 2, limit: 'pot-limit' };

  test('opens on the flop, left of the button, where eight antes of 10 allow a bet of 80', () => {
    const hand = play({ ...table, stacks: Array(8).fill(500) });
    expect(hand.state.board).toHaveLength(3);
    expect(turn(hand)).toBe('p1: fold, check or raise to between 2 and 80');
  });

  test('a player who is short of the ante plays for what they paid', () => {
    const hands = ['AhAd', 'KhKd', 'QhQd'];
    const hand = checkDown(play({ ...table, stacks: [4, 100, 100], hands, board: '2c7d9hJs3s' }));
    expect(stacksOf(hand)).toEqual([12, 102, 90]);
  });

  test('may be run twice when the antes put everyone all-in', () => {
    const hand = play({ ...table, stacks: [10, 10], consenting: [1, 2] });
    expect([turn(hand), boards(hand).length]).toEqual(['over', 2]);
  });
});
