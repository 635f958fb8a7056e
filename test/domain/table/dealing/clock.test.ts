import { describe, expect, test } from 'vitest';
import { dueAt } from '../../../../domain/table/deadlines.ts';
import { tableKind } from '../../../../domain/table/kind.ts';
import { DRAW, MINUTE, SECOND, STUD, tableOf } from '../../../support/scripted-table.ts';

const headsUp = (settings) => tableOf('AB', { room: { handPauseMs: 0 }, ...settings }).deal();

describe('the turn clock', () => {
  test.each([
    [{}, 30, 60],
    [{ turnSeconds: 10 }, 10, 40],
    [{ turnSeconds: 9 }, 9, 9],
    [{ turnSeconds: 9, timeBankSeconds: 5 }, 9, 14],
    [{ timeBankSeconds: 0 }, 30, 30],
  ])('with %j a turn lasts %i seconds, and %i with the time bank', (settings, turn, total) => {
    const table = headsUp(settings);
    expect(table.view().hand.turn).toMatchObject({ bankFrom: turn * SECOND, deadline: total * SECOND });
    table.wait(total * SECOND - 1);
    expect(table.events('timedOut')).toEqual([]);
    table.wait(1);
    expect(table.events('timedOut')).toHaveLength(1);
  });

  test('only the time beyond the turn is taken from the bank', () => {
    const table = headsUp();
    table.wait(42 * SECOND);
    table.play('A call').wait(30 * SECOND);
    table.play('B check, B check');
    expect(table.each('timeBankMs')).toEqual({ A: 18 * SECOND, B: 30 * SECOND });
    expect(table.view().hand.turn.deadline).toBe(table.now + 48 * SECOND);
  });

  test("a pre-action sent on one's own turn uses the bank as an action does", () => {
    const table = headsUp();
    table.wait(55 * SECOND);
    table.preAct('A', 'callAny');
    expect([table.toAct(), table.seat('A').timeBankMs]).toEqual(['B', 5 * SECOND]);
  });

  test('the time bank regains one second a hand, up to its size', () => {
    const table = headsUp();
    table.wait(32 * SECOND);
    table.play('A fold');
    expect(table.walks(3, () => table.seat('A').timeBankMs)).toEqual([29_000, 30_000, 30_000]);
  });

  test('when time is up the player checks if that is free', () => {
    const table = tableOf('ABC').deal().play('A call, B call');
    table.wait(MINUTE);
    expect(table.view().hand).toMatchObject({ street: 'flop', pots: [{ amount: 30, seats: [0, 1, 2] }] });
  });

  test('when time is up against a bet the player folds, and the bank is spent', () => {
    const table = tableOf('ABC').deal();
    table.wait(MINUTE);
    expect(table.seat('A')).toMatchObject({ status: 'folded', timeBankMs: 0 });
  });

  test('a player who timed out is still asked in that hand, and sits out from the next until sitting in', () => {
    const table = tableOf('ABC').deal().play('A call, B call');
    table.wait(MINUTE);
    expect(table.play('B check').toAct()).toBe('C');
    expect(table.checkDown().walks(2, () => table.seat('C').status)).toEqual(['sittingOut', 'sittingOut']);
    table.send('C', 'sitIn');
    expect(table.walks(2, () => table.seat('C').status).at(-1)).toBe('playing');
  });

  test('in a draw, time running out keeps all cards and has no penalty', () => {
    const table = headsUp(DRAW).play('A call, B check');
    const held = table.view('B').seats[1].cards;
    table.wait(MINUTE);
    table.play('A draw');
    expect(table.view('B').seats[1]).toMatchObject({
      cards: held,
      sittingOut: false,
      timeBankMs: 30 * SECOND,
    });
    expect(table.toAct()).toBe('B');
  });

  test('when time is up a bring-in is posted', () => {
    const table = tableOf('AB', STUD).deal({ A: 'AhAd2c', B: 'KhKdKs' });
    table.wait(MINUTE);
    expect(table.seat('A')).toMatchObject({ bet: 2, status: 'playing', sittingOut: true });
  });
});

describe('timers and repeats', () => {
  test('a timer for a turn that is over does nothing, however often it comes', () => {
    const table = headsUp({ timeBankSeconds: 0 });
    table.wait(29 * SECOND);
    table.play('A call, B check').wait(4 * SECOND);
    table.play('B raise 20').wait(2 * SECOND);
    expect([table.send(null, 'tick'), table.send(null, 'tick')]).toEqual([[], []]);
    expect(dueAt(table.state)).toBe(63 * SECOND);
  });

  test('of an action and its own timer, only the first to arrive takes effect', () => {
    const [actionFirst, timerFirst] = [headsUp(), headsUp()];
    const call = { type: 'act', turn: actionFirst.view('A').you.turn.id, move: { type: 'call' } };
    actionFirst.now = timerFirst.now = MINUTE;
    actionFirst.send('A', call);
    expect(actionFirst.send(null, 'tick')).toEqual([]);
    timerFirst.send(null, 'tick');
    expect(timerFirst.attempt('A', call).refused).toBe('stale-turn');
    expect([actionFirst.stacks(), timerFirst.stacks()]).toEqual([
      { A: 190, B: 190 },
      { A: 195, B: 205 },
    ]);
  });

  test('a late timer gives the next player a whole turn', () => {
    const table = tableOf('ABC').deal();
    table.now += MINUTE + 2000;
    table.send(null, 'tick');
    expect(table.view().hand.turn).toMatchObject({ seat: 1, deadline: table.now + MINUTE });
  });

  test('a repeated click moves no chips in a later hand', () => {
    const table = headsUp();
    const raise = { type: 'act', turn: table.view('A').you.turn.id, move: { type: 'raise', to: 60 } };
    table.send('A', raise);
    table.play('B fold').deal().play('B call');
    expect(table.attempt('A', raise).refused).toBe('stale-turn');
  });

  test('acting out of turn is refused', () => {
    expect(headsUp().tryMove('B', { type: 'fold' })).toEqual({
      refused: 'not-your-turn',
      message: "It is seat 0's turn, not yours.",
    });
  });

  test.each([30, 15, -10, 20.5, Number.NaN])('with 25 chips at 5/10, a raise to %d is refused', (to) => {
    const table = tableOf({ A: 25, B: 200, C: 200 }).deal();
    expect(table.tryMove('A', { type: 'raise', to }).refused).toBe('illegal-move');
  });

  test('a table read back from its checkpoint and log resumes with the same cards, chips and clock', () => {
    const table = headsUp().play('A call, B check, B raise 40');
    const seenByA = table.view('A');
    const from = table.commits.findLastIndex(({ events }) => tableKind.checkpoints.isDue(events));
    const stored = JSON.parse(JSON.stringify(table.commits.slice(from)));
    table.state = stored
      .slice(1)
      .flatMap(({ events }) => events.map((event) => tableKind.eventSchema.parse(event)))
      .reduce(
        tableKind.evolve,
        tableKind.checkpoints.read({ version: tableKind.checkpoints.version, state: stored[0].after }),
      );
    expect(table.view('A')).toEqual(seenByA);
    expect([table.stacks(), table.toAct()]).toEqual([{ A: 190, B: 150 }, 'A']);
    table.wait(MINUTE);
    expect(table.stacks()).toEqual({ A: 190, B: 210 });
  });
});
