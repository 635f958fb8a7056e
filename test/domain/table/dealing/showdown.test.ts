import { describe, expect, test } from 'vitest';
import { DRY_BOARD } from '../../../support/rigged-deck.ts';
import { cardsIn, DRAW, STUD, tableOf } from '../../../support/scripted-table.ts';

const CARDS = { A: 'AhAd', B: 'KhKd', C: 'QhQd', board: DRY_BOARD };
const BOARD = ['2c', '3s', '7d', '9h', 'Js'];
const CHECKS = 'B check, C check, A check';
const MUCKING = { muckBeatenHands: true };

const onTheRiver = (settings, cards = CARDS) =>
  tableOf('ABC', settings).deal(cards).play(`A call, B call, C check, ${CHECKS}, ${CHECKS}`);

describe('the showdown', () => {
  test('the last bettor on the final round shows first, and every hand is shown', () => {
    expect(onTheRiver().play('B check, C check, A raise 40, B call, C call').shown()).toEqual([
      'A',
      'B',
      'C',
    ]);
  });

  test('with no bet on the final round the first player to act shows first', () => {
    const table = tableOf('ABC').deal(CARDS).play('A raise 30').checkDown();
    expect(table.shown()).toEqual(['B', 'C', 'A']);
  });

  test('a table option mucks beaten hands', () => {
    const table = onTheRiver(MUCKING).play('B check, C check, A raise 40, B call, C call');
    expect(table.shown()).toEqual(['A']);
    expect(cardsIn(table.sentTo('spectator'))).toEqual([...BOARD, 'Ad', 'Ah'].sort());
  });

  test('with that option, a hand that beats those shown before it is shown', () => {
    expect(onTheRiver(MUCKING).checkDown().shown()).toEqual(['B', 'A']);
  });

  test('after an all-in every live hand is shown, even with that option', () => {
    const table = onTheRiver(MUCKING).play('B check, C check, A raise 190, B call, C call');
    expect(table.shown()).toEqual(['A', 'B', 'C']);
  });

  test('an all-in hand stays hidden while others can still bet', () => {
    const table = tableOf({ A: 50, B: 200, C: 200 }).deal(CARDS).play('A raise 50, B call, C call');
    expect(cardsIn(table.sentTo('spectator'))).toEqual(['2c', '7d', '9h']);
  });
});

describe('showing by choice', () => {
  test('once a hand is over anyone dealt in may show, folded or not', () => {
    const table = tableOf('ABC').deal(CARDS).play('A fold, B fold');
    for (const name of 'ACA') table.send(name, 'show');
    expect(table.view().lastHand.shown.map(({ seat, cards }) => [seat, cards])).toEqual([
      [0, ['Ah', 'Ad']],
      [2, ['Qh', 'Qd']],
    ]);
    expect(cardsIn(table.sentTo('spectator'))).toEqual(['Ad', 'Ah', 'Qd', 'Qh']);
  });

  test('a mucked hand may be shown', () => {
    const table = onTheRiver(MUCKING).checkDown();
    table.send('C', 'show');
    expect(table.shown()).toEqual(['B', 'A', 'C']);
  });

  test('nobody may show while the hand is being played', () => {
    expect(tableOf('ABC').deal().play('A fold').attempt('A', 'show').refused).toBe('not-available');
  });

  test("whoever takes a leaver's seat can neither see nor show the leaver's cards", () => {
    const table = tableOf('ABC').deal(CARDS).play('A fold, B fold');
    table.send('A', 'leave');
    table.sit('D', 200, { seat: 0 });
    expect(table.attempt('D', 'show').refused).toBe('not-available');
    expect(cardsIn(table.sentTo('D'))).toEqual([]);
  });
});

describe('hidden cards', () => {
  test('without a showdown neither hand reaches the opponent, a spectator or the host', () => {
    const table = tableOf('AB').deal({ A: 'KhKd', B: '5c4d', board: DRY_BOARD });
    table.play('A call, B check, B check, A check, B check, A check, B raise 50, A fold');
    expect(table.stacks()).toEqual({ A: 190, B: 210 });
    const seenBy = (viewer) => cardsIn(table.sentTo(viewer)).filter((card) => !BOARD.includes(card));
    expect(['A', 'B', 'spectator', 'host'].map(seenBy)).toEqual([['Kd', 'Kh'], ['4d', '5c'], [], []]);
  });

  test('in stud only the up cards are public', () => {
    const table = tableOf('AB', STUD).deal({ A: 'AhAd2c', B: 'KhKdKs' }).play('A bringIn, B fold');
    expect(cardsIn(table.sentTo('spectator'))).toEqual(['2c', 'Ks']);
  });

  test('discards stay hidden when the hand is shown', () => {
    const table = tableOf('AB', DRAW).deal({ A: 'AhAdAcKhQh' }).play('A call, B check, B draw, A draw KhQh');
    const seen = cardsIn(table.checkDown().sentTo('B'));
    expect(['Ah', 'Kh', 'Qh'].filter((card) => seen.includes(card))).toEqual(['Ah']);
  });
});

test('a player is told the name of their current best hand', () => {
  const table = tableOf('AB').deal({ A: 'AhKh', B: '4d5s', board: 'Kd7h2hKs9h' });
  const names = ['A call, B check', 'B check, A check', 'B check, A check', 'B check'].map((round) => {
    const { category } = table.view('A').you.best;
    table.play(round);
    return category;
  });
  expect(names).toEqual(['high-card', 'pair', 'three-of-a-kind', 'flush']);
});
