import { describe, expect, test } from 'vitest';
import { rankOf } from '../../../../domain/cards/card.ts';
import { HOST } from '../../../support/driven-table.ts';
import { DRY_BOARD } from '../../../support/rigged-deck.ts';
import { emptyTable, HOUR, MINUTE, sitAndGoOf, tableOf } from '../../../support/scripted-table.ts';

const UNFILLED = { seats: 3, sitAndGo: { entry: 100 } };
const results = (table) =>
  table
    .view()
    .tournament.finishers.map(({ name, place, prize }) => [name, place, prize])
    .sort();

/** A holds aces, and the victims go all-in against them while everyone else folds. */
function knockOut(table, victims) {
  const hands = Object.fromEntries([...victims].map((name, index) => [name, ['KhKd', 'QhQd'][index]]));
  table.deal({ A: 'AhAd', ...hands, board: DRY_BOARD });
  for (let name = table.toAct(); name; name = table.toAct()) {
    const most = table.moves(name).at(-1);
    table.play(`${name} ${`A${victims}`.includes(name) ? `${most.type} ${most.max}` : 'fold'}`);
  }
}

describe('the start', () => {
  test('it starts when its seats are full', () => {
    const table = tableOf({ A: 100, B: 100 }, UNFILLED);
    table.wait(HOUR);
    expect(table.view()).toMatchObject({ tournament: null, nextHandAt: null });
    table.sit('C', 100);
    expect(table.deal().view().hand.number).toBe(1);
  });

  test.each([
    [1500, {}],
    [5000, { startingStack: 5000 }],
  ])('everyone pays the same entry and gets a stack of %i', (stack, sitAndGo) => {
    const table = sitAndGoOf(3, { sitAndGo });
    expect(table.stacks()).toEqual({ A: stack, B: stack, C: stack });
    expect(table.balances('ABC')).toEqual({ A: 1500, B: 1500, C: 1500 });
  });

  test('no other entry is taken, and no chips can be added', () => {
    const table = tableOf({ A: 100 }, UNFILLED);
    expect(table.trySit('B', 101).message).toBe('The buy-in is 100 chips.');
    expect(table.addChips('A', 100).refused).toBe('not-available');
  });

  test('leaving before the start returns the entry', () => {
    const table = tableOf({ A: 100 }, UNFILLED);
    table.send('A', 'leave');
    expect(table.wallet('A')).toMatchObject({ balance: 1600, inPlay: 0 });
  });

  test('seats are drawn by high card, and ties draw again', () => {
    const draws = Array.from({ length: 30 }, (_, seed) => {
      const table = emptyTable({ ...UNFILLED, seed: `draw ${seed}` });
      for (const name of 'ABC') table.sit(name, 100);
      const [{ highCards }] = table.events('tournamentStarted');
      const ranksOf = (name) =>
        highCards.filter(({ seat }) => 'ABC'[seat] === name).map(({ card }) => rankOf(card));
      // As letters, each player's cards sort the way that they rank.
      return table
        .view()
        .seats.map(({ name }) => String.fromCharCode(...ranksOf(name).map((rank) => 97 + rank)));
    });
    expect(draws).toEqual(draws.map((draw) => [...new Set(draw)].sort().reverse()));
    expect(new Set(draws.map((draw) => draw.join('').length > 3))).toEqual(new Set([true, false]));
  });

  test('seats are kept to the end, and none is given away', () => {
    const table = sitAndGoOf(4, { sitOutHands: 1 });
    knockOut(table, 'D');
    table.send('B', 'sitOut');
    table.send('C', 'leave');
    table.walks(3, () => {});
    expect(table.each('seat')).toEqual({ A: 0, B: 1, C: 2 });
    expect(table.trySit('D', 100).refused).toBe('table-full');
    expect(table.attempt(HOST, { type: 'remove', playerId: 'B' }).refused).toBe('not-available');
  });
});

