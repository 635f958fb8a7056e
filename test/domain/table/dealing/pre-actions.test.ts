import { describe, expect, test } from 'vitest';
import { isNews } from '../../../../domain/table/view/events.ts';
import { DRAW, sitAndGoOf, tableOf } from '../../../support/scripted-table.ts';

/** B is to act, then C, then A. Each has 190. */
const onTheFlop = (settings) => tableOf('ABC', settings).deal().play('A call, B call, C check');

describe('a pre-action runs when the turn comes', () => {
  test.each([
    ['checkFold', undefined, 'B check', { type: 'check' }],
    ['checkFold', undefined, 'B raise 20', { type: 'fold' }],
    ['fold', undefined, 'B check', { type: 'fold' }],
    ['fold', undefined, 'B raise 20', { type: 'fold' }],
    ['check', undefined, 'B check', { type: 'check' }],
    ['callAny', undefined, 'B check', { type: 'check' }],
    ['callAny', undefined, 'B raise 150', { type: 'call', amount: 150 }],
    ['raise', 50, 'B check', { type: 'bet', amount: 50 }],
    ['raise', 50, 'B raise 25', { type: 'raise', amount: 50 }],
    ['raiseAny', undefined, 'B check', { type: 'bet', amount: 10 }],
    ['raiseAny', undefined, 'B raise 35', { type: 'raise', amount: 70 }],
    ['allIn', undefined, 'B check', { type: 'bet', amount: 190 }],
    ['allIn', undefined, 'B raise 150', { type: 'raise', amount: 190 }],
    ['allIn', undefined, 'B raise 190', { type: 'call', amount: 190 }],
  ])('%s %s after "%s" is %j', (choice, amount, move, action) => {
    const table = onTheFlop();
    table.preAct('C', choice, amount);
    expect(table.play(move).seat('C').lastAction).toEqual(action);
    expect(table.toAct()).toBe('A');
  });

  test('call, while the price is the one stated', () => {
    const table = onTheFlop().play('B raise 20');
    table.preAct('A', 'call', 20);
    expect(table.play('C call').stacks()).toEqual({ A: 170, B: 170, C: 170 });
  });

  test('one after another, with no clock started for their owners', () => {
    const table = onTheFlop();
    table.preAct('C', 'check');
    table.preAct('A', 'checkFold');
    const turns = table.events('turnStarted').length;
    expect(table.play('B check').view().hand.street).toBe('turn');
    expect(table.events('turnStarted')).toHaveLength(turns + 1);
  });
});

describe('the player is asked when it is no longer possible as stated', () => {
  test.each([
    ['check', undefined, 'B raise 20', 'no-limit'],
    ['raise', 50, 'B raise 26', 'no-limit'],
    ['raiseAny', undefined, 'B raise 190', 'no-limit'],
    ['raise', 100, 'B check', 'pot-limit'],
    ['allIn', undefined, 'B check', 'pot-limit'],
  ])('%s %s after "%s" at %s', (choice, amount, move, limit) => {
    const table = onTheFlop({ limit });
    table.preAct('C', choice, amount);
    expect(table.view('C').you.preAction).toEqual({ choice, amount });
    expect(table.play(move).toAct()).toBe('C');
    expect(table.view('C').you.preAction).toBeNull();
  });

  test('call 20 when the price becomes 80', () => {
    const table = onTheFlop().play('B raise 20');
    table.preAct('A', 'call', 20);
    expect(table.play('C raise 80').moves('A')).toContainEqual({ type: 'call', amount: 80 });
  });

  test('a raise when a short all-in has not reopened the betting', () => {
    const table = tableOf({ A: 200, B: 200, C: 35 }).deal().play('A call, B call, C check, B raise 20');
    table.preAct('B', 'raiseAny');
    expect(table.play('C raise 25, A call').moves('B')).toEqual([
      { type: 'fold' },
      { type: 'call', amount: 5 },
    ]);
  });
});

