import { describe, expect, test } from 'vitest';
import { DRY_BOARD, ROYAL_BOARD } from '../../../support/rigged-deck.ts';
import { DRAW, STUD, sitAndGoOf, tableOf } from '../../../support/scripted-table.ts';

const CARDS = { A: 'AhAd', B: 'KhKd', C: 'QhQd', board: DRY_BOARD };

describe('pots', () => {
  test('an all-in player wins from each opponent only what they put in, and the rest forms a side pot', () => {
    const table = tableOf({ A: 100, B: 500, C: 500 }).deal(CARDS);
    table.play('A raise 100, B call, C call, B check, C check, B raise 150, C call');
    expect(table.view().hand.pots).toEqual([
      { amount: 300, seats: [0, 1, 2] },
      { amount: 300, seats: [1, 2] },
    ]);
    expect(table.checkDown().stacks()).toEqual({ A: 300, B: 550, C: 250 });
  });

  test("folded players' chips make no pot of their own", () => {
    const table = tableOf('ABC').deal().play('A raise 30, B fold, C call');
    expect(table.view().hand.pots).toEqual([{ amount: 65, seats: [0, 2] }]);
  });

  test('the last player in a side pot takes it without being asked', () => {
    const table = tableOf({ A: 40, B: 300, C: 300 })
      .deal(CARDS)
      .play('A raise 40, B raise 100, C call, B fold');
    expect(table.stacks()).toEqual({ A: 120, B: 200, C: 320 });
  });

  test('an uncalled bet goes back, and the last player left wins without showing', () => {
    const table = tableOf('AB').deal().play('A raise 200, B fold');
    expect(table.view().lastHand).toMatchObject({ awards: [{ seat: 0, amount: 20 }], shown: [] });
    expect(table.stacks()).toEqual({ A: 210, B: 190 });
  });

  test('a tie splits the pot, and the odd chip goes to the first winner left of the button', () => {
    const table = tableOf({ A: 100, B: 100, C: 100, D: 100 }, { stakes: { bigBlind: 2 } });
    table.deal({ board: ROYAL_BOARD }).play('D call, A call, B fold').checkDown();
    expect(table.stacks()).toEqual({ A: 100, B: 99, C: 101, D: 100 });
  });

  test('two odd chips go to two winners', () => {
    const table = tableOf('ABCD').deal({ board: ROYAL_BOARD }).play('D call, A call, B fold').checkDown();
    expect(table.stacks()).toEqual({ A: 201, B: 195, C: 202, D: 202 });
  });

  test('in hi-lo the high half takes the odd chip', () => {
    const table = tableOf('ABC', { variant: 'omaha-hi-lo' });
    table.deal({ A: 'KhKdQhQd', C: 'Ah4dTcTd', board: DRY_BOARD }).play('A call, B fold').checkDown();
    expect(table.view().lastHand.awards).toEqual([
      { seat: 0, amount: 13, pot: 0, half: 'high' },
      { seat: 2, amount: 12, pot: 0, half: 'low' },
    ]);
  });

  test('in stud the odd chip goes to the winner in the lowest seat', () => {
    const table = tableOf('ABC', STUD);
    const thirdStreet = 'Kc Kd 9c  Ah Kh Qh  As Ks Qs';
    const laterStreets = '2c Jh Js  3c Th Ts  4c 2d 2h  5c 3d 3h';
    const deck = `${thirdStreet} ${laterStreets}`.split(/ +/).map((card, position) => ({ card, position }));
    table.riggedDecks.set(1, deck);
    table.deal().play('A bringIn, B raise 5, C call, A fold').checkDown();
    expect(table.stacks()).toEqual({ A: 197, B: 202, C: 201 });
  });
});

describe('rake', () => {
  const raked = (players, settings = {}) =>
    tableOf(players, { ...settings, room: { rakePercent: undefined, ...settings.room } });
  const rakeOf = (table) => table.view().lastHand.rake;

  function rakeOfBigPot(players, settings) {
    const table = raked(Object.fromEntries([...players].map((name) => [name, 1000])), settings).deal();
    for (const move of ['raise 900', 'call']) table.play(`${table.toAct()} ${move}`);
    while (table.view().hand.street === 'preflop') table.play(`${table.toAct()} fold`);
    return rakeOf(table.checkDown());
  }

  test('is 5% of the pot, rounded down', () => {
    const table = raked('AB').deal({ A: 'AhAd', B: 'KhKd', board: DRY_BOARD }).play('A raise 39').checkDown();
    expect(rakeOf(table)).toBe(3);
    expect(table.stacks()).toEqual({ A: 236, B: 161 });
  });

  test('the operator sets the percentage', () => {
    expect(
      rakeOf(
        raked('AB', { room: { rakePercent: 2.5 } })
          .deal()
          .play('A raise 100')
          .checkDown(),
      ),
    ).toBe(5);
  });

  test.each([
    ['AB', 10, 5],
    ['ABC', 20, 40],
    ['ABCD', 20, 40],
    ['ABCDE', 30, 60],
  ])(
    'is capped by the number dealt in: %s pay %i, or %i where the operator says so',
    (players, usual, set) => {
      const rakeCaps = { two: 0.5, threeOrFour: 4, more: 6 };
      expect([rakeOfBigPot(players), rakeOfBigPot(players, { room: { rakeCaps } })]).toEqual([usual, set]);
    },
  );

  test('a player who sits out does not raise the cap', () => {
    const table = raked('ABC');
    table.send('C', 'sitOut');
    expect(rakeOf(table.deal().play('A raise 200, B call'))).toBe(10);
  });

  test('in stud the cap counts small bets', () => {
    const table = raked('AB', { ...STUD, limit: 'no-limit' }).deal({ A: 'AhAd2c', B: 'KhKdKs' });
    expect(rakeOf(table.play('A bringIn, B raise 199, A call'))).toBe(5);
  });

  test('is taken from the pots in proportion', () => {
    const table = raked({ A: 100, B: 450, C: 450 }).deal(CARDS).play('A raise 100, B raise 450, C call');
    expect(table.events('potAwarded').map(({ rake }) => rake)).toEqual([6, 14]);
    expect(table.stacks()).toEqual({ A: 294, B: 686, C: 0 });
  });

  test.each([
    ['the flop', {}, 'A raise 50, B raise 150, A fold'],
    [
      'fourth street',
      { ...STUD, limit: 'no-limit' },
      'A bringIn, B raise 5, A raise 50, B raise 150, A fold',
    ],
    ['the draw', DRAW, 'A raise 50, B raise 150, A fold'],
  ])('no flop, no drop: a hand that ends before %s is free', (_, settings, moves) => {
    expect(rakeOf(raked('AB', settings).deal({ A: 'AhAd2c', B: 'KhKdKs' }).play(moves))).toBe(0);
  });

  test('an uncalled bet is never raked', () => {
    const table = raked('AB').deal().play('A call, B check, B raise 190, A fold');
    expect([rakeOf(table), table.stacks()]).toEqual([1, { A: 190, B: 209 }]);
  });

  test('sit-and-go pots are never raked', () => {
    expect(
      rakeOf(
        sitAndGoOf(2, { room: { rakePercent: 5 } })
          .deal()
          .play('A raise 500')
          .checkDown(),
      ),
    ).toBe(0);
  });

  test('a change by the operator applies from the next hand', () => {
    const table = raked('AB').deal();
    table.send(null, { type: 'tick', house: { ...table.state.house, rakePercent: 10 } });
    expect([rakeOf(table.checkDown()), rakeOf(table.deal().checkDown())]).toEqual([1, 2]);
  });
});
