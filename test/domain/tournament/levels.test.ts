import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND, started } from './scripted-event.ts';

const level = (bigBlind, minutes, more = {}) => ({ stakes: { bigBlind, ...more }, minutes });
const forcedBets = (event, since) =>
  ['antePosted', 'blindPosted'].flatMap((type) => event.events(type, since).map(({ amount }) => amount));

/** The antes and blinds of a hand that is dealt and folded at table 1. */
function postedInNextHand(event) {
  const since = event.commits.length;
  return forcedBets(event.walk(1), since);
}

test.each([
  [5, {}],
  [0.5, { levelMinutes: 0.5 }],
])("levels are the sit-and-go's ladder, at %f minutes each", (minutes, settings) => {
  const event = started(2, settings);
  for (const [index, smallBlind] of [10, 15, 25, 40, 60, 90, 135, 200, 300].entries()) {
    const [number, stakes] = [index + 1, { smallBlind, bigBlind: 2 * smallBlind }];
    expect(event.view()).toMatchObject({ level: number, clock: { stakes } });
    expect(event.skip(minutes * MINUTE - 1).view().level).toBe(number);
    event.skip(1);
  }
});

test("the creator's own levels may have antes, and lengths of their own", () => {
  const event = started(3, { levels: [level(50, 2), level(80, 10, { ante: 7 }), level(60, 1)] });
  expect(postedInNextHand(event)).toEqual([25, 50]);
  expect(postedInNextHand(event.skip(2 * MINUTE))).toEqual([7, 7, 7, 40, 80]);
  expect(postedInNextHand(event.skip(9 * MINUTE))).toEqual([7, 7, 7, 40, 80]);
  expect(postedInNextHand(event.skip(MINUTE))).toEqual([30, 60]);
});

test('after the last level, stakes keep rising by about half', () => {
  const event = started(2, { levels: [level(20, 1), level(400, 2, { bigBlindAnte: 400 })] }).skip(MINUTE);
  for (let levels = 0; levels < 25; levels++) {
    const [before, after] = [event.view().clock.stakes, event.skip(2 * MINUTE).view().clock.stakes];
    for (const bet of ['smallBlind', 'bigBlind', 'bigBlindAnte'])
      expect(Math.abs(after[bet] / before[bet] - 1.5)).toBeLessThan(0.2);
  }
});

test('however far the stakes rise, each is a number that can be stored', () => {
  const event = started(2, { levels: [level(2, 1, { ante: 1e9, bigBet: 1e9 })] }).skip(2 * HOUR);
  expect(Object.values(event.view().clock.stakes).filter((bet) => !Number.isSafeInteger(bet))).toEqual([]);
  expect(event.deal(1).events('handEnded')).toHaveLength(1);
});

test("a level applies from each table's next hand", () => {
  const event = started(4, { seats: 2 })
    .skip(5 * MINUTE - SECOND)
    .deal(1);
  const since = event.commits.length;
  event.skip(SECOND).deal(2);
  const smallestRaiseAt = (number) =>
    event.tableView(number, event.lineup(number).small).you.turn.moves.at(-1).min;
  expect([smallestRaiseAt(1), smallestRaiseAt(2), forcedBets(event, since)]).toEqual([40, 60, [15, 30]]);
  expect(postedInNextHand(event.play(1))).toEqual([15, 30]);
});

test('a break lets hands finish, and takes no time from the next level', () => {
  const event = started(2, { levels: [level(20, 1), { breakMinutes: 10 }, level(40, 1), level(80, 1)] });
  event
    .skip(59 * SECOND)
    .deal(1)
    .skip(10 * SECOND)
    .play(1);
  expect([event.view().clock.onBreak, event.tableView(1).floor.waitingFor]).toEqual([true, 'break']);
  event.wait(11 * MINUTE - 1 - event.now);
  expect(event.events('handStarted')).toHaveLength(1);
  const since = event.commits.length;
  event.wait(1);
  expect(forcedBets(event, since)).toEqual([20, 40]);
  expect(event.view()).toMatchObject({ level: 2, clock: { onBreak: false, endsAt: 12 * MINUTE } });
});

test('a pause lets hands finish, and stops the clock', () => {
  const event = started(4, { seats: 2 })
    .skip(4 * MINUTE)
    .deal(1);
  event
    .order('pause')
    .play(1)
    .wait(30 * MINUTE);
  expect([event.events('handStarted').length, event.events('handEnded').length]).toEqual([1, 1]);
  expect(event.view()).toMatchObject({ status: 'paused', level: 1 });
  expect(event.order('resume').dueToDeal()).toEqual([1, 2]);
  expect(event.view().clock.endsAt).toBe(35 * MINUTE);
  expect(postedInNextHand(event)).toEqual([10, 20]);
  expect(postedInNextHand(event.skip(MINUTE))).toEqual([15, 30]);
});

test('a pause that its host forgets ends by itself', () => {
  const event = started(2, { maxPauseMinutes: 20 }).order('pause');
  event.wait(20 * MINUTE);
  expect([event.view().status, event.dueToDeal()]).toEqual(['running', [1]]);
});

/** Three players at 500/1,000 with a big-blind ante of 1,000, and the one who is due the big blind has this stack. */
function bigBlindWith(stack) {
  const stakes = { bigBlind: 1000, bigBlindAnte: 1000 };
  const event = started(3, { startingStack: 10_000, stakes }).walk(1);
  const big = event.lineup(1).button;
  return { event: event.given({ [big]: stack }), big, since: event.commits.length };
}

const callDown = (_, moves) => ({ type: moves.find(({ type }) => type !== 'fold').type });

test('a big-blind ante is paid by the big blind for the table, and is dead money', () => {
  const { event, big, since } = bigBlindWith(10_000);
  event.deal(1).play(1, callDown);
  expect(event.events('antePosted', since)).toMatchObject([
    { player: event.lineup(1).dealt.indexOf(big), amount: 1000 },
  ]);
  expect(event.events('called', since).map(({ amount }) => amount)).toEqual([1000, 500]);
  expect(event.events('potAwarded', since)).toMatchObject([{ shares: [{ amount: 4000 }] }]);
});

test.each([
  [1000, [], 3000],
  [1400, [400], 3400],
  [600, [], 1800],
])(
  'a short player pays the blind first: with %i they ante %j, and win %i from two callers',
  (stack, antes, won) => {
    const { event, big, since } = bigBlindWith(stack);
    event.deal(1, [big, ...event.playersAt(1).filter((name) => name !== big)]).play(1, callDown);
    expect(event.events('antePosted', since).map(({ amount }) => amount)).toEqual(antes);
    expect(event.seat(big).stack).toBe(won);
  },
);
