import { expect, test } from 'vitest';
import { writeHand } from '../../../../domain/history/write/formats.ts';
import { AUDITOR } from '../../../../domain/table/view/cards.ts';
import { STUD, tableOf } from '../../../support/scripted-table.ts';
import { historyOf } from './played.ts';
import { readPokerStars } from './read-pokerstars.ts';
import {
  AWKWARD_NAMES,
  drawWithMuck,
  lastOfSitAndGo,
  rakedSidePot,
  runTwice,
  studAllIn,
  textOf,
  walkAndShows,
  withNames,
} from './scenes.ts';

const stars = (table, viewer = 'spectator', changes = {}) => textOf('pokerstars', table, viewer, changes);
const from = (start, text) => text.slice(text.indexOf(start));

test('a raked hand with a side pot is written whole, in Eastern time', () => {
  expect(stars(rakedSidePot(), 'A')).toBe(`\
PokerStars Hand #5797471827886448:  Hold'em No Limit (5/10) - 2030/07/03 22:05:06 ET
Table 'Texas hold’em' 6-max (Play Money) Seat #1 is the button
Seat 1: A (200 in chips)
Seat 2: B (50 in chips)
Seat 3: C (200 in chips)
Seat 4: D (200 in chips)
B: posts small blind 5
C: posts big blind 10
*** HOLE CARDS ***
Dealt to A [Kh Kd]
D: folds
A: raises 20 to 30
B: raises 20 to 50 and is all-in
C: calls 40
A: calls 20
*** FLOP *** [2c 7d 9h]
C: checks
A: bets 40
C: calls 40
*** TURN *** [2c 7d 9h] [Js]
C: checks
A: checks
*** RIVER *** [2c 7d 9h Js] [3s]
C: checks
A: checks
*** SHOW DOWN ***
C: shows [Qh Qd] (a pair of Queens)
A: shows [Kh Kd] (a pair of Kings)
B: shows [Ah Ad] (a pair of Aces)
A collected 76 from side pot
B collected 143 from main pot
*** SUMMARY ***
Total pot 230 Main pot 143. Side pot 76. | Rake 11
Board [2c 7d 9h Js 3s]
Seat 1: A (button) showed [Kh Kd] and won (76) with a pair of Kings
Seat 2: B (small blind) showed [Ah Ad] and won (143) with a pair of Aces
Seat 3: C (big blind) showed [Qh Qd] and lost with a pair of Queens
Seat 4: D folded before Flop (didn't bet)
`);
});

test("stud lists each street's card after the earlier ones, and only the viewer's down cards", () => {
  expect(
    from(':  ', stars(studAllIn(), 'B')),
  ).toBe(`:  7 Card Stud Hi/Lo Limit (5/10) - 1969/12/31 19:00:03 ET
Table 'Stud hi-lo' 2-max (Play Money)
Seat 1: A (8 in chips)
Seat 2: B (200 in chips)
A: posts the ante 1
B: posts the ante 1
*** 3rd STREET ***
Dealt to A [3c]
Dealt to B [Ks Kd Qc]
A: brings in for 2
B: raises 3 to 5
A: raises 2 to 7 and is all-in
B: calls 2
*** 4th STREET ***
Dealt to A [3c] [2d]
Dealt to B [Ks Kd Qc] [2s]
*** 5th STREET ***
Dealt to A [3c 2d] [3h]
Dealt to B [Ks Kd Qc 2s] [3s]
*** 6th STREET ***
Dealt to A [3c 2d 3h] [4d]
Dealt to B [Ks Kd Qc 2s 3s] [4h]
*** RIVER ***
Dealt to B [Ks Kd Qc 2s 3s 4h] [5d]
*** SHOW DOWN ***
A: shows [Ah 2h 3c 2d 3h 4d 5c] (HI: a straight, Ace to Five; LO: 5,4,3,2,A)
B: shows [Ks Kd Qc 2s 3s 4h 5d] (HI: a pair of Kings)
A collected 8 from pot
A collected 8 from pot
*** SUMMARY ***
Total pot 16 | Rake 0
Seat 1: A showed [Ah 2h 3c 2d 3h 4d 5c] and won (16) with HI: a straight, Ace to Five; LO: 5,4,3,2,A
Seat 2: B showed [Ks Kd Qc 2s 3s 4h 5d] and lost with HI: a pair of Kings
`);
});

