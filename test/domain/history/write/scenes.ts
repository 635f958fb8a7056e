import { writeHand } from '../../../../domain/history/write/formats.ts';
import { DRY_BOARD } from '../../../support/rigged-deck.ts';
import { STUD, sitAndGoOf, tableOf } from '../../../support/scripted-table.ts';
import { historyOf, written } from './played.ts';

/** `changes` overrule the history's own fields. */
export function textOf(format, table, viewer = 'spectator', changes = {}) {
  return written(writeHand(format, { ...historyOf(table, viewer), ...changes }));
}

export function rakedSidePot() {
  const table = tableOf({ A: 200, B: 50, C: 200, D: 200 }, { seats: 6, room: { rakePercent: 5 } });
  table.now = Date.UTC(2030, 6, 4, 2, 5, 6);
  return table
    .deal({ A: 'KhKd', B: 'AhAd', C: 'QhQd', D: '8c4d', board: DRY_BOARD })
    .play('D fold, A raise 30, B raise 50, C call, A call, C check, A raise 40, C call')
    .checkDown();
}

export function studAllIn() {
  return tableOf({ A: 8, B: 200 }, { ...STUD, variant: 'stud-hi-lo', seats: 2 })
    .deal({ A: 'Ah2h3c', B: 'KsKdQc' })
    .play('A bringIn, B raise 5, A raise 7, B call');
}

export function drawWithMuck() {
  return tableOf('AB', { variant: 'five-card-draw', muckBeatenHands: true })
    .deal({ A: '2c5d7h9sJc', B: 'AhAdAc4s6d' })
    .play('A call, B check, B draw 4s6d, A draw 2c, B check, A check');
}

export function lastOfSitAndGo() {
  return sitAndGoOf(2).deal({ A: 'AhAd', B: 'KhKd', board: DRY_BOARD }).play('A raise 1500, B call');
}

/** A times out, B folds, and then B and C, who won, show by choice. */
export function walkAndShows() {
  const table = tableOf('ABC').deal({ A: '8c4d', B: 'KhKd', C: 'AhAd' });
  table.fireTimer();
  table.play('B fold');
  table.send('B', 'show');
  table.send('C', 'show');
  return table;
}

export const AWKWARD_NAMES = [
  "O'Brien",
  `'''"""`,
  'back\\slash\\',
  `it's \\u0041 "q"`,
  '# comment',
  "'] [2] ['",
  'x: folds',
  'Seat 1',
  'Seat 9: x (5 in chips)',
  '*** FLOP ***',
  '*** SUMMARY ***',
  'x collected 500 from pot',
  'Dealt to B',
  'B has timed out',
  'B (button)',
  'PokerStars Hand #1:',
  '张伟 🂡',
  'مرحبا',
  'a\u00a0b',
  'a\nb\r[1]\u2028\u007f',
];

export function withNames({ players }, ...names) {
  return { players: players.map((player, place) => ({ ...player, name: names[place] ?? player.name })) };
}

/** All-in on the flop for a main pot and a side pot, with a rake. The second run brings a king. */
export function runTwice() {
  const table = tableOf({ A: 51, B: 200, C: 200 }, { runItTwice: true, room: { rakePercent: 5 } });
  for (const name of 'ABC') table.send(name, { type: 'runItTwice', on: true });
  table.deal({ A: 'AhAd', B: 'KhKd', C: 'QhQd', board: DRY_BOARD });
  const deck = table.riggedDecks.get(1);
  const king = deck.find(({ card }) => card === 'Kc');
  [king.card, deck[15].card] = [deck[15].card, king.card];
  return table.play('A call, B call, C check, B raise 190, C call, A call');
}
