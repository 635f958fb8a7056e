import { expect, test } from 'vitest';
import { outcomesIn } from '../../../domain/table/view/results.ts';
import { DRY_BOARD, ROYAL_BOARD } from '../../support/rigged-deck.ts';
import { tableOf } from '../../support/scripted-table.ts';

/** Each player's figures, leaving out the chances that they never had. */
function figuresOf(table) {
  const { outcomes } = outcomesIn(table.state, table.commits);
  const worded = ({ hands: _, net, aggression, ...rates }) =>
    [
      ...Object.entries(rates).flatMap(([name, { times, chances }]) =>
        chances ? `${name} ${times}/${chances}` : [],
      ),
      ...(aggression.raises + aggression.calls > 0
        ? [`aggression ${aggression.raises}:${aggression.calls}`]
        : []),
    ].join(', ');
  const played = outcomes.filter(({ stats }) => stats.hands);
  expect(Object.fromEntries(played.map(({ playerId, stats }) => [playerId, 200 + stats.net]))).toEqual(
    table.stacks(),
  );
  return Object.fromEntries(played.map(({ playerId, stats }) => [playerId, worded(stats)]));
}

test('in a flop game: an open, a three-bet, a fold on the flop and a showdown', () => {
  const table = tableOf('ABCD').deal({ A: 'AhAd', B: 'QhQd', C: '4h5d', D: 'KhKd', board: DRY_BOARD });
  table.play('D raise 30, A raise 70, B call, C fold, D call');
  table.play('B check, D raise 20, A raise 60, B fold, D call').checkDown();
  expect(figuresOf(table)).toEqual({
    D: 'vpip 1/1, pfr 1/1, wentToShowdown 1/1, wonAtShowdown 0/1, aggression 1:1',
    A: 'vpip 1/1, pfr 1/1, threeBet 1/1, wentToShowdown 1/1, wonAtShowdown 1/1, aggression 1:0',
    B: 'vpip 1/1, pfr 0/1, wentToShowdown 0/1',
    C: 'vpip 0/1, pfr 0/1',
  });
});

test('a big blind who checks put nothing in by choice, and one who is given the pot had no turn', () => {
  const table = tableOf('AB').deal();
  expect(figuresOf(table.play('A call, B check, B raise 10, A fold'))).toEqual({
    A: 'vpip 1/1, pfr 0/1, wentToShowdown 0/1',
    B: 'vpip 0/1, pfr 0/1, wentToShowdown 0/1, aggression 1:0',
  });
  expect(figuresOf(tableOf('AB').deal().play('A fold'))).toEqual({ A: 'vpip 0/1, pfr 0/1', B: '' });
});

test('calling an all-in is no chance to raise, and a shared pot is won by both', () => {
  const table = tableOf('AB').deal({ board: ROYAL_BOARD }).play('A raise 200, B call');
  expect(figuresOf(table)).toEqual({
    A: 'vpip 1/1, pfr 1/1, wentToShowdown 1/1, wonAtShowdown 1/1',
    B: 'vpip 1/1, wentToShowdown 1/1, wonAtShowdown 1/1',
  });
});

test('in stud: a bring-in is not by choice, and a completion is a raise', () => {
  const stakes = { ante: 1, bringIn: 3, smallBet: 10 };
  const table = tableOf('ABC', { variant: 'stud', limit: 'fixed-limit', stakes }).deal({
    A: '7h8h2c',
    B: 'QhQdKs',
    C: 'AhAdAs',
  });
  table.play('A bringIn, B raise 10, C raise 20, A fold, B fold');
  expect(figuresOf(table)).toEqual({
    A: 'vpip 0/1, pfr 0/1',
    B: 'vpip 1/1, pfr 1/1',
    C: 'vpip 1/1, pfr 1/1, threeBet 1/1',
  });
});

test('in a draw game: a turn taken by the clock counts as its move, and a draw is no bet', () => {
  const table = tableOf('ABC', { variant: 'five-card-draw' }).deal();
  table.play('A raise 30, B call');
  table.fireTimer();
  table.play('B draw, A draw, B raise 20, A fold');
  expect(figuresOf(table)).toEqual({
    A: 'vpip 1/1, pfr 1/1, wentToShowdown 0/1',
    B: 'vpip 1/1, pfr 0/1, threeBet 0/1, wentToShowdown 0/1, aggression 1:0',
    C: 'vpip 0/1, pfr 0/1, threeBet 0/1',
  });
});
