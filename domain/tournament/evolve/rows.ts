import type { RosterRow, TableRow, Tournament } from '../state.ts';

function changed<Row extends { readonly number: number }>(
  rows: readonly Row[],
  number: number,
  change: (row: Row) => Partial<Row>,
): Row[] {
  return rows.map((row) => (row.number === number ? { ...row, ...change(row) } : row));
}

export function changeTable(
  tournament: Tournament,
  number: number,
  change: (row: TableRow) => Partial<TableRow>,
): Tournament {
  return { ...tournament, tables: changed(tournament.tables, number, change) };
}

export function changeRoster(
  tournament: Tournament,
  number: number,
  change: (row: RosterRow) => Partial<RosterRow>,
): Tournament {
  return { ...tournament, rosters: changed(tournament.rosters, number, change) };
}

/** For what changes the orders of every table. */
export function allStale(tournament: Tournament, change: Partial<TableRow> = {}): Tournament {
  return { ...tournament, tables: tournament.tables.map((row) => ({ ...row, ...change, isStale: true })) };
}

export function newTable(number: number, size: number): TableRow {
  return {
    number,
    sent: 0,
    taken: 0,
    size,
    undrawn: size,
    keep: null,
    waitsForPlayers: size > 0,
    isStale: false,
    hasRested: false,
    isDeserted: false,
    isDismissed: false,
  };
}
