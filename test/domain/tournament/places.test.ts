import { expect, test } from 'vitest';
import { names, started } from './scripted-event.ts';

/** A pool of 15,000, of which every place from 2nd to 50th gets 150. */
const FIFTY_PAID = { addedPrize: 9900, prizes: [51, ...new Array(49).fill(1)] };

/** Percentages that pay so many places. */
const paying = (places) => [101 - places, ...new Array(places - 1).fill(1)];

test('hand-for-hand runs while there is more than one table and the next bust is the last one unpaid', () => {
  const event = started(8, { seats: 3, prizes: paying(5) });
  const isOnAt = (remaining) => {
    event.bustDownTo(remaining);
    return event.view().handForHand;
  };
  expect([8, 7, 6, 5].map(isOnAt)).toEqual([false, false, true, false]);
  expect(started(6, { prizes: paying(5) }).view().handForHand).toBe(false);
});

test.each([
  [10, 20, 19],
  [11, 22, 20],
  [19, 38, 36],
  [20, 40, 37],
])(
  'with %i tables, hand-for-hand is on for %i players if %i places are paid, and not for fewer',
  (_, count, paid) => {
    const isOn = (places) => started(count, { seats: 2, prizes: paying(places) }).view().handForHand;
    expect([isOn(paid), isOn(paid - 1)]).toEqual([true, false]);
  },
);

test('in hand-for-hand every table deals one hand, then waits for the rest', () => {
  const event = started(9, { seats: 3, prizes: paying(8) });
  for (let round = 0; round < 2; round++) {
    expect(event.dueToDeal()).toEqual([1, 2, 3]);
    expect(event.walk(2).dueToDeal()).toEqual([1, 3]);
    expect(event.walk(1).deal(3).dueToDeal()).toEqual([]);
    expect(event.tableView(2).floor).toMatchObject({ handForHand: true, waitingFor: 'other-tables' });
    event.play(3);
  }
});

test('hand-for-hand waits for a hand that was in progress when it began', () => {
  const event = started(8, { seats: 4, prizes: paying(6) }).deal(1);
  event.bust(2);
  expect(event.dueToDeal()).toEqual([]);
  expect(event.play(1).dueToDeal()).toEqual([1, 2]);
});

test('a lone player with nobody to play does not hold up hand-for-hand', () => {
  const event = started(3, { seats: 2, prizes: [60, 40] });
  const [number] = event.dueToDeal();
  expect(event.walk(number).walk(number).dueToDeal()).toEqual([number]);
});

test('one who busts in hand-for-hand has no chips, and no place until every table has finished', () => {
  const event = started(6, { seats: 3, prizes: paying(5) });
  const [loser] = event.bust(1);
  expect(event.you(loser)).toMatchObject({ stack: 0, place: null, tableId: null });
  expect(event.walk(2).you(loser)).toMatchObject({ stack: 0, place: 6 });
});

test('places go in the order of busting, whatever the table', () => {
  const event = started(8, { seats: 4 });
  const losers = [...event.bust(2), ...event.bust(1), ...event.bustDownTo(1)];
  const winner = names(8).find((name) => !losers.includes(name));
  expect([...losers, winner].map((name) => event.you(name).place)).toEqual([8, 7, 6, 5, 4, 3, 2, 1]);
});

test('each prize is paid as its player finishes', () => {
  const event = started(7);
  const [third] = event.bustDownTo(2).slice(-1);
  expect([event.view().status, event.net[third]]).toEqual(['running', 140 - 100]);
});

test('in one hand at one table, the larger starting stack ranks higher, whoever had the better cards', () => {
  const event = started(7);
  const [winner, shortest, middle] = event.playersAt(1);
  event.given({ [winner]: 1500, [shortest]: 200, [middle]: 900 }).showdown(winner, shortest, middle);
  expect([event.you(middle).place, event.you(shortest).place]).toEqual([6, 7]);
});

test("equal stacks tie, and share those places' prizes", () => {
  const event = started(3, { prizes: [50, 30, 20] });
  const [winner, ...losers] = event.playersAt(1);
  expect(event.showdown(winner, ...losers).results([winner, ...losers])).toEqual([
    [1, 150],
    [2, 75],
    [2, 75],
  ]);
});

test('with 51 left and 49th and 50th paid 150, three who bust at three tables hand-for-hand get 100 each', () => {
  const event = started(51, FIFTY_PAID);
  const losers = [900, 500, 200].flatMap((stack, index) =>
    event.given({ [event.playersAt(index + 1)[0]]: stack }).bust(index + 1),
  );
  for (const number of [4, 5, 6]) event.walk(number);
  expect(event.results(losers)).toEqual(new Array(3).fill([49, 100]));
  expect(event.view()).toMatchObject({ remaining: 48, handForHand: false });
});

test('the same three at one table, with 900, 500 and 200 chips, get 150, 150 and nothing', () => {
  const event = started(51, FIFTY_PAID);
  const [a, b, c] = event.playersAt(1);
  event.given({ [a]: 900, [b]: 500, [c]: 200 }).bust(1, 3);
  for (const number of [2, 3, 4, 5, 6]) event.walk(number);
  expect(event.results([a, b, c])).toEqual([
    [49, 150],
    [50, 150],
    [51, 0],
  ]);
});

test('a pool of 105 at 50/30/20% pays 53, 31 and 21', () => {
  const event = started(7, { entry: 15 });
  event.bustDownTo(1);
  expect(Object.values(event.net).sort((a, b) => b - a)).toEqual(
    [53, 31, 21, 0, 0, 0, 0].map((prize) => prize - 15),
  );
});
