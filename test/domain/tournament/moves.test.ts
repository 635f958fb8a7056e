import { expect, test } from 'vitest';
import { TOURNAMENT } from './driven-event.ts';
import { MINUTE, SECOND, started } from './scripted-event.ts';

const SEEDS = Array.from({ length: 12 }, (_, index) => `draw ${index}`);

const moversSince = (event, since) =>
  event
    .events('playerLeft', since)
    .filter(({ cause }) => cause === 'moved')
    .map(({ playerId }) => playerId);

/** The seat numbers in the order that the big blind will reach them. */
function fromNextBigBlind({ hand, settings: { seats } }) {
  return Array.from({ length: seats }, (_, step) => (hand.rotation.big + 1 + step) % seats);
}

const isFree = (table) => (number) => table.seats.every(({ seat }) => seat !== number);

test('a table with only one more player than the smallest gives nobody up', () => {
  const event = started(12, { seats: 6 });
  event.bust(2);
  expect([event.walk(1).sizes(), moversSince(event, 0)]).toEqual([[6, 5], []]);
});

test('a table with two more players than the smallest gives one up when its hand ends', () => {
  const event = started(12, { seats: 6 }).deal(1);
  event.bust(2, 2);
  expect([event.sizes(), event.dueToDeal()]).toEqual([[6, 4], [2]]);
  expect(event.play(1).sizes()).toEqual([5, 5]);
});

test('tables of 8, 8, 6 and 6 at eight seats become 7/7/7/7, after two moves', () => {
  const event = started(32, { seats: 8 }).deal(1).deal(2).deal(3).deal(4);
  event.bust(3, 2);
  event.bust(4, 2);
  expect(event.sizes()).toEqual([8, 8, 6, 6]);
  expect(event.play(1).play(2).sizes()).toEqual([7, 7, 7, 7]);
  expect(moversSince(event, 0)).toHaveLength(2);
});

test('a table that is three or more short waits for players before it deals', () => {
  const event = started(18).deal(1);
  event.bust(2, 3);
  expect([event.dueToDeal(), event.tableView(2).floor.waitingFor]).toEqual([[], 'players']);
  expect([event.play(1).sizes(), event.dueToDeal()]).toEqual([
    [8, 7],
    [1, 2],
  ]);
});

test('the player due the big blind moves, to the free seat that is soonest due the big blind', () => {
  for (const seed of SEEDS.slice(0, 6)) {
    const event = started(14, { seed }).deal(1);
    event.bust(2, 2);
    const due = event.lineup(1).dealt[2];
    const seat = fromNextBigBlind(event.table(2)).find(isFree(event.table(2)));
    expect(event.play(1).you(due)).toMatchObject({ tableId: 'et2', seat });
  }
});

test('a player takes their stack, their bounty and their absence to the new table', () => {
  const event = started(12, { seats: 6, bounty: { amount: 25 } }).deal(1);
  const due = event.lineup(1).dealt[2];
  event.bust(2, 2);
  event.tell(due, 'leave');
  expect([event.play(1).you(due).tableId, event.seat(due)]).toMatchObject([
    'et2',
    { stack: 1500, bounty: 25, away: { cause: 'left' } },
  ]);
});

test('a moved player never goes into the small blind, though its seat is free', () => {
  for (const seed of SEEDS.slice(0, 4)) {
    const event = started(12, { seats: 6, seed }).walk(2).deal(1);
    const [, small, big, winner] = event.lineup(2).dealt;
    const due = event.lineup(1).dealt[2];
    event.given({ [small]: 500, [big]: 500, [winner]: 1500 }).showdown(winner, small, big);
    const { dealt: _, ...posts } = event.play(1).walk(2).lineup(2);
    expect(posts).toEqual({ button: due, big: winner });
  }
});

test("a moved player who finds only the small blind's seat free waits a hand, and then has the button", () => {
  const event = started(4, { seats: 4 }).walk(1);
  const [, small, big, winner] = event.lineup(1).dealt;
  event.given({ [big]: 500, [winner]: 1500 }).showdown(winner, big);
  const { taken } = event.table(1).floor;
  const messages = [{ type: 'seat', playerId: 'mover', isBalancing: true, lot: 'any' }];
  const letters = [{ from: TOURNAMENT, version: 0, number: taken + 1, messages }];
  event.attempt('table/et1', null, { type: 'takeLetters', letters });
  expect(event.walk(1).lineup(1)).toEqual({
    button: small,
    big: winner,
    dealt: expect.not.arrayContaining(['mover']),
  });
  expect(event.walk(1).lineup(1)).toMatchObject({ button: 'mover', small: winner });
});

test('an arrival is dealt in at once unless between the button and the small blind', () => {
  const waits = SEEDS.flatMap((seed) => {
    const event = started(4, { lateLevels: 1, seed }).walk(1);
    const [button, small] = event.lineup(1).dealt.map((name) => event.seat(name).seat);
    const arrivals = ['P5', 'P6', 'P7'];
    event.enter(...arrivals);
    const stepsTo = (seat) => (seat - button + 9) % 9;
    const between = arrivals.filter((name) => stepsTo(event.seat(name).seat) < stepsTo(small));
    const { dealt } = event.walk(1).lineup(1);
    expect(arrivals.filter((name) => !dealt.includes(name))).toEqual(between);
    expect(event.walk(1).lineup(1).dealt).toHaveLength(7);
    return between;
  });
  expect(waits).not.toEqual([]);
});

