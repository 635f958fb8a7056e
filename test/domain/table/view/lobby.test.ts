import { describe, expect, test } from 'vitest';
import { dueAt } from '../../../../domain/table/deadlines.ts';
import { lobbyEntryOf } from '../../../../domain/table/view/lobby.ts';
import { emptyTable, HOUR, MINUTE, tableOf } from '../../../support/scripted-table.ts';

test('a table is listed with its creator, variant, limit, stakes, seats and who sits there', () => {
  const table = tableOf('AC', {
    creator: 'B',
    variant: 'omaha',
    limit: 'pot-limit',
    seats: 4,
    stakes: { bigBlind: 4 },
  });
  expect(lobbyEntryOf(table.state, table.names)).toMatchObject({
    creator: { id: 'B', name: 'B' },
    variant: 'omaha',
    limit: 'pot-limit',
    stakes: { smallBlind: 2, bigBlind: 4 },
    seats: 4,
    players: [
      { seat: 0, playerId: 'A', name: 'A' },
      { seat: 2, playerId: 'C', name: 'C' },
    ],
    freeSeats: [1, 3],
  });
});

describe('seats', () => {
  test('a player chooses a free seat, or is given the lowest', () => {
    const table = tableOf('A');
    table.sit('B', 200, { seat: 7 });
    table.sit('C', 200, { seat: undefined });
    expect(table.each('seat')).toEqual({ A: 0, B: 7, C: 1 });
  });

  test.each([
    ['seat-taken', 'AB', 'C', 1],
    ['unknown-seat', 'AB', 'C', 3],
    ['already-seated', 'AB', 'A', 2],
    ['table-full', 'ABC', 'D', undefined],
  ])('sitting is refused with %s', (code, players, name, seat) => {
    expect(tableOf(players, { seats: 3 }).trySit(name, 200, { seat }).refused).toBe(code);
  });

  test("the buy-in must be in the table's range", () => {
    const table = tableOf({ A: 100, B: 200 }, { buyIn: { min: 100, max: 200 } });
    const refusal = {
      refused: 'buy-in-out-of-range',
      message: 'The buy-in is 100 to 200 chips.',
      reason: 'buy-in-range',
      details: { min: 100, max: 200 },
    };
    expect([table.trySit('C', 99), table.trySit('C', 201)]).toEqual([refusal, refusal]);
  });
});

describe('an empty table', () => {
  test.each([
    [15, {}],
    [1, { emptyTableMinutes: 1 }],
  ])('closes after %i minutes', (minutes, room) => {
    const table = emptyTable({ room });
    table.wait(minutes * MINUTE - 1);
    expect(table.view().status).toBe('open');
    table.wait(1);
    expect([table.view().status, dueAt(table.state)]).toEqual(['closed', undefined]);
    expect(table.trySit('A', 200).refused).toBe('table-closed');
  });

  test('counts from when the last player left', () => {
    const table = tableOf('A');
    table.wait(HOUR);
    table.send('A', 'leave');
    expect([table.view().status, dueAt(table.state)]).toEqual(['open', HOUR + 15 * MINUTE]);
  });
});
