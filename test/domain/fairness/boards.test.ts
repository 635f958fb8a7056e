import { expect, test } from 'vitest';
import { canVerify, verifyHistory } from '../../../domain/fairness/verify-history.ts';
import { tableOf } from '../../support/scripted-table.ts';
import { historyOf } from '../history/write/played.ts';

const twoBoards = () => historyOf(tableOf('AB', { boards: 2, isProvable: true }).deal().checkDown(), 'A');

/** All-in on the flop. */
function runTwice() {
  const table = tableOf('AB', { runItTwice: true, isProvable: true });
  for (const name of 'AB') table.send(name, { type: 'runItTwice', on: true });
  return historyOf(table.deal().play('A call, B check, B raise 190, A call'), 'A');
}

const placeOf = ({ events }, type) => events.findIndex((event) => event.type === type);
const dealtToBoards = ({ events }) => events.filter(({ type }) => type === 'boardDealt');

test.each([
  ['two boards', twoBoards, 14],
  ['two runs', runTwice, 11],
])('every card of %s is proven, by a procedure that this checker knows', (_, play, cardsProven) => {
  const history = play();
  expect(verifyHistory(history)).toEqual({ ok: true, cardsProven });
  expect([history.procedure, canVerify(history), canVerify({ ...history, procedure: 3 })]).toEqual([
    2,
    true,
    false,
  ]);
});

test.each([
  [
    'two flops that changed boards',
    twoBoards,
    (history) => {
      const [first, second] = dealtToBoards(history);
      [first.board, second.board] = [1, 0];
    },
    /went to board 2 when they were due to the board/,
  ],
  [
    'a second board that the hand did not announce',
    twoBoards,
    ({ events }) => delete events[0].boards,
    /never dealt|due to nobody/,
  ],
  [
    'a third board',
    twoBoards,
    ({ events }) => Object.assign(events[0], { boards: 3 }),
    /cannot have 3 boards/,
  ],
  [
    'a swapped card on the second board',
    twoBoards,
    (history) => dealtToBoards(history)[1].cards.reverse(),
    /not the card committed/,
  ],
  [
    'rivers stated on the wrong boards',
    runTwice,
    ({ boards: [first, second] }) => {
      [first[4], second[4]] = [second[4], first[4]];
    },
    /no proof puts it there/,
  ],
  [
    "a first run's turn stated as shared",
    runTwice,
    ({ boards: [first, second] }) => second.splice(3, 1, first[3]),
    /no proof puts it there/,
  ],
  [
    'a second run that nobody agreed',
    runTwice,
    (history) => history.events.splice(placeOf(history, 'secondRunAgreed'), 1),
    /more streets than its game/,
  ],
  [
    'a second run agreed once a card of the first is known',
    runTwice,
    (history) => {
      const place = placeOf(history, 'secondRunAgreed');
      history.events.splice(place + 2, 0, ...history.events.splice(place, 1));
    },
    /agreed out of turn/,
  ],
  [
    'a second run that was dropped',
    runTwice,
    (history) => {
      const place = history.events.findIndex(({ board }) => board === 1);
      history.events.splice(place, placeOf(history, 'showdownStarted') - place);
    },
    /not dealt to its end/,
  ],
])('the check catches %s', (_, play, cheat, reason) => {
  const history = structuredClone(play());
  cheat(history);
  expect(verifyHistory(history)).toEqual({ ok: false, reason: expect.stringMatching(reason) });
});