test('a single draw has no heading, and only its owner is told the discards and the mucked hand', () => {
  expect(from('***', stars(drawWithMuck(), 'A'))).toBe(`*** DEALING HANDS ***
Dealt to A [2c 5d 7h 9s Jc]
A: calls 5
B: checks
B: discards 2 cards
A: discards 1 card [2c]
Dealt to A [5d 7h 9s Jc] [3c]
B: checks
A: checks
*** SHOW DOWN ***
B: shows [Ah Ad Ac 2h 2s] (a full house, Aces full of Deuces)
A: mucks hand
B collected 20 from pot
*** SUMMARY ***
Total pot 20 | Rake 0
Seat 1: A (button) (small blind) mucked [5d 7h 9s Jc 3c]
Seat 2: B (big blind) showed [Ah Ad Ac 2h 2s] and won (20) with a full house, Aces full of Deuces
`);
  expect(stars(drawWithMuck(), 'B')).toContain('Seat 1: A (button) (small blind) mucked\n');
});

test('a time-out, an uncalled blind and shows by choice need no showdown', () => {
  expect(from('***', stars(walkAndShows()))).toBe(`*** HOLE CARDS ***
A has timed out
A: folds
B: folds
Uncalled bet (5) returned to C
C collected 10 from pot
B: shows [Kh Kd]
C: shows [Ah Ad]
*** SUMMARY ***
Total pot 10 | Rake 0
Seat 1: A (button) folded before Flop (didn't bet)
Seat 2: B (small blind) folded before Flop
Seat 3: C (big blind) collected (10)
`);
});

test('a sit-and-go is a tournament, with its entry, level, places and prizes', () => {
  const text = stars(lastOfSitAndGo());
  expect(text).toContain(": Tournament #266565171160762, 100+0 Hold'em No Limit - Level I (10/20) - ");
  expect(text).toContain("\nTable '266565171160762 1' 2-max Seat #1 is the button\n");
  expect(text).toContain(
    'B finished the tournament in 2nd place\nA wins the tournament and receives 200 - congratulations!\n',
  );
  const later = stars(lastOfSitAndGo(), 'A', { sitAndGo: { entry: 100, level: 49, finishers: [] } });
  expect(later).toContain(' Level XLIX ');
});

test('a button blind is named in the heading, the post and the summary', () => {
  const settings = { variant: 'short-deck', buttonBlind: true, stakes: { bigBlind: 10, ante: 5 } };
  const text = stars(tableOf('ABC', settings).deal().foldAround());
  expect(text).toContain(":  6+ Hold'em No Limit (Button Blind 10 - Ante 5 ) - ");
  expect(text).toContain('\nA: posts button blind 10\n');
  expect(text).toContain("\nA: doesn't show hand\n");
  expect(text).toContain('\nSeat 1: A (button blind) collected (15)\n');
});

test.each([
  ['five-card-draw', 'Kh9d7c4s2h', 'high card King'],
  ['five-card-draw', '6h6d9c9s2h', 'two pair, Nines and Sixes'],
  ['five-card-draw', '2h7d7c7sKh', 'three of a kind, Sevens'],
  ['five-card-draw', '2h7h9hJhKh', 'a flush, King high'],
  ['five-card-draw', '2hTdTcTsTh', 'four of a kind, Tens'],
  ['five-card-draw', '5h6h7h8h9h', 'a straight flush, Five to Nine'],
  ['five-card-draw', 'ThJhQhKhAh', 'a Royal Flush'],
  ['deuce-seven-single-draw', '2h3d4c5s7h', 'Lo: 7,5,4,3,2'],
  ['deuce-seven-triple-draw', '2h2d4c5s7h', 'Lo: a pair of Deuces'],
  ['badugi', 'Ah3d4cTs', 'Badugi: T,4,3,A'],
  ['badugi', 'Ah3d4cTc', '3-card: 4,3,A'],
])('in %s, %s is "%s"', (variant, A, words) => {
  const text = stars(tableOf('AB', { variant }).deal({ A }).checkDown());
  expect(text).toContain(`A: shows [${A.match(/../g).join(' ')}] (${words})\n`);
});

test('the auditor is dealt every hand, and a spectator none', () => {
  const dealtTo = (viewer) => stars(rakedSidePot(), viewer).match(/(?<=^Dealt to )\w/gm) ?? [];
  expect([dealtTo(AUDITOR), dealtTo('spectator')]).toEqual([['B', 'C', 'D', 'A'], []]);
});

