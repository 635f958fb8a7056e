import { expect, test } from 'vitest';
import { readHands } from '../../../domain/history/replay.ts';
import { statsOfHand } from '../../../domain/stats/of-hand.ts';
import { outcomesIn } from '../../../domain/table/view/results.ts';
import { DRY_BOARD, ROYAL_BOARD } from '../../support/rigged-deck.ts';
import { tableOf } from '../../support/scripted-table.ts';
import { BOARD, DEAL, phh } from '../history/phh.ts';

/** A player's figures, leaving out the chances that they never had. */
function worded({ hands: _, net, aggression, ...rates }) {
  return [
    ...Object.entries(rates).flatMap(([name, { times, chances }]) =>
      chances ? `${name} ${times}/${chances}` : [],
    ),
    ...(aggression.raises + aggression.calls > 0
      ? [`aggression ${aggression.raises}:${aggression.calls}`]
      : []),
  ].join(', ');
}

/** Of a hand in PHH, which can name every card of a stud or draw game. */
function figuresOfWritten(script, fields) {
  const [{ result, played }] = readHands(phh(script, fields));
  expect(result).toMatchObject({ status: 'ok' });
  return statsOfHand(played.start, played.events).map((stats) => [stats.net, worded(stats)]);
}

function figuresOf(table) {
  const { outcomes } = outcomesIn(table.state, table.commits);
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

const FOUR = { starting_stacks: '[200, 200, 200, 200]', min_bet: undefined, small_bet: '10', big_bet: '20' };

test('in stud: a limp, a completion, a raise over it, a fold on fourth street and a showdown', () => {
  const script = [
    'd dh p1 7h8h2c, d dh p2 QhQdKs, d dh p3 AhAdAs, d dh p4 9c9d5s',
    'p1 pb, p2 cc, p3 cbr 10, p4 cbr 20, p1 f, p2 cc, p3 cc',
    'd dh p2 3d, d dh p3 4d, d dh p4 6d, p3 cbr 10, p4 cbr 20, p2 f, p3 cc',
    'd dh p3 Jc, d dh p4 Tc, p3 cc, p4 cc',
    'd dh p3 8s, d dh p4 2h, p3 cc, p4 cc',
    'd dh p3 2d, d dh p4 Kh, p3 cbr 20, p4 cc',
    'p3 sm AhAdAs4dJc8s2d, p4 sm',
  ];
  const game = { variant: "'F7S'", antes: '[1, 1, 1, 1]', blinds_or_straddles: undefined, bring_in: '3' };
  expect(figuresOfWritten(script.join(', '), { ...FOUR, ...game })).toEqual([
    [-4, 'vpip 0/1, pfr 0/1'],
    [-21, 'vpip 1/1, pfr 0/1, wentToShowdown 0/1'],
    [86, 'vpip 1/1, pfr 1/1, wentToShowdown 1/1, wonAtShowdown 1/1, aggression 2:1'],
    [-61, 'vpip 1/1, pfr 1/1, threeBet 1/1, wentToShowdown 1/1, wonAtShowdown 0/1, aggression 1:1'],
  ]);
});

test('in a draw game: an open, a three-bet, a fold after the draw and a showdown', () => {
  const script = [
    'd dh p1 KhKd2c3c4d, d dh p2 4h5d9cJsQs, d dh p3 QhQd7c8c2d, d dh p4 AhAdAs6c7d',
    'p3 cbr 20, p4 cbr 30, p1 cc, p2 f, p3 cc',
    'p1 sd 2c, p3 sd 2d, p4 sd, d dh p1 9h, d dh p3 Th',
    'p1 cc, p3 cbr 20, p4 cbr 40, p1 f, p3 cc',
    'p4 sm AhAdAs6c7d, p3 sm QhQd7c8cTh',
  ];
  const game = { variant: "'F5D'", antes: '[0, 0, 0, 0]', blinds_or_straddles: '[5, 10, 0, 0]' };
  expect(figuresOfWritten(script.join(', '), { ...FOUR, ...game })).toEqual([
    [-30, 'vpip 1/1, pfr 0/1, wentToShowdown 0/1'],
    [-10, 'vpip 0/1, pfr 0/1'],
    [-70, 'vpip 1/1, pfr 1/1, wentToShowdown 1/1, wonAtShowdown 0/1, aggression 1:1'],
    [110, 'vpip 1/1, pfr 1/1, threeBet 1/1, wentToShowdown 1/1, wonAtShowdown 1/1, aggression 1:0'],
  ]);
});

test('net is chips won less chips put in, with a dead ante, a bet that goes back and unknown stacks', () => {
  const script = `${DEAL}, p3 cbr 30, p1 f, p2 cc, ${BOARD.split(', ')[0]}, p2 cc, p3 cbr 500, p2 f`;
  const figures = figuresOfWritten(script, { antes: '[0, 10, 0]', starting_stacks: '[inf, inf, inf]' });
  expect(figures.map(([net]) => net)).toEqual([-5, -40, 45]);
});

test('a bomb pot counts in net, and in no rate', () => {
  const script = `${DEAL}, d db 2c7d9h, p1 cbr 190, p2 f, p3 cc, p1 sm -, p3 sm -, d db Js, d db 3s`;
  const bombPot = { _bomb_pot: 'true', antes: '[10, 10, 10]', blinds_or_straddles: '[0, 0, 0]' };
  expect(figuresOfWritten(script, bombPot)).toEqual([
    [-200, ''],
    [-10, ''],
    [210, ''],
  ]);
});
