import { expect, test } from 'vitest';
import { MINUTE, names, started } from './scripted-event.ts';

const mixOf = (...variants) => ({ mix: { games: variants.map((variant) => ({ variant, limit: 'no-limit' })) } });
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

test('a table that opens in a later level shuffles for the game of that level', () => {
  const event = started(3, { ...mixOf('holdem', 'short-deck'), seats: 3, lateLevels: 3 }).skip(5 * MINUTE).enter('P4');
  event.walk(1);
  expect(gameAt(event, 2).variant).toBe('short-deck');
});

test('the blinds take up after stud where they left off', () => {
  const event = started(4, mixOf('holdem', 'stud')).walk(1);
  const { small, big } = event.lineup(1);
  event.skip(5 * MINUTE).walk(1).walk(1).skip(5 * MINUTE).walk(1);
  expect(event.lineup(1)).toMatchObject({ button: small, small: big });
});

test('a bounty is split between the winners of two boards, and paid once to the winner of both', () => {
  const bountiesOf = (seed) => {
    const event = started(3, { variant: 'omaha', boards: 2, bounty: { amount: 25 }, seed }).deal(1).allIn(1, names(3));
    return event.commits.flatMap(({ events }) => events).filter(({ type }) => type === 'bountyWon');
  };
  const isSplit = new Set();
  for (const seed of 'abcdefgh') {
    const byLoser = Map.groupBy(bountiesOf(seed), ({ loserId }) => loserId);
    for (const won of byLoser.values()) {
      expect(won.map(({ paid }) => paid)).toEqual(won.length === 1 ? [25] : [13, 12]);
      expect(new Set(won.map(({ playerId }) => playerId)).size).toBe(won.length);
      isSplit.add(won.length > 1);
    }
  }
  expect([...isSplit].sort()).toEqual([false, true]);
});
