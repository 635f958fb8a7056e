import { expect, test } from 'vitest';
import { TOURNAMENT } from './driven-event.ts';
import { MINUTE, names, SECOND, started } from './scripted-event.ts';

const ADD_ON = { cost: 40, chips: 2000 };

test('late registration and every way to more chips are off by default', () => {
  const event = started(3);
  expect([event.ask('P4', 'entry'), event.ask('P1', 'rebuy'), event.ask('P1', 'addOn')]).toEqual([
    'registration-closed',
    'no-rebuys-left',
    'no-add-on',
  ]);
  const late = started(3, { lateLevels: 1 });
  expect(late.ask(late.bust(1)[0], 'entry')).toBe('no-re-entries-left');
  expect([event.view().pool, event.net.P1, late.view().pool]).toEqual([300, -100, 300]);
});

test('late registration lasts its levels, which a pause stretches', () => {
  const event = started(3, { lateLevels: 2 }).order('pause');
  event
    .skip(20 * MINUTE)
    .order('resume')
    .skip(10 * MINUTE - 1);
  expect(event.ask('P4', 'entry')).toBeUndefined();
  expect(event.skip(1).ask('P5', 'entry')).toBe('registration-closed');
  expect(event.net).toMatchObject({ P4: -100, P5: 0 });
});

test('a late player gets a full stack and a random seat at a smallest table', () => {
  const seats = Array.from({ length: 12 }, (_, seed) => {
    const event = started(7, { seats: 6, lateLevels: 1, seed: `late ${seed}` });
    const taken = event.tables.find((table) => table.seats.length === 3).seats.map(({ seat }) => seat);
    expect([event.enter('P8').sizes(), event.seat('P8').stack]).toEqual([[4, 4], 1500]);
    return [0, 1, 2, 3, 4, 5].filter((seat) => !taken.includes(seat)).indexOf(event.seat('P8').seat);
  });
  expect(new Set(seats)).toEqual(new Set([0, 1, 2]));
});

test('a late player posts nothing to come in', () => {
  const event = started(4, { lateLevels: 1 }).walk(1).enter('P5', 'P6', 'P7', 'P8', 'P9');
  event.walk(1).walk(1);
  expect(event.lineup(1).dealt).toHaveLength(9);
  expect(new Set(event.events('blindPosted').map(({ blind }) => blind))).toEqual(new Set(['small', 'big']));
});

test('a late player for whom there is no seat opens a table, and the tables are balanced', () => {
  const event = started(9, { lateLevels: 1 }).enter('P10');
  expect([event.sizes(), event.dueToDeal()]).toEqual([
    [5, 5],
    [1, 2],
  ]);
  expect(event.numbers().map((number) => event.tableView(number).floor.isFinal)).toEqual([false, false]);
});

test('a full table is told that it is no longer the final one, even if it need give nobody up', () => {
  const event = started(2, { seats: 2, lateLevels: 1 }).enter('P3');
  expect(event.numbers().map((number) => event.tableView(number).floor.isFinal)).toEqual([false, false]);
});

test('a re-entry follows a bust, and counts as a new entry with a new seat', () => {
  const event = started(4, { lateLevels: 1, reEntries: 1 });
  expect(event.ask('P1', 'entry')).toBe('already-entered');
  const [loser] = event.bust(1);
  expect(event.you(loser)).toMatchObject({ place: 4, tableId: null, mayReEnter: true });
  expect(event.enter(loser).view(loser)).toMatchObject({
    ...{ entries: 5, remaining: 4, pool: 500 },
    you: { status: 'playing', place: null, stack: 1500, entries: 2 },
  });
  expect(event.net[loser]).toBe(-200);
});

test('re-entries are counted, and end with registration', () => {
  const event = started(4, { lateLevels: 1, reEntries: 1 });
  const [winner, twice, late] = event.playersAt(1);
  event.showdown(winner, twice).enter(twice).walk(1).showdown(winner, twice, late);
  expect(event.ask(twice, 'entry')).toBe('no-re-entries-left');
  expect(event.skip(5 * MINUTE).ask(late, 'entry')).toBe('registration-closed');
});

test('the last to bust may still re-enter, and if they do not, the survivor has won', () => {
  const event = started(2, { lateLevels: 1, reEntries: 2 });
  event.enter(...event.bust(1));
  expect(event.dueToDeal()).toEqual([1]);
  const [loser] = event.bust(1);
  event.wait(30 * SECOND);
  expect(event.view()).toMatchObject({ status: 'finished', endedBy: 'won' });
  expect(event.results([names(2).find((name) => name !== loser), loser])).toEqual([
    [1, 300],
    [2, 0],
  ]);
});

test('a rebuy adds a starting stack for a player at or below one, who keeps the seat', () => {
  const event = started(3, { lateLevels: 1, rebuys: 5 });
  const [at, above, below] = event.playersAt(1);
  const { seat } = event.given({ [at]: 1500, [above]: 1501 }).seat(at);
  expect([at, above, below].map((name) => event.ask(name, 'rebuy'))).toEqual([
    undefined,
    'stack-too-big',
    undefined,
  ]);
  expect([event.seat(at), event.seat(below)]).toMatchObject([{ seat, stack: 3000 }, { stack: 2999 }]);
  expect(event.net).toEqual({ [at]: -200, [above]: -100, [below]: -200 });
  expect(event.view()).toMatchObject({ entries: 3, pool: 500 });
});

