import { expect, test } from 'vitest';
import { DRAW, MINUTE, SECOND, tableOf } from '../../../support/scripted-table.ts';

const slowTable = (calledClock = {}, settings = {}) =>
  tableOf('ABC', { calledClock, room: { handPauseMs: 0 }, ...settings }).deal();

test('a called clock is a table option', () => {
  const table = tableOf('AB').deal();
  table.wait(40 * SECOND);
  expect(table.attempt('B', 'callClock').refused).toBe('not-available');
});

test.each([
  [30, {}],
  [5, { callAfterSeconds: 5 }],
])('the clock may be called after %i seconds', (seconds, calledClock) => {
  const table = slowTable(calledClock);
  table.wait(seconds * SECOND - 1);
  expect(table.attempt('B', 'callClock')).toEqual({
    refused: 'not-available',
    message: 'The clock can be called in 1 s.',
    reason: 'clock-too-soon',
    details: { seconds: 1 },
  });
  table.wait(1);
  table.send('B', 'callClock');
  expect(table.view().hand.turn).toMatchObject({ clockCalled: true, deadline: (seconds + 70) * SECOND });
});

test.each([
  ['the one thinking', 'A', 0],
  ['one who was not dealt in', 'D', 3],
])('any seated player may call the clock, even %s', (_, caller, seat) => {
  const table = slowTable();
  table.sit('D');
  table.wait(30 * SECOND);
  table.send(caller, 'callClock');
  expect(table.eventsSeen('B', table.commits.at(-1))).toEqual([{ type: 'clockCalled', seat: 0, by: seat }]);
});

test('a spectator may not call the clock', () => {
  const table = slowTable();
  table.wait(30 * SECOND);
  expect(table.attempt('D', 'callClock').refused).toBe('not-seated');
});

test('a clock that is running cannot be called again', () => {
  const table = slowTable();
  table.wait(30 * SECOND);
  table.send('B', 'callClock');
  expect(table.attempt('C', 'callClock').message).toBe('The clock is already running.');
});

test.each([
  [120, {}],
  [45, { houseAfterSeconds: 45 }],
])('after %i seconds the house calls the clock', (seconds, calledClock) => {
  const table = slowTable(calledClock);
  table.wait(seconds * SECOND - 1);
  expect(table.view().hand.turn.clockCalled).toBe(false);
  table.wait(1);
  expect(table.eventsSeen('B', table.commits.at(-1))).toEqual([{ type: 'clockCalled', seat: 0, by: null }]);
  expect(table.view().hand.turn.deadline).toBe((seconds + 70) * SECOND);
});

test('the player then has 60 seconds and a 10-second countdown, and the hand is dead though a check was free', () => {
  const table = slowTable().play('A call, B call');
  table.wait(30 * SECOND);
  table.send('A', 'callClock');
  table.wait(70 * SECOND - 1);
  expect(table.toAct()).toBe('C');
  table.wait(1);
  expect(table.seat('C').status).toBe('folded');
});

test('a called clock that runs out in a draw keeps the cards', () => {
  const table = slowTable({}, DRAW).play('A call, B call, C check');
  table.wait(190 * SECOND);
  expect(table.seat('B')).toMatchObject({
    status: 'playing',
    sittingOut: false,
    lastAction: { type: 'draw', amount: 0 },
  });
});

function afterThreeCallsOnA() {
  const table = slowTable();
  const timeAllowed = ['A call, B call, C check', 'A check', 'A check'].map((moves) => {
    const allowed = table.view().hand.turn.deadline - table.now;
    table.wait(30 * SECOND);
    table.send('B', 'callClock');
    table.play(`${moves}, B check, C check`);
    return allowed;
  });
  return { table, timeAllowed };
}

test("after three calls in one sitting, that player's clock starts at once on every turn", () => {
  const { table, timeAllowed } = afterThreeCallsOnA();
  expect(timeAllowed).toEqual([190 * SECOND, 190 * SECOND, 190 * SECOND]);
  expect(table.view().hand.turn).toMatchObject({
    seat: 0,
    clockCalled: true,
    deadline: table.now + 70 * SECOND,
  });
  table.checkDown().deal();
  expect(table.view().hand.turn).toMatchObject({ seat: 1, clockCalled: false });
  table.play('B call, C call');
  expect(table.view().hand.turn).toMatchObject({
    seat: 0,
    clockCalled: true,
    deadline: table.now + 70 * SECOND,
  });
});

test('a new sitting starts with no calls', () => {
  const { table } = afterThreeCallsOnA();
  table.checkDown().send('A', 'leave');
  table.sit('A');
  table.deal().play('B call, C call');
  expect(table.view().hand.turn).toMatchObject({ seat: 0, deadline: table.now + 2 * MINUTE + 70 * SECOND });
});
