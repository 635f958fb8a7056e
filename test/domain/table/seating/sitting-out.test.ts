import { expect, test } from 'vitest';
import { MINUTE, tableOf } from '../../../support/scripted-table.ts';

test('a player who sits out gets no cards until sitting in', () => {
  const table = tableOf('ABCD').deal().foldAround();
  table.send('A', 'sitOut');
  expect(table.deal().seat('A')).toMatchObject({ status: 'sittingOut', cards: [] });
  table.send('A', 'sitIn');
  expect(table.seat('A')).toMatchObject({ status: 'waiting', cards: [] });
  expect(table.foldAround().deal().seat('A')).toMatchObject({ status: 'playing', cards: [null, null] });
});

test('a player who sits out during a hand still plays that hand', () => {
  const table = tableOf('ABC').deal();
  table.send('B', 'sitOut');
  expect(table.play('A call').toAct()).toBe('B');
  expect(table.seat('B')).toMatchObject({ status: 'playing', sittingOut: true });
});

test('the next hand is called off when only one player is left for it', () => {
  const table = tableOf('AB');
  table.send('B', 'sitOut');
  table.wait(MINUTE);
  expect(table.events('handStarted')).toEqual([]);
});

test.each([
  [10, {}],
  [2, { sitOutHands: 2 }],
])(
  'after %i hands in a row sat out, the player leaves and the stack returns to the wallet',
  (hands, settings) => {
    const table = tableOf('ABC', settings);
    table.send('C', 'sitOut');
    table.walks(hands - 1);
    expect(table.deal().seat('C').status).toBe('sittingOut');
    table.foldAround();
    expect(table.seat('C')).toBeUndefined();
    expect(table.wallet('C')).toMatchObject({ balance: 1600, inPlay: 0 });
  },
);

test.each([
  [15, {}],
  [2, { sitOutMinutes: 2 }],
])('after %i minutes sat out, the player leaves and the stack returns to the wallet', (minutes, settings) => {
  const table = tableOf('AB', settings).deal().play('A fold');
  table.send('B', 'sitOut');
  table.wait(minutes * MINUTE - 1);
  expect(table.seat('B').status).toBe('sittingOut');
  table.wait(1);
  expect(table.seat('B')).toBeUndefined();
  expect(table.wallet('B')).toMatchObject({ balance: 1605, inPlay: 0 });
});

test('playing a hand starts the count of hands again', () => {
  const table = tableOf('ABC', { sitOutHands: 2 });
  table.send('C', 'sitOut');
  table.walks(1);
  table.send('C', 'sitIn');
  expect(table.walks(1, () => table.dealtIn())).toEqual(['BCA']);
  table.send('C', 'sitOut');
  table.walks(1);
  expect(table.seat('C').status).toBe('sittingOut');
});

test('sitting out twice does not put off the limit', () => {
  const table = tableOf('A');
  table.send('A', 'sitOut');
  table.wait(14 * MINUTE);
  table.send('A', 'sitOut');
  table.wait(MINUTE);
  expect(table.seat('A')).toBeUndefined();
});
