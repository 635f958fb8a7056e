import { describe, expect, test } from 'vitest';
import { DRY_BOARD } from '../../../support/rigged-deck.ts';
import { STUD, sitAndGoOf, tableOf } from '../../../support/scripted-table.ts';

describe('the button', () => {
  test('moves clockwise, past empty seats', () => {
    expect(tableOf('ACFJ').walks(5)).toEqual([
      'button A, small C, big F',
      'button C, small F, big J',
      'button F, small J, big A',
      'button J, small A, big C',
      'button A, small C, big F',
    ]);
  });

  test.each([
    ['A', 'B', 'button C, small C, big B'],
    ['B', 'C', 'button C, small C, big A'],
    ['C', 'A', 'button B, small B, big A'],
  ])('nobody pays the big blind twice running when %s busts and three become two', (loser, winner, next) => {
    const [other] = [...'ABC'].filter((name) => name !== loser && name !== winner);
    const table = tableOf({ A: 200, B: 200, C: 200, [loser]: 10 });
    table.deal({ [winner]: 'AhAd', [other]: 'KhKd', [loser]: 'QhQd', board: DRY_BOARD }).checkDown();
    expect(table.deal().blinds()).toBe(next);
  });

  test('the small blind and then the button are dead after the big blind busts', () => {
    const table = sitAndGoOf(5).deal({ D: 'AhAd', C: 'KhKd', board: DRY_BOARD });
    table.play('D raise 1500, E fold, A fold, B fold, C call');
    expect(table.walks(3)).toEqual([
      'button B, big D',
      'button (C), small D, big E',
      'button D, small E, big A',
    ]);
  });

  test('the button is dead after the small blind leaves', () => {
    const table = tableOf('ABCD').deal().foldAround();
    table.send('B', 'leave');
    expect(table.walks(2)).toEqual(['button (B), small C, big D', 'button C, small D, big A']);
  });

  test('the big blind advances one player when the next in line leaves', () => {
    const table = tableOf('ABCDE').deal().foldAround();
    table.send('D', 'leave');
    expect(table.walks(2)).toEqual(['button B, small C, big E', 'button C, small E, big A']);
  });

  test('the blinds keep moving while one of three sits out', () => {
    const table = tableOf('ABC').deal().foldAround();
    table.send('A', 'sitOut');
    const [bigB, bigC] = ['button C, small C, big B', 'button B, small B, big C'];
    expect(table.walks(4)).toEqual([bigB, bigC, bigB, bigC]);
  });
});

describe('the sit-in fee', () => {
  test('a newcomer posts a live big blind', () => {
    const table = tableOf('ABCD').deal().foldAround();
    table.sit('F');
    expect(table.view('F').you.owesBigBlind).toBe(true);
    expect(table.deal().blinds()).toBe('button B, small C, big D, entry F');
    expect(table.each('bet')).toEqual({ A: 0, B: 0, C: 5, D: 10, F: 10 });
    expect(table.moves('F')).toEqual([
      { type: 'fold' },
      { type: 'check' },
      { type: 'raise', min: 20, max: 200 },
    ]);
  });

  test('it is paid once', () => {
    const table = tableOf('BCDE').deal().foldAround();
    table.sit('A');
    table.sit('G');
    expect(table.walks(2)).toEqual([
      'button C, small D, big E, entry A, entry G',
      'button D, small E, big G',
    ]);
  });

  test('a newcomer may wait for the big blind instead', () => {
    const table = tableOf('ABCD').deal().foldAround();
    table.sit('F', 200, { waitForBigBlind: true });
    expect(table.walks(2, () => [table.dealtIn(), table.blinds()])).toEqual([
      ['CDAB', 'button B, small C, big D'],
      ['DFABC', 'button C, small D, big F'],
    ]);
  });

  test('in the big blind nothing extra is due', () => {
    const table = tableOf('ABC').deal().foldAround();
    table.sit('D');
    expect(table.deal().blinds()).toBe('button B, small C, big D');
    expect(table.seat('D').stack).toBe(190);
  });

  test('nobody pays it in the first hand', () => {
    const table = tableOf('ABC');
    table.sit('D', 200, { waitForBigBlind: true });
    expect([table.deal().dealtIn(), table.blinds()]).toEqual(['BCDA', 'button A, small B, big C']);
  });

  test('nobody enters on the button', () => {
    const table = tableOf('ABCDE').deal().foldAround();
    table.send('B', 'leave');
    table.sit('F', 200, { seat: 1 });
    expect(table.walks(2)).toEqual(['button (B), small C, big D', 'button C, small D, big E, entry F']);
  });

  test('nobody enters on the small blind', () => {
    const table = tableOf('ABCDE').deal().foldAround();
    table.send('C', 'leave');
    table.sit('F', 200, { seat: 2 });
    expect(table.walks(3)).toEqual([
      'button B, big D',
      'button (C), small D, big E',
      'button D, small E, big A, entry F',
    ]);
  });

  test('nobody enters between the button and the small blind', () => {
    const table = tableOf('ABDE').deal().foldAround();
    table.sit('C');
    expect(table.walks(2, () => table.dealtIn())).toEqual(['DEAB', 'EABCD']);
  });

  test('nobody enters on the button when two players become three', () => {
    const table = tableOf('AC').deal().foldAround();
    table.sit('B');
    expect(table.walks(2)).toEqual(['button C, small C, big A', 'button C, small A, big B']);
  });

  test('a game that has stopped starts again without it', () => {
    const table = tableOf('AB').deal().foldAround();
    table.send('A', 'leave');
    table.sit('C', 200, { waitForBigBlind: true });
    expect(table.deal().blinds()).toBe('button B, small B, big C');
  });

  test('it is due again after missing a big blind while sitting out', () => {
    const table = tableOf('ABCDE').deal().foldAround();
    table.send('D', 'sitOut');
    table.walks(2);
    table.send('D', 'sitIn');
    expect(table.deal().blinds()).toBe('button E, small A, big B, entry D');
  });

  test.each([
    [[true], 'button E, small A, big B'],
    [[true, undefined], 'button E, small A, big B'],
    [[true, false], 'button E, small A, big B, entry D'],
  ])('whoever missed a big blind may wait for the next, and change their mind: %j', (wishes, blinds) => {
    const table = tableOf('ABCDE').deal().foldAround();
    table.send('D', 'sitOut');
    table.walks(2);
    for (const waitForBigBlind of wishes) table.send('D', { type: 'sitIn', waitForBigBlind });
    expect(table.deal().blinds()).toBe(blinds);
    table.foldAround().walks(1);
    expect(table.deal().blinds()).toBe('button B, small C, big D');
  });

  test('it is not due after sitting out hands in which the big blind did not pass', () => {
    const table = tableOf('ABCDE').deal().foldAround();
    table.send('A', 'sitOut');
    table.walks(1);
    table.send('A', 'sitIn');
    expect([table.deal().dealtIn(), table.blinds()]).toEqual(['DEABC', 'button C, small D, big E']);
  });

  test('a game without blinds has none', () => {
    const table = tableOf('AC', STUD).deal().foldAround();
    table.sit('B');
    expect(table.view('B').you.owesBigBlind).toBe(false);
    expect(table.deal().seat('B').stack).toBe(199);
  });
});