test('chips bought during a hand do not play in it, and save a player who loses it', () => {
  const event = started(3, { lateLevels: 1, rebuys: 1 });
  const [winner, loser] = event.playersAt(1);
  event.deal(1, [winner, loser]).ask(loser, 'rebuy');
  event.allIn(1, [winner, loser]);
  expect([event.seat(loser).stack, event.view().remaining]).toEqual([1500, 3]);
});

test.each([
  [30, {}],
  [10, { rebuySeconds: 10 }],
])('a player who has just bust has %i seconds to decide on a rebuy', (seconds, settings) => {
  const event = started(4, { lateLevels: 1, rebuys: 1, ...settings });
  const [buyer, dawdler] = event.bust(1, 2);
  const { seat } = event.seat(buyer);
  event.wait(seconds * SECOND - 1);
  expect([event.you(dawdler), event.events('handStarted').length]).toMatchObject([{ mayRebuy: true }, 1]);
  event.ask(buyer, 'rebuy');
  event.wait(1);
  expect([event.seat(buyer), event.you(dawdler)]).toMatchObject([{ seat, stack: 1500 }, { place: 4 }]);
  expect([event.ask(dawdler, 'rebuy'), event.dueToDeal()]).toEqual(['not-entered', [1]]);
});

test('the table does not wait for one who has declined, or has had all their rebuys', () => {
  const event = started(4, { lateLevels: 1, rebuys: 1 });
  const [winner, leaver, spent] = event.playersAt(1);
  event.showdown(winner, leaver, spent).tell(leaver, 'leave');
  event.ask(spent, 'rebuy');
  expect([event.you(leaver).place, event.ask(spent, 'rebuy')]).toEqual([4, 'no-rebuys-left']);
  expect([event.showdown(winner, spent).you(spent).place, event.dueToDeal()]).toEqual([3, [1]]);
});

test('rebuys are sold only while registration is open', () => {
  const event = started(3, { lateLevels: 1, rebuys: 1, addOn: ADD_ON }).skip(5 * MINUTE);
  expect(event.ask('P1', 'rebuy')).toBe('registration-closed');
  expect(event.you(event.bust(1)[0]).place).toBe(3);
});

test.each([
  ['level', 5, {}],
  ['break', 2, { levels: [{ stakes: { bigBlind: 20 } }, { breakMinutes: 2 }] }],
])('one add-on is open to everyone in the %s after registration closes', (_, minutes, settings) => {
  const event = started(3, { lateLevels: 1, addOn: ADD_ON, ...settings }).given({ P1: 2500, P2: 1000 });
  expect(event.skip(5 * MINUTE - 1).ask('P1', 'addOn')).toBe('no-add-on');
  expect([event.skip(1).ask('P1', 'addOn'), event.ask('P1', 'addOn')]).toEqual([undefined, 'add-on-taken']);
  expect(event.skip(minutes * MINUTE - 1).ask('P2', 'addOn')).toBeUndefined();
  expect(event.skip(1).ask('P3', 'addOn')).toBe('no-add-on');
  expect(names(3).map((name) => event.seat(name).stack)).toEqual([4500, 3000, 1000]);
  expect([event.net, event.view().pool]).toEqual([{ P1: -140, P2: -140, P3: -100 }, 380]);
});

test('prizes are fixed when the last chip can no longer be bought', () => {
  const event = started(4, { lateLevels: 1, addOn: ADD_ON });
  expect(event.view()).toMatchObject({ payouts: [400], prizesFixed: false });
  event
    .enter('P5')
    .skip(10 * MINUTE - 1)
    .ask('P1', 'addOn');
  expect(event.view()).toMatchObject({ payouts: [351, 189], prizesFixed: false });
  expect(event.skip(1).view()).toMatchObject({ payouts: [351, 189], prizesFixed: true });
});

test('a rebuy that is on its way to the table when registration closes still counts towards the prizes', () => {
  const event = started(3, { lateLevels: 1, rebuys: 1 });
  event.delays = ({ to }) => to.startsWith('table/');
  event.ask('P1', 'rebuy');
  event.skip(5 * MINUTE).delays = () => false;
  event.deliver();
  expect([event.seat('P1').stack, event.view()]).toMatchObject([3000, { payouts: [400], prizesFixed: true }]);
});

test('a rebuy that reaches the table too late goes back to the wallet', () => {
  const event = started(3, { lateLevels: 1, rebuys: 1 });
  const [loser] = event.bust(1);
  event.delays = ({ to }) => to === TOURNAMENT;
  event.ask(loser, 'rebuy');
  event.wait(30 * SECOND);
  event.delays = () => false;
  event.deliver();
  expect([event.net[loser], event.you(loser).place, event.view().pool]).toEqual([-100, 3, 300]);
});

test('one who busts in the money before the prizes are fixed is paid for the place that they end with', () => {
  const event = started(3, { lateLevels: 1, prizes: [40, 30, 20, 10] });
  const [loser] = event.bust(1);
  expect(event.results([loser])).toEqual([[3, 0]]);
  event.enter('P4').skip(5 * MINUTE);
  expect([event.results([loser]), event.net[loser]]).toEqual([[[4, 40]], -60]);
});
