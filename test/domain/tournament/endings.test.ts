import { expect, test } from 'vitest';
import { sum } from '../../../domain/sum.ts';
import { MINUTE, names, SECOND, started } from './scripted-event.ts';

const [YES, NO] = [true, false].map((accept) => ({ type: 'answerDeal', accept }));

const BY_ICM = [
  [1, 384],
  [2, 327],
  [3, 289],
];

/** P1, P2 and P3 have stacks of 5,000, 3,000 and 2,000, and the prizes are 500, 300 and 200. */
function threeLeft(settings = {}) {
  const event = started(4, { entry: 250, startingStack: 2500, prizes: [50, 30, 20], ...settings });
  return event.showdown('P1', 'P4').given({ P1: 5000, P2: 3000 });
}

test('a deal pays each survivor their ICM value, ranks them by chips and ends the tournament', () => {
  const event = threeLeft();
  event.tell('P3', YES);
  expect(event.view().deal).toMatchObject({
    agreed: ['P3'],
    amounts: [
      { playerId: 'P1', stack: 5000, amount: 384 },
      { playerId: 'P2', stack: 3000, amount: 327 },
      { playerId: 'P3', stack: 2000, amount: 289 },
    ],
  });
  event.tell('P2', YES);
  event.tell('P1', YES);
  expect(event.view()).toMatchObject({ status: 'finished', endedBy: 'deal' });
  expect(event.results(names(3))).toEqual(BY_ICM);
  expect(event.net).toEqual({ P1: 134, P2: 77, P3: 39, P4: -250 });
});

test('a deal pays just what it showed, when equal stacks leave an odd chip', () => {
  for (const seed of ['a', 'b', 'c', 'd']) {
    const event = started(3, { addedPrize: 1, seed });
    const shown = names(3).map((name) => event.you(name).dealValue);
    for (const name of names(3)) event.tell(name, YES);
    expect([shown.toSorted(), names(3).map((name) => event.you(name).prize)]).toEqual([
      [100, 100, 101],
      shown,
    ]);
  }
});

test("a deal needs every survivor's consent: one refusal ends the talks, and so does silence", () => {
  const event = threeLeft();
  event.tell('P1', YES);
  event.tell('P3', NO);
  expect([event.view().deal, event.dueToDeal()]).toEqual([null, [1]]);
  event.tell('P2', YES);
  event.tell('P3', YES);
  event.wait(MINUTE - 1);
  expect([event.view().deal.agreed, event.dueToDeal()]).toEqual([['P2', 'P3'], []]);
  event.wait(1);
  expect([event.view(), event.dueToDeal()]).toMatchObject([{ deal: null, endedBy: null }, [1]]);
});

test('consent counts only between two hands: a yes during one is asked for again after it', () => {
  const event = threeLeft().deal(1);
  for (const name of names(3)) event.tell(name, YES);
  expect([event.play(1).view(), event.dueToDeal()]).toMatchObject([
    { endedBy: null, deal: { agreed: [] } },
    [],
  ]);
  for (const name of names(3)) event.tell(name, YES);
  expect(event.view().endedBy).toBe('deal');
});

test('one player cannot hold the table again and again, and their consent does not outlast the next deal of cards', () => {
  const event = threeLeft();
  event.tell('P1', YES);
  event.tell('P2', NO);
  event.tell('P1', YES);
  event.walk(1).tell('P2', YES);
  event.tell('P3', YES);
  expect(event.view()).toMatchObject({ endedBy: null, deal: { agreed: ['P2', 'P3'] } });
});

test.each([
  ['before the final table', 4, { seats: 2 }],
  ['while chips can be bought', 2, { lateLevels: 1 }],
])('there is no deal %s', (_, count, settings) => {
  const event = started(count, settings);
  expect([event.you('P1').dealValue, event.tell('P1', YES).reason]).toEqual([null, 'no-deal-now']);
});

test('stopping early pays ten or fewer survivors by ICM, and they keep their own bounties', () => {
  const event = threeLeft({ bounty: { amount: 25, progressive: true } }).order('cancel');
  expect(event.view()).toMatchObject({ status: 'finished', endedBy: 'stopped' });
  expect(event.results(names(3))).toEqual(BY_ICM);
  expect(names(4).map((name) => event.you(name).bounties)).toEqual([50, 25, 25, 0]);
});

test('more than ten survivors who are not yet in the money share the pool by chips', () => {
  const event = started(11, { entry: 1500 });
  const [big, small] = event.playersAt(1);
  event.given({ [big]: 2900, [small]: 100 }).order('cancel');
  expect(event.results([big, event.events('playerSat').at(-1).playerId, small])).toEqual([
    [1, 2900],
    [2, 1500],
    [11, 100],
  ]);
});

test('a hand in progress is played out before the stop, and a bust in it is placed', () => {
  const event = threeLeft().deal(1).order('cancel');
  expect(event.view().status).toBe('running');
  expect(event.allIn(1, ['P1', 'P3']).results(['P3'])).toEqual([[3, 200]]);
  expect([event.view().status, sum(names(4), (name) => event.net[name])]).toEqual(['finished', 0]);
});

test.each([
  ['a pause', {}, (event) => event.order('pause')],
  ['hand-for-hand', { prizes: [40, 30, 15, 10, 5] }, (event) => event.bust(1)],
  ['a rebuy offer', { lateLevels: 1, rebuys: 1 }, (event) => event.bust(1)],
])('a stop during %s pays out every chip, and closes every table', (_, settings, reach) => {
  const event = started(6, { seats: 3, bounty: { amount: 7 }, ...settings });
  reach(event);
  expect(event.order('cancel').view().status).toBe('finished');
  expect(sum(names(6), (name) => event.net[name])).toBe(0);
  expect([1, 2].map((number) => event.table(number).status)).toEqual(['closed', 'closed']);
});

test('a tournament that everyone has left ends by itself, but not while one player is there', () => {
  const event = started(4, { seats: 2, sitOutMinutes: 1 });
  for (const name of names(3)) event.tell(name, 'leave');
  event
    .order('pause')
    .skip(2 * MINUTE)
    .order('resume');
  expect(event.view().endedBy).toBeNull();
  event.tell('P4', 'leave');
  event.wait(MINUTE + 5 * SECOND);
  expect(event.view()).toMatchObject({ status: 'finished', endedBy: 'abandoned' });
  expect(sum(names(4), (name) => event.net[name])).toBe(0);
});

test('it ends by itself too when one of those who left is alone at a table', () => {
  const event = started(3, { seats: 2, sitOutMinutes: 1 });
  for (const name of names(3)) event.tell(name, 'leave');
  event.wait(MINUTE + 5 * SECOND);
  expect(event.view()).toMatchObject({ status: 'finished', endedBy: 'abandoned' });
});