test('one who re-enters at the table where they have just bust is an arrival like any other', () => {
  const waits = SEEDS.filter((seed) => {
    const event = started(4, { lateLevels: 1, reEntries: 1, seed }).walk(1);
    const [winner, , , loser] = event.lineup(1).dealt.toReversed();
    const { small: button, big: small } = event.showdown(winner, loser).table(1).hand.rotation;
    const stepsTo = (seat) => (seat - button + 9) % 9;
    const steps = stepsTo(event.enter(loser).seat(loser).seat);
    const isBetween = steps > 0 && steps < stepsTo(small);
    expect(event.walk(1).lineup(1).dealt.includes(loser)).toBe(!isBetween);
    return isBetween;
  });
  expect(waits).not.toEqual([]);
});

test('in stud games the seat is drawn', () => {
  const seats = SEEDS.map((seed) => {
    const event = started(4, { variant: 'stud', limit: 'fixed-limit', seats: 4, lateLevels: 1, seed });
    const before = Object.fromEntries(
      event
        .walk(1)
        .table(1)
        .seats.map((seat) => [seat.playerId, seat.seat]),
    );
    const [mover] = moversSince(event.enter('P5'), 0);
    return [before[mover], event.seat(mover).seat];
  });
  expect([0, 1].map((end) => new Set(seats.map((move) => move[end])).size)).toEqual([4, 4]);
});

test('28 players at nine-seat tables sit 7/7/7/7, and when one busts a smallest table breaks, for 9/9/9', () => {
  const event = started(28);
  expect(event.sizes()).toEqual([7, 7, 7, 7]);
  event.bust(3);
  expect([event.sizes(), event.numbers(), event.table(3).status]).toEqual([[9, 9, 9], [1, 2, 4], 'closed']);
  expect([moversSince(event, 0).length, event.dueToDeal()]).toEqual([6, [1, 2, 4]]);
});

test('the players of a broken table draw the free seats', () => {
  const tables = SEEDS.map((seed) => {
    const event = started(9, { seats: 4, seed });
    event.bust(1);
    return event.you(moversSince(event, 0)[0]).tableId;
  });
  expect(new Set(tables)).toEqual(new Set(['et2', 'et3']));
});

test('the final table draws all seats again, and waits for every player', () => {
  const event = started(10).deal(1);
  const before = event.playersAt(1).map((name) => event.seat(name).seat);
  const stayers = event.playersAt(1);
  event.bust(2);
  expect(event.dueToDeal()).toEqual([]);
  expect([event.play(1).numbers(), event.sizes(), event.dueToDeal()]).toEqual([[3], [9], [3]]);
  expect(event.tableView(3).floor.isFinal).toBe(true);
  expect(stayers.map((name) => event.seat(name).seat)).not.toEqual(before);
});

test('nobody skips the big blind when it busts: the small blind is dead, and then the button', () => {
  const event = started(5).walk(1);
  const [a, b, c, d, e] = event.lineup(1).dealt;
  expect(
    event
      .given({ [a]: 1500, [c]: 500 })
      .showdown(a, c)
      .lineup(1),
  ).toMatchObject({ button: a, small: b, big: c });
  const next = () => {
    const { dealt: _, ...posts } = event.walk(1).lineup(1);
    return posts;
  };
  expect([next(), next(), next()]).toEqual([
    { button: b, big: d },
    { small: d, big: e },
    { button: d, small: e, big: a },
  ]);
});

test('deserted tables that have been sent players who are present do not end the tournament', () => {
  const event = started(9, { seats: 4, sitOutMinutes: 1, turnSeconds: 600 });
  for (const name of [...event.playersAt(2), ...event.playersAt(3)]) event.tell(name, 'leave');
  event.deal(1).wait(MINUTE + 5 * SECOND);
  event.delays = ({ to }) => to === 'table/et2' || to === 'table/et3';
  event.bust(1);
  expect(event.view().endedBy).toBeNull();
  event.delays = () => false;
  event.deliver();
  expect([event.view().endedBy, event.sizes()]).toEqual([null, [4, 4]]);
});

test('deserted tables that are sent only players who have long gone still count as deserted', () => {
  const event = started(13, { seats: 4, sitOutMinutes: 1, turnSeconds: 600 }).deal(1).deal(2);
  const stayers = event.playersAt(2).slice(0, 2);
  for (const name of [...stayers, ...event.playersAt(3), ...event.playersAt(4)]) event.tell(name, 'sitOut');
  event.wait(MINUTE + 5 * SECOND);
  event.bust(2);
  expect([event.view().endedBy, event.numbers()]).toEqual([null, [1, 3, 4]]);
  for (const name of event.playersAt(1)) event.tell(name, 'leave');
  event.wait(MINUTE + 5 * SECOND);
  expect(event.view().endedBy).toBe('abandoned');
});
