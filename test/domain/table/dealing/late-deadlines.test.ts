import { describe, expect, test } from 'vitest';
import { MINUTE, SECOND, sitAndGoOf, tableOf } from '../../../support/scripted-table.ts';

/** The room does nothing for this long, and then its timer comes. */
function stall(table, ms) {
  table.now += ms;
  return table.send(null, 'tick').map(({ type }) => type);
}

describe('a turn', () => {
  test('that the room is seconds late for starts again, with its time bank whole', () => {
    const table = tableOf('ABC').deal();
    const { id } = table.view('A').you.turn;
    expect(stall(table, 65 * SECOND)).toEqual(['turnRestarted']);
    expect(table.view('A')).toMatchObject({
      you: { turn: { id } },
      hand: { turn: { deadline: table.now + MINUTE, restarted: true } },
    });
    expect(table.seat('A')).toMatchObject({ status: 'playing', sittingOut: false, timeBankMs: 30_000 });
  });

  test('starts again only once, and the next turn has its own chance', () => {
    const table = tableOf('ABC').deal();
    stall(table, 65 * SECOND);
    expect(stall(table, 65 * SECOND)).toContain('timedOut');
    expect([table.toAct(), stall(table, 65 * SECOND).at(-1)]).toEqual(['B', 'turnRestarted']);
  });

  test.each([
    [2999, 'timedOut'],
    [3000, 'turnRestarted'],
  ])('whose timer is %i ms late gives %s', (lateMs, type) => {
    expect(stall(tableOf('ABC').deal(), MINUTE + lateMs)[0]).toBe(type);
  });

  test('taken after an outage, ahead of the timer, stands and costs no time bank', () => {
    const table = tableOf('ABC').deal();
    table.now += 10 * MINUTE;
    expect(table.play('A call').seat('A')).toMatchObject({ bet: 10, timeBankMs: 30_000 });
  });

  test('on a called clock gets that clock again', () => {
    const table = tableOf('ABC', { calledClock: {} }).deal();
    table.wait(30 * SECOND);
    table.send('B', 'callClock');
    stall(table, 5 * MINUTE);
    expect(table.view().hand.turn).toMatchObject({ clockCalled: true, deadline: table.now + 70 * SECOND });
  });

  test('was timed out however late, by the first rules', () => {
    const table = Object.assign(tableOf('ABC'), { rules: 1 }).deal();
    expect(stall(table, 10 * MINUTE)[0]).toBe('timedOut');
  });
});

describe('an outage does not count', () => {
  test("towards a sit-and-go's levels, in a hand or between two", () => {
    const table = sitAndGoOf(3).deal();
    const left = () => table.view().tournament.nextLevelAt - table.now;
    const before = left();
    stall(table, 20 * MINUTE);
    expect(left()).toBe(before);
    table.foldAround();
    stall(table, 3 * SECOND + 20 * MINUTE);
    expect([left(), table.view().tournament.level, table.view().hand.number]).toEqual([
      before - 3 * SECOND,
      1,
      2,
    ]);
  });

  test('towards the limit on sitting out, while others play', () => {
    const table = tableOf('ABC');
    table.send('C', 'sitOut');
    table.deal();
    stall(table, 20 * MINUTE);
    table.foldAround();
    expect(table.seat('C').status).toBe('sittingOut');
  });

  test('towards that limit at an idle table, once', () => {
    const table = tableOf('A');
    table.send('A', 'sitOut');
    expect(stall(table, 20 * MINUTE)).toEqual(['sitOutRestarted']);
    expect(stall(table, 20 * MINUTE)).toContain('playerLeft');
  });

  test('towards a held seat, once', () => {
    const table = tableOf('AB', { seats: 2 });
    table.send('C', { type: 'joinWaitlist', name: 'C' });
    table.send('B', 'leave');
    expect(stall(table, MINUTE)).toEqual(['holdRestarted']);
    expect(table.view().heldSeats).toEqual([{ seat: 1, playerId: 'C', until: table.now + 30 * SECOND }]);
    expect(stall(table, MINUTE)).toEqual(['holdLapsed']);
  });
});