describe('levels', () => {
  const blindsAt = (table, time) => {
    // As if the last hand had only just ended: a deal that is late takes the levels with it.
    table.state = { ...table.state, nextHandAt: time };
    return table.walks(1, () =>
      Object.values(table.each('bet'))
        .sort((a, b) => a - b)
        .join('/'),
    )[0];
  };

  test('blinds start at 10/20 and rise by about half every 5 minutes', () => {
    const table = sitAndGoOf(2);
    const times = [5 * MINUTE - 10_000, 5 * MINUTE, 10 * MINUTE, 15 * MINUTE, 25 * MINUTE];
    expect(times.map((time) => blindsAt(table, time))).toEqual([
      '10/20',
      '15/30',
      '25/50',
      '40/80',
      '90/180',
    ]);
  });

  test('the first blinds and the length of a level can be set', () => {
    const table = sitAndGoOf(2, { stakes: { bigBlind: 40 }, sitAndGo: { levelMinutes: 1 } });
    expect([0, MINUTE].map((time) => blindsAt(table, time))).toEqual(['20/40', '30/60']);
  });

  test('a level that comes during a hand waits for the next', () => {
    const table = sitAndGoOf(2);
    table.now = 5 * MINUTE - 1;
    table.deal().wait(1000);
    expect(table.moves('A').at(-1)).toEqual({ type: 'raise', min: 40, max: 1500 });
  });

  test('a pause stops the level clock', () => {
    const table = sitAndGoOf(2);
    table.send(HOST, 'pause');
    table.wait(20 * MINUTE);
    table.send(HOST, 'resume');
    expect(table.view().tournament).toMatchObject({ level: 1, nextLevelAt: 25 * MINUTE });
  });
});

describe('absent players', () => {
  test('are dealt in, post their blinds and are folded', () => {
    const table = sitAndGoOf(3);
    table.send('C', 'sitOut');
    table.deal().play('A call, B call');
    expect(table.seat('C')).toMatchObject({ cards: [null, null], status: 'folded', stack: 1480 });
  });

  test('hands that nobody plays come at most once a second, even in a room with no pause between hands', () => {
    const table = sitAndGoOf(2, { room: { handPauseMs: 0 } });
    for (const name of 'AB') table.send(name, 'leave');
    table.wait(10_000);
    expect(table.events('handStarted').length).toBeLessThanOrEqual(11);
  });

  test('play again once they sit in', () => {
    const table = sitAndGoOf(3);
    table.send('C', 'leave');
    table.deal().send('C', 'sitIn');
    expect(table.play('A call, B call').toAct()).toBe('C');
  });

  test.each([[{}], [{ buttonBlind: true }]])(
    'one that everyone has left ends, and pays out every entry: %j',
    (settings) => {
      const table = sitAndGoOf(2, { ...settings, room: { handPauseMs: MINUTE } });
      for (const name of 'AB') table.send(name, 'leave');
      table.wait(20 * MINUTE);
      const { A, B } = table.balances('AB');
      expect([table.view().status, A + B]).toEqual(['closed', 3200]);
    },
  );
});

describe('prizes', () => {
  test.each([
    [4, undefined, [400, 0, 0, 0]],
    [5, undefined, [325, 175, 0, 0, 0]],
    [6, undefined, [390, 210, 0, 0, 0, 0]],
    [7, undefined, [350, 210, 140, 0, 0, 0, 0]],
    [3, [70, 30], [210, 90, 0]],
  ])('the entries of %i seats go to the wallets by finishing place (shares: %j)', (seats, prizes, won) => {
    const table = sitAndGoOf(seats, { sitAndGo: { prizes } });
    const names = [...'ABCDEFG'.slice(0, seats)];
    for (const name of names.slice(1).reverse()) knockOut(table, name);
    expect(results(table)).toEqual(names.map((name, index) => [name, index + 1, won[index]]));
    expect(Object.values(table.balances(names))).toEqual(won.map((prize) => 1500 + prize));
    expect(table.view().status).toBe('closed');
  });

  const SHARES = { sitAndGo: { prizes: [50, 30, 20] } };

  test('players knocked out in one hand rank by the stack they started it with', () => {
    const table = sitAndGoOf(3, SHARES).deal().play('A raise 100, B fold, C fold');
    knockOut(table, 'BC');
    expect(results(table)).toEqual([
      ['A', 1, 150],
      ['B', 2, 90],
      ['C', 3, 60],
    ]);
  });

  test('with equal stacks they share the place and its prizes', () => {
    const table = sitAndGoOf(3, SHARES);
    knockOut(table, 'BC');
    expect(results(table)).toEqual([
      ['A', 1, 150],
      ['B', 2, 75],
      ['C', 2, 75],
    ]);
  });

  test('one that is cancelled before the start returns every entry', () => {
    const table = tableOf({ A: 100, B: 100 }, UNFILLED);
    table.send(HOST, 'close');
    expect([table.view().status, table.balances('AB')]).toEqual(['closed', { A: 1600, B: 1600 }]);
  });

  test('one that is closed in play pays each survivor by ICM', () => {
    const table = sitAndGoOf(4, SHARES);
    knockOut(table, 'D');
    expect(table.stacks()).toEqual({ A: 3030, B: 1490, C: 1480 });
    table.send(HOST, 'close');
    expect(table.balances('ABCD')).toEqual({ A: 1654, B: 1623, C: 1623, D: 1500 });
  });
});
