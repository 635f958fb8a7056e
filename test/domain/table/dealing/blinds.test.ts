import { describe, expect, test } from 'vitest';
import { rankOf } from '../../../../domain/cards/card.ts';
import { DRY_BOARD } from '../../../support/rigged-deck.ts';
import { emptyTable, STUD, tableOf } from '../../../support/scripted-table.ts';

describe('blinds', () => {
  test('blinds are posted automatically, and the small is half the big', () => {
    const table = tableOf('ABCD').deal();
    expect(table.each('bet')).toEqual({ A: 0, B: 5, C: 10, D: 0 });
    expect(table.stacks()).toEqual({ A: 200, B: 195, C: 190, D: 200 });
  });

  test.each([
    [{ bigBlind: 5 }, { A: 0, B: 2, C: 5 }],
    [
      { smallBlind: 4, bigBlind: 5 },
      { A: 0, B: 4, C: 5 },
    ],
  ])('the small blind is rounded down unless set: %j', (stakes, bets) => {
    expect(tableOf('ABC', { stakes }).deal().each('bet')).toEqual(bets);
  });

  test('dealing starts left of the button', () => {
    const table = tableOf('ABCD').deal();
    const dealt = table.eventsSeen('A', table.commits.at(-1)).filter(({ type }) => type === 'cardsDealt');
    expect(dealt.map(({ seat }) => seat)).toEqual([1, 2, 3, 0]);
  });

  test('the player after the big blind opens the first round', () => {
    expect(tableOf('ABCDE').deal().toAct()).toBe('D');
  });

  test('the first live player after the button opens the later rounds', () => {
    expect(tableOf('ABCD').deal().play('D call, A call, B fold, C check').toAct()).toBe('C');
  });

  test('heads-up, the button posts the small blind, and acts first only before the flop', () => {
    const table = tableOf('AB').deal();
    expect(table.each('bet')).toEqual({ A: 5, B: 10 });
    const openers = ['A call, B check', 'B check, A check', 'B check, A check', 'B check'].map((round) => {
      const opener = table.toAct();
      table.play(round);
      return opener;
    });
    expect(openers).toEqual(['A', 'B', 'B', 'B']);
  });

  test('the big blind has the option to check or raise', () => {
    expect(tableOf('ABC').deal().play('A fold, B call').moves('C')).toEqual([
      { type: 'fold' },
      { type: 'check' },
      { type: 'raise', min: 20, max: 200 },
    ]);
  });

  test('the small blind decides when the big blind is all-in', () => {
    const deal = () =>
      tableOf({ A: 500, B: 20 }, { stakes: { bigBlind: 20 } }).deal({
        A: 'AhAd',
        B: 'KhKd',
        board: DRY_BOARD,
      });
    expect(deal().moves('A')).toEqual([{ type: 'fold' }, { type: 'call', amount: 10 }]);
    expect(deal().play('A fold').stacks()).toEqual({ A: 490, B: 30 });
    expect(deal().play('A call').view().lastHand.awards).toEqual([{ seat: 0, amount: 40, pot: 0 }]);
  });

  test.each([
    [{ A: 30, B: 80 }, 50, 60, { A: 60, B: 50 }],
    [{ A: 1000, B: 40 }, 10, 80, { A: 1040, B: 0 }],
  ])('no clock starts when the blinds leave no decision: %j', (stacks, returned, pot, after) => {
    const table = tableOf(stacks, { stakes: { bigBlind: 100 } }).deal({
      A: 'AhAd',
      B: 'KhKd',
      board: DRY_BOARD,
    });
    expect(table.events('turnStarted')).toEqual([]);
    expect(table.events('betReturned').map(({ amount }) => amount)).toEqual([returned]);
    expect(table.view().lastHand.awards).toEqual([{ seat: 0, amount: pot, pot: 0 }]);
    expect(table.stacks()).toEqual(after);
  });

  test('on a walk half the big blind goes back, and the pot is 10', () => {
    const table = tableOf('ABC').deal().play('A fold, B fold');
    expect(table.view().lastHand.awards).toEqual([{ seat: 2, amount: 10, pot: 0 }]);
    expect(table.stacks()).toEqual({ A: 200, B: 195, C: 205 });
  });
});

describe('the first button', () => {
  const firstHands = Array.from({ length: 40 }, (_, seed) => {
    const table = tableOf('ACE', { seed: `button ${seed}` });
    table.fireTimer();
    return { draws: table.events('buttonDrawn')[0].highCards, button: table.view().hand.button };
  });
  const highest = (draws) => {
    const top = Math.max(...draws.map(({ card }) => rankOf(card)));
    return draws.filter(({ card }) => rankOf(card) === top).map(({ seat }) => seat);
  };

  test('is drawn by high card', () => {
    const clear = firstHands.filter(({ draws }) => highest(draws.slice(0, 3)).length === 1);
    expect(clear.map(({ button }) => [button])).toEqual(clear.map(({ draws }) => highest(draws.slice(0, 3))));
    expect(new Set(clear.map(({ button }) => button))).toEqual(new Set([0, 2, 4]));
  });

  test('is drawn again by those who tie for it', () => {
    const { draws, button } = firstHands.find(
      (hand) => hand.draws.length === 5 && highest(hand.draws.slice(0, 3)).length === 2,
    );
    expect(draws.slice(3).map(({ seat }) => seat)).toEqual(highest(draws.slice(0, 3)));
    expect([button]).toEqual(highest(draws.slice(3)));
  });

  test('waits for a second player', () => {
    const table = emptyTable();
    table.sit('A');
    expect(table.view().nextHandAt).toBeNull();
    table.sit('B');
    expect(table.view().nextHandAt).toBe(3000);
  });
});

describe('positions', () => {
  test.each([
    ['ABCDEFGHIJ', 'early early early middle middle middle middle late late late'],
    ['ABCDEFGHI', 'early early early middle middle middle late late late'],
    ['ABCDEFG', 'early early early middle late late late'],
    ['ABCDEF', 'early early early late late late'],
    ['ABCD', 'early early early late'],
    ['ABC', 'early early late'],
    ['AB', 'early late'],
  ])('the middle shrinks first and the button is always late: %s', (players, fromButtonsLeft) => {
    const { A: button, ...others } = tableOf(players).deal().each('position');
    expect([...Object.values(others), button].join(' ')).toBe(fromButtonsLeft);
  });

  test('stud has neither positions nor a button', () => {
    const table = tableOf('AB', STUD).deal();
    expect(table.each('position')).toEqual({ A: null, B: null });
    expect(table.view().hand.button).toBeNull();
  });
});
