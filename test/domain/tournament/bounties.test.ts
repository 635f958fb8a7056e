import { expect, test } from 'vitest';
import { ROYAL_BOARD } from '../../support/rigged-deck.ts';
import { MINUTE, names, started } from './scripted-event.ts';

const PLAIN = { bounty: { amount: 25 } };
const PROGRESSIVE = { bounty: { amount: 25, progressive: true } };

const wonBy = (event, players) => players.map((name) => event.you(name).bounties);

test('a bounty is paid on top of the entry, and is no part of the pool', () => {
  const event = started(3, PLAIN);
  expect([event.net.P1, event.view().pool]).toEqual([-125, 300]);
});

test('it goes at once to whoever knocks the player out', () => {
  const event = started(4, PLAIN).showdown('P1', 'P2');
  expect(event.net).toEqual({ P1: -100, P2: -125, P3: -125, P4: -125 });
  expect(event.seat('P1').bounty).toBe(25);
});

test("A is all-in for 100 and wins the main pot, and B for 300 loses the side pot to C: C takes B's bounty", () => {
  const [a, b, c] = names(3);
  const event = started(3, PLAIN).given({ [a]: 100, [b]: 300 });
  expect(wonBy(event.showdown(a, c, b), [a, b, c])).toEqual([0, 0, 25]);
});

test('a short winner of the main pot takes the bounty of a player who is shorter still', () => {
  const [a, b, c] = names(3);
  const event = started(3, PLAIN).given({ [a]: 300, [b]: 100 });
  expect(wonBy(event.showdown(a, c, b), [a, b, c])).toEqual([25, 0, 0]);
});

test('in hi-lo it goes to the high hand', () => {
  const event = started(3, { variant: 'omaha-hi-lo', ...PLAIN });
  event.deal(1, { P1: 'KhKdQcQd', P2: 'Ah3h9c9d', P3: 'ThTdJc6s', board: '2c5d8hKsQs' }).allIn(1, names(3));
  expect([event.seat('P2').stack, wonBy(event, names(3))]).toEqual([2250, [25, 0, 0]]);
});

/** Two players tie for the pot that knocks out a third. They are given from the button's left. */
function tieFor(settings) {
  const event = started(4, settings).walk(1);
  const [loser, first, , second] = event.lineup(1).dealt;
  event.given({ [loser]: 500, [first]: 1500, [second]: 1500 });
  event.deal(1, { [first]: 'AhAd', [second]: 'AsAc', [loser]: 'KhKd' }).allIn(1, [first, second, loser]);
  return { event, winners: [first, second] };
}

test("two players who tie for a bounty of 25 get 13 and 12, from the button's left", () => {
  for (const seed of ['a', 'b', 'c', 'd']) {
    const { event, winners } = tieFor({ ...PLAIN, seed });
    expect(wonBy(event, winners)).toEqual([13, 12]);
  }
});

test("when progressive, half is paid, with the odd chip, and half joins the winner's own bounty", () => {
  const event = started(4, PROGRESSIVE).showdown('P1', 'P2');
  expect([event.you('P1').bounties, event.seat('P1').bounty]).toEqual([13, 37]);
  event.given({ P1: 100, P3: 1500 }).showdown('P3', 'P1');
  expect([event.you('P3').bounties, event.seat('P3').bounty]).toEqual([19, 43]);
});

test('tied winners of a progressive bounty each halve their own share', () => {
  const { event, winners } = tieFor(PROGRESSIVE);
  expect([wonBy(event, winners), winners.map((name) => event.seat(name).bounty)]).toEqual([
    [7, 6],
    [31, 31],
  ]);
});

test.each([PLAIN, PROGRESSIVE])('the champion collects their own bounty: %j', (settings) => {
  const event = started(3, settings).showdown('P1', 'P2', 'P3');
  expect([event.you('P1').bounties, event.net.P1]).toEqual([75, 300 + 75 - 125]);
});

test('a split pot knocks nobody out', () => {
  const event = started(3, PLAIN).deal(1, { board: ROYAL_BOARD }).allIn(1, names(3));
  expect(wonBy(event, names(3))).toEqual([0, 0, 0]);
});

test('a player who rebuys keeps their bounty, and one who re-enters pays for a new one', () => {
  const event = started(4, { lateLevels: 1, rebuys: 1, reEntries: 1, ...PLAIN }).showdown('P1', 'P2');
  event.ask('P2', 'rebuy');
  expect([event.you('P1').bounties, event.net.P2]).toEqual([0, -225]);
  event
    .showdown('P1', 'P2')
    .enter('P2')
    .skip(5 * MINUTE);
  expect([event.you('P1').bounties, event.net.P2, event.seat('P2').bounty]).toEqual([25, -350, 25]);
});