describe('a pre-action lapses', () => {
  test('after use', () => {
    const table = onTheFlop();
    table.preAct('C', 'callAny');
    expect(table.play('B raise 20, A raise 60, B call').toAct()).toBe('C');
  });

  test('at the end of the betting round', () => {
    const table = onTheFlop().play('B check');
    table.preAct('B', 'checkFold');
    expect(table.play('C check, A check').toAct()).toBe('B');
  });

  test('at the end of the hand', () => {
    const table = tableOf('AB').deal();
    table.preAct('B', 'checkFold');
    expect(table.play('A fold').deal({ B: 'AhAd' }).toAct()).toBe('B');
  });

  test('when it is cleared', () => {
    const table = onTheFlop();
    table.preAct('C', 'fold');
    table.preAct('C', null);
    expect(table.play('B check').toAct()).toBe('C');
  });

  test('when another replaces it', () => {
    const table = onTheFlop();
    table.preAct('C', 'fold');
    table.preAct('C', 'check');
    expect(table.play('B check').seat('C').lastAction).toEqual({ type: 'check' });
  });
});

describe('choosing one', () => {
  test('the offers follow the price', () => {
    const table = onTheFlop();
    const offers = (middle, min) => [
      { choice: 'checkFold' },
      { choice: 'fold' },
      middle,
      { choice: 'callAny' },
      { choice: 'raise', min, max: 190 },
      { choice: 'raiseAny' },
      { choice: 'allIn' },
    ];
    expect(table.view('A').you.preActions).toEqual(offers({ choice: 'check' }, 10));
    expect(table.play('B raise 20').view('A').you.preActions).toEqual(
      offers({ choice: 'call', amount: 20 }, 40),
    );
  });

  test('none is offered to the player to act, to one who has folded, or in a draw', () => {
    const table = tableOf('ABC', DRAW).deal().play('A fold');
    expect([table.view('A').you.preActions, table.view('B').you.preActions]).toEqual([[], []]);
    expect(table.play('B call, C check').view('C').you.preActions).toEqual([]);
  });

  test.each([
    ['check', undefined],
    ['call', 19],
    ['raise', 39],
    ['raise', 191],
  ])('%s %s against a bet of 20 is refused', (choice, amount) => {
    expect(onTheFlop().play('B raise 20').preAct('A', choice, amount).refused).toBe('illegal-move');
  });

  test('a fixed-limit raise is refused unless it is of the size on offer', () => {
    const table = tableOf('ABC', { limit: 'fixed-limit' }).deal();
    const refusals = [21, 30].map((amount) => table.preAct('B', 'raise', amount).refused);
    expect(refusals).toEqual(['illegal-move', 'illegal-move']);
    table.preAct('B', 'raise', 20);
    expect(table.play('A call').seat('B').lastAction).toEqual({ type: 'raise', amount: 20 });
  });

  test('no raise is offered in a capped round, and one chosen earlier lapses at the cap', () => {
    const table = onTheFlop({ limit: 'fixed-limit', maxRaises: 1 }).play('B raise 10');
    table.preAct('B', 'raiseAny');
    const { you } = table.play('C raise 20').view('B');
    expect(you.preAction).toBeNull();
    expect(you.preActions.map(({ choice }) => choice)).toEqual(['checkFold', 'fold', 'call', 'callAny']);
  });

  test('a player who is leaving, and will be folded, is refused one', () => {
    const table = onTheFlop();
    table.send('A', 'leave');
    expect(table.preAct('A', 'callAny')).toEqual({
      refused: 'not-available',
      message: 'You are leaving this table.',
      reason: 'leaving',
    });
  });

  test('a player who is absent from a sit-and-go must sit in before choosing one', () => {
    const table = sitAndGoOf(3);
    table.send('C', 'sitOut');
    expect(table.deal().preAct('C', 'callAny')).toEqual({
      refused: 'not-available',
      message: 'You are sitting out: sit in to play this hand.',
      reason: 'sitting-out',
    });
    table.send('C', 'sitIn');
    table.preAct('C', 'callAny');
    expect(table.play('A raise 60, B call').seat('C')).toMatchObject({ status: 'playing', stack: 1440 });
  });

  test('one meant for an earlier round is refused', () => {
    const table = tableOf('AB').deal();
    const { round } = table.view().hand;
    table.play('A call, B check');
    expect(table.attempt('A', { type: 'preAct', round, choice: 'allIn' }).refused).toBe('stale-turn');
  });

  test('only its owner sees it', () => {
    const table = onTheFlop();
    const others = () => ['A', 'B', 'spectator'].map((viewer) => table.view(viewer));
    const before = others();
    const events = table.preAct('C', 'raise', 50);
    expect(table.view('C').you.preAction).toEqual({ choice: 'raise', amount: 50 });
    expect(others()).toEqual(before);
    expect([isNews(events), table.eventsSeen('A', table.commits.at(-1))]).toEqual([false, []]);
  });
});
