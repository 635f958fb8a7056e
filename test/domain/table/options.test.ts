import { describe, expect, test } from 'vitest';
import { DRY_BOARD } from '../../support/rigged-deck.ts';
import { HOUR, MINUTE, tableOf } from '../../support/scripted-table.ts';

describe('antes in a blind game', () => {
  const stakes = { bigBlind: 10, ante: 2 };

  test('everyone pays one, and it is no part of the bet', () => {
    const table = tableOf('ABC', { stakes }).deal();
    expect(table.stacks()).toEqual({ A: 198, B: 193, C: 188 });
    expect(table.view().hand.pots).toEqual([{ amount: 6, seats: [0, 1, 2] }]);
    expect(table.moves('A')).toContainEqual({ type: 'call', amount: 10 });
  });

  test('the ante comes before the blind, and a short blind does not lower the price', () => {
    const table = tableOf({ A: 200, B: 200, C: 5 }, { stakes }).deal();
    expect(table.seat('C')).toMatchObject({ bet: 3, status: 'allIn' });
    expect(table.moves('A')).toContainEqual({ type: 'call', amount: 10 });
  });
});

describe('the straddle', () => {
  test('is twice the big blind, acts last, and has the option', () => {
    const table = tableOf('ABCD', { straddle: 'mandatory' }).deal();
    expect(table.each('bet')).toEqual({ A: 0, B: 5, C: 10, D: 20 });
    expect(table.play('A call, B call, C call').moves('D')).toEqual([
      { type: 'fold' },
      { type: 'check' },
      { type: 'raise', min: 40, max: 200 },
    ]);
  });

  test('when optional, is posted only by a player who chose it, in the seat after the big blind', () => {
    const table = tableOf('ABCD', { straddle: 'optional' });
    table.send('A', { type: 'straddle', on: true });
    table.send('B', { type: 'straddle', on: true });
    table.send('B', { type: 'straddle', on: false });
    expect(table.walks(3)).toEqual([
      'button A, small B, big C',
      'button B, small C, big D, straddle A',
      'button C, small D, big A',
    ]);
  });

  test.each([
    ['heads-up', 'AB', 'button A, small A, big B'],
    ['by a player who cannot cover it', { A: 200, B: 200, C: 200, D: 19 }, 'button A, small B, big C'],
  ])('is not posted %s', (_, players, blinds) => {
    expect(tableOf(players, { straddle: 'mandatory' }).deal().blinds()).toBe(blinds);
  });

  test('stands in for the sit-in fee', () => {
    const table = tableOf('ABCD', { straddle: 'mandatory' }).deal().foldAround();
    table.sit('E');
    expect(table.deal().blinds()).toBe('button B, small C, big D, straddle E');
  });

  test('cannot be chosen at a table without it', () => {
    expect(tableOf('A').attempt('A', { type: 'straddle', on: true }).message).toBe(
      'The straddle is off at this table.',
    );
  });
});

describe('antes with one blind on the button', () => {
  const SHORT_DECK = { variant: 'short-deck', buttonBlind: true, stakes: { bigBlind: 10, ante: 10 } };

  test('the player after the button opens, and the button has the option', () => {
    const table = tableOf('ABC', SHORT_DECK).deal();
    expect(table.stacks()).toEqual({ A: 180, B: 190, C: 190 });
    expect(table.play('B call, C call').moves('A')).toContainEqual({ type: 'check' });
  });

  test('the blind moves with the button, and a newcomer pays no fee', () => {
    const table = tableOf('ABC', SHORT_DECK).deal().foldAround();
    table.sit('D');
    expect(table.walks(3, () => [table.dealtIn(), table.blinds()])).toEqual([
      ['CDAB', 'button B, big B'],
      ['DABC', 'button C, big C'],
      ['ABCD', 'button D, big D'],
    ]);
  });
});

describe('no returning short', () => {
  function afterLeavingWith450(noShortReturn = true) {
    const table = tableOf({ A: 200, B: 200, C: 100 }, { buyIn: { min: 100, max: 200 }, noShortReturn });
    table.deal({ A: 'AhAd', B: 'KhKd', C: 'QhQd', board: DRY_BOARD });
    table.play('A raise 50, B call, C call, B raise 150, C fold, A call').send('A', 'leave');
    return table;
  }

  test('a player who returns within the hour must bring what they left with, even above the maximum', () => {
    const table = afterLeavingWith450();
    table.sit('A', 450);
    table.send('A', 'leave');
    table.wait(10 * MINUTE);
    const refusal = {
      refused: 'buy-in-out-of-range',
      message: 'You left with 450 chips less than an hour ago, so your buy-in is 450 chips.',
      reason: 'short-return',
      details: { min: 450, max: 450 },
    };
    expect([100, 449, 451].map((buyIn) => table.trySit('A', buyIn))).toEqual([refusal, refusal, refusal]);
  });

  test('after an hour the usual buy-in applies', () => {
    const table = afterLeavingWith450();
    table.wait(HOUR - 1);
    expect(table.trySit('A', 100).refused).toBe('buy-in-out-of-range');
    table.wait(1);
    table.sit('A', 100);
    expect(table.seat('A').stack).toBe(100);
  });

  test('it is off unless chosen', () => {
    const table = afterLeavingWith450(false);
    table.sit('A', 100);
    expect(table.seat('A').stack).toBe(100);
  });
});