test('stud at no-limit is refused, with the format that has it', () => {
  const table = tableOf('AB', { ...STUD, limit: 'no-limit' })
    .deal()
    .checkDown();
  expect(writeHand('pokerstars', historyOf(table, 'A'))).toEqual({
    refused: 'not-available',
    message: 'The PokerStars format has seven-card stud at fixed-limit only, not no-limit: use phh.',
  });
});

test('hand numbers differ between tables and hands, even when read as doubles', () => {
  const history = historyOf(walkAndShows(), 'A');
  const numbers = Array.from({ length: 300 }, (_, index) => {
    const text = writeHand('pokerstars', {
      ...history,
      tableId: `t${index % 30}`,
      number: Math.floor(index / 30),
    });
    return Number(/#(\d+)/.exec(text)[1]);
  });
  expect(new Set(numbers.filter(Number.isSafeInteger)).size).toBe(300);
});

test.each(AWKWARD_NAMES)('a player and a table named %j change nothing else that is read', (name) => {
  const table = rakedSidePot();
  const plain = stars(table, 'D');
  const text = stars(table, 'D', { ...withNames(historyOf(table, 'D'), 'B', name), tableName: name });
  expect(readPokerStars(text).stacks).toEqual(readPokerStars(plain).stacks);
  // Trackers look for these anywhere in a line.
  const phrases =
    /\n|\*\*\*|Seat \d|: folds| collected \d|Dealt to |timed out|\(button\)|in chips|Hand #|[[\]]/g;
  expect(text.match(phrases)).toEqual(plain.match(phrases));
});

test('an ordinary name is kept in any script, and one that is shared or changed gets its own number', () => {
  const table = rakedSidePot();
  const namesIn = (...names) =>
    readPokerStars(stars(table, 'A', withNames(historyOf(table, 'A'), ...names))).names;
  expect(namesIn("O'Brien", '张伟 🂡', 'Bot 1')).toEqual(['A', "O'Brien", '张伟 🂡', 'Bot 1']);
  const [, first, second, third] = namesIn('Twin', 'twin', 'x: folds');
  expect([first, second, third].join(' ')).toMatch(/^Twin~(\d{8}) twin~(?!\1)\d{8} x__folds~\d{8}$/);
  expect(namesIn('Twin', 'Twin', first).slice(1, 3)).toEqual([first, second.replace('twin', 'Twin')]);
});

test('a hand run twice has both runs, a showdown for each, and both results in the summary', () => {
  expect(from('*** FLOP', stars(runTwice()))).toBe(`\
*** FLOP *** [2c 7d 9h]
B: bets 190 and is all-in
C: calls 190 and is all-in
A: calls 41 and is all-in
*** FIRST TURN *** [2c 7d 9h] [Js]
*** FIRST RIVER *** [2c 7d 9h Js] [3s]
*** SECOND TURN *** [2c 7d 9h] [Kc]
*** SECOND RIVER *** [2c 7d 9h Kc] [3c]
*** FIRST SHOW DOWN ***
B: shows [Kh Kd] (a pair of Kings)
C: shows [Qh Qd] (a pair of Queens)
A: shows [Ah Ad] (a pair of Aces)
B collected 143 from side pot
A collected 73 from main pot
*** SECOND SHOW DOWN ***
B: shows [Kh Kd] (three of a kind, Kings)
C: shows [Qh Qd] (a pair of Queens)
A: shows [Ah Ad] (a pair of Aces)
B collected 142 from side pot
B collected 73 from main pot
*** SUMMARY ***
Total pot 451 Main pot 146. Side pot 285. | Rake 20
Hand was run twice
FIRST Board [2c 7d 9h Js 3s]
SECOND Board [2c 7d 9h Kc 3c]
Seat 1: A (button) showed [Ah Ad] and won (73) with a pair of Aces, and lost with a pair of Aces
Seat 2: B (small blind) showed [Kh Kd] and won (143) with a pair of Kings, and won (215) with three of a kind, Kings
Seat 3: C (big blind) showed [Qh Qd] and lost with a pair of Queens, and lost with a pair of Queens
`);
});

test.each([
  [{ boards: 2 }, 'no betting on two boards'],
  [{ bombPots: { everyHands: 1, ante: 10 } }, 'no bomb pots'],
])('a hand of %j is refused, with the reason', (format, lack) => {
  const history = historyOf(tableOf('AB', format).deal().checkDown(), 'A');
  expect(writeHand('pokerstars', history).message).toBe(`The PokerStars format has ${lack}: use phh.`);
});
