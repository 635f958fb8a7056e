import { describe, expect, test } from 'vitest';
import { runOutOf } from '../../../../domain/table/view/run-out.ts';
import { DRY_BOARD } from '../../../support/rigged-deck.ts';
import { STUD, tableOf } from '../../../support/scripted-table.ts';

const CARDS = { A: 'AhAd', B: 'KhKd', board: DRY_BOARD };
const choose = (table, name, on) => table.attempt(name, { type: 'runItTwice', on });

function offering(players, willing, settings = {}) {
  const table = tableOf(players, { runItTwice: true, ...settings });
  for (const name of willing) choose(table, name, true);
  return table;
}

const boardsAfter = (table, script) => table.play(script).view().lastHand.boards.length;

describe('running it twice', () => {
  test('takes the consent of every live player, and of nobody who has folded', () => {
    const script = 'A raise 200, B call, C fold';
    expect(
      ['AB', 'AC', 'BC', ''].map((willing) => boardsAfter(offering('ABC', willing).deal(), script)),
    ).toEqual([2, 1, 1, 1]);
  });

  test('the choice stands from hand to hand, everyone sees it, and it may be taken back until the call', () => {
    const table = offering('AB', 'AB');
    table.walks(2);
    expect(table.deal().play('A raise 200').each('runsItTwice')).toEqual({ A: true, B: true });
    choose(table, 'A', false);
    expect(boardsAfter(table, 'B call')).toBe(1);
  });

  test('the choice does not pass to the next player in the seat', () => {
    const table = offering('AB', 'AB');
    table.send('B', 'leave');
    table.sit('C', 200, { seat: 1 });
    expect(boardsAfter(table.deal(), 'A raise 200, C call')).toBe(1);
  });

  test('both runs share the flop, each is worth half the pot, and the rake is taken once', () => {
    const table = offering('AB', 'AB', { room: { rakePercent: 5 } }).deal(CARDS);
    const { board, boards, rake, awards, shown } = table
      .play('A call, B check, B raise 190, A call')
      .view().lastHand;
    expect([boards[0], boards[1].slice(0, 3), rake]).toEqual([board, board.slice(0, 3), 10]);
    expect(awards.map(({ board, amount }) => [board, amount])).toEqual([
      [0, 195],
      [1, 195],
    ]);
    expect(shown.map(({ bests }) => bests.length)).toEqual([2, 2]);
    table.addChips('B', 100);
    expect(table.deal().view().lastHand).toMatchObject({ boards, awards });
  });

  test('a hand that has two boards already is dealt once', () => {
    const table = offering('AB', 'AB', { boards: 2 }).deal();
    expect([boardsAfter(table, 'A raise 200, B call'), table.events('secondRunAgreed')]).toEqual([2, []]);
  });

  test('is refused at a table that does not offer it', () => {
    expect(choose(tableOf('AB'), 'A', true)).toMatchObject({
      refused: 'not-available',
      reason: 'no-running-twice',
    });
  });
});

describe('the pause after an all-in', () => {
  function pauseAfter(table, script) {
    table.deal({ board: 'AsKsQsJsTs' }).play(script);
    return table.state.nextHandAt - table.now;
  }
  const TIMED = { runOutSeconds: 1.5 };

  test('grows for each street that is dealt face up, in each run', () => {
    expect(pauseAfter(tableOf('AB', TIMED), 'A raise 200, B call')).toBe(3000 + 3 * 1500);
    expect(
      pauseAfter(
        offering({ A: 200, B: 300, C: 200, D: 200 }, 'AB', TIMED),
        'D fold, A raise 200, B call, C fold',
      ),
    ).toBe(3000 + 6 * 1500);
  });

  test('is the usual one after a fold, after an all-in on the river, and without the setting', () => {
    const toTheRiver = 'A call, B check, B check, A check, B check, A check, B raise 190, A call';
    expect(pauseAfter(tableOf('AB', TIMED), 'A raise 200, B fold')).toBe(3000);
    expect(pauseAfter(tableOf('AB', TIMED), toTheRiver)).toBe(3000);
    expect(pauseAfter(tableOf('AB'), 'A raise 200, B call')).toBe(3000);
  });

  test('holds when the next hand has to wait for chips', () => {
    const table = tableOf('AB', TIMED).deal(CARDS).play('A raise 200, B call');
    table.addChips('B', 200);
    expect(table.state.nextHandAt - table.now).toBe(3000 + 3 * 1500);
  });
});

describe('the chances', () => {
  function runOut({ commits }) {
    const { after, events } = commits.findLast(({ command }) => command.type === 'act');
    return runOutOf(after, events);
  }
  const sharesOf = (seat, stages) =>
    stages.map(({ chances }) => chances.find((chance) => chance.seat === seat).share);

  test('are those before each street, and take no account of a folded hand', () => {
    const table = tableOf('ABC')
      .deal({ ...CARDS, C: 'KsKc' })
      .play('A raise 200, B call, C fold');
    const stages = runOut(table);
    expect(stages.map(({ street, boards }) => [street, boards[0].join('')])).toEqual([
      ['flop', ''],
      ['turn', '2c7d9h'],
      ['river', '2c7d9hJs'],
    ]);
    const [preflop, ...later] = sharesOf(1, stages);
    expect(Math.abs(preflop - 0.174)).toBeLessThan(0.025);
    // Of 990 turns and rivers, 87 have a king and 4 of those an ace. Then 2 rivers of 44 are kings.
    expect(later).toEqual([83 / 990, 2 / 44].map((share) => expect.closeTo(share, 4)));
  });

  test('in a second run count the first as decided, and its cards as gone', () => {
    const table = offering('AB', 'AB')
      .deal(CARDS)
      .play('A call, B check, B check, A check, B raise 190, A call');
    expect(runOut(table).map(({ chances }) => chances.find(({ seat }) => seat === 1).boards)).toEqual([
      [0.0455, 0.0455],
      [0, 0.0465],
    ]);
  });

  test("in stud come with each player's cards so far", () => {
    const table = tableOf('AB', { ...STUD, limit: 'no-limit' }).deal({ A: 'AhAdAs', B: '9c5d2h' });
    const stages = runOut(table.play('B raise 199, A call'));
    expect(stages.map(({ chances: [{ cards }] }) => cards.length)).toEqual([3, 4, 5, 6]);
    expect(sharesOf(0, stages)[0]).toBeGreaterThan(0.85);
  });

  test('are not worked out for an ordinary showdown, nor before a draw', () => {
    expect(runOut(tableOf('AB').deal().checkDown())).toBeUndefined();
    expect(
      runOut(tableOf('AB', { variant: 'badugi' }).deal().play('A raise 200, B call').checkDown()),
    ).toBeUndefined();
  });
});
