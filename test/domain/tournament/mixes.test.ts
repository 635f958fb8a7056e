import { expect, test } from 'vitest';
import { MINUTE, names, started } from './scripted-event.ts';

const mixOf = (...variants) => ({
  mix: { games: variants.map((variant) => ({ variant, limit: 'no-limit' })) },
});
const gameAt = (event, number) => event.deal(number).tableView(number).hand;

test("every table deals the level's game, and the clock names it and the next", () => {
  const event = started(6, { mix: 'horse', seats: 3 }).skip(10 * MINUTE);
  const { game, nextGame } = event.view().clock;
  expect([game, nextGame.variant]).toEqual([
    { variant: 'razz', limit: 'fixed-limit', stakes: { ante: 5, bringIn: 12, smallBet: 50, bigBet: 100 } },
    'stud',
  ]);
  for (const number of event.numbers()) expect(gameAt(event, number)).toMatchObject(game);
});

test('a big-blind ante is paid in the games that have a big blind', () => {
  const event = started(3, { ...mixOf('holdem', 'stud'), stakes: { bigBlind: 20, bigBlindAnte: 20 } });
  expect(gameAt(event, 1).pots).toMatchObject([{ amount: 20 }]);
  expect(gameAt(event.play(1).skip(5 * MINUTE), 1).pots).toMatchObject([{ amount: 9 }]);
});

test("a game's own stakes are filled in from the first level, and rise from there", () => {
  const games = [
    { variant: 'holdem', limit: 'fixed-limit', stakes: { bigBet: 300 } },
    { variant: 'razz', limit: 'fixed-limit' },
  ];
  const event = started(2, {
    mix: { games },
    levels: [100, 200, 400].map((bigBlind) => ({ stakes: { bigBlind } })),
  });
  expect(event.view().clock.game.stakes).toMatchObject({ bigBlind: 100, bigBet: 300 });
  expect(event.skip(10 * MINUTE).view().clock.game.stakes).toMatchObject({ bigBlind: 400, bigBet: 1200 });
});

test('a table that opens in a later level shuffles for the game of that level', () => {
  const event = started(3, { ...mixOf('holdem', 'short-deck'), seats: 3, lateLevels: 3 })
    .skip(5 * MINUTE)
    .enter('P4');
  event.walk(1);
  expect(gameAt(event, 2).variant).toBe('short-deck');
});

test('the blinds take up after stud where they left off', () => {
  const event = started(4, mixOf('holdem', 'stud')).walk(1);
  const { small, big } = event.lineup(1);
  event
    .skip(5 * MINUTE)
    .walk(1)
    .walk(1)
    .skip(5 * MINUTE)
    .walk(1);
  expect(event.lineup(1)).toMatchObject({ button: small, small: big });
});

test('a bounty goes whole to the winner of both boards, and is split between the winners of one each', () => {
  const bountiesWith = (otherBoard) => {
    const event = started(3, { boards: 2, bounty: { amount: 25 } });
    event.deal(1, { P1: 'AhAd', P2: 'KhKd', P3: 'QhQd', otherBoard }).allIn(1, names(3));
    return names(3).map((name) => event.you(name).bounties);
  };
  // The champion collects their own too.
  expect(bountiesWith('2d7h9sJc3c')).toEqual([75, 0, 0]);
  expect(bountiesWith('2d7h9sKc3c').sort()).toEqual([0, 12, 13]);
});
