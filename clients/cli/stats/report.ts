import { stringify } from 'csv-stringify/sync';
import { placesOf } from '../../../domain/history/amounts.ts';
import { at } from '../../../domain/invariant.ts';
import { FOR_SPREADSHEETS } from '../../../domain/protocol/csv.ts';
import { tagOf } from '../../../domain/protocol/names.ts';
import type { StatsLine } from '../../../domain/stats/of-histories.ts';
import type { Rate } from '../../../domain/stats/stats.ts';
import { RATES, STATS_COLUMNS } from '../../../domain/stats/stats.ts';
import { printable } from '../io/output.ts';

const HEADINGS = ['Hands', 'Net', 'VPIP', 'PFR', '3-bet', 'Showdown', 'Won', 'Raises:calls'];
const CSV_COLUMNS = ['playerId', 'name', ...STATS_COLUMNS];

export function bestFirst(a: StatsLine, b: StatsLine): number {
  return b.net - a.net || a.name.localeCompare(b.name, 'en');
}

export function asJson(lines: readonly StatsLine[]): string[] {
  return lines.map((line) => JSON.stringify(line));
}

/** It goes to standard output, which may be a terminal after all. */
export function asCsv(lines: readonly StatsLine[]): string {
  const rows = lines.map((line) => ({
    ...line,
    playerId: printable(line.playerId ?? ''),
    name: printable(line.name),
  }));
  return stringify(rows, { ...FOR_SPREADSHEETS, columns: CSV_COLUMNS });
}

function percent({ times, chances }: Rate): string {
  return chances === 0 ? '-' : `${Math.round((100 * times) / chances)}%`;
}

/** Namesakes are told apart by the end of their ids. */
function labelsOf(lines: readonly StatsLine[]): string[] {
  const bearers = new Map<string, number>();
  for (const { name } of lines) bearers.set(name, (bearers.get(name) ?? 0) + 1);
  return lines.map(({ name, playerId }) =>
    playerId && bearers.get(name) !== 1 ? `${name} (${tagOf(playerId)})` : name,
  );
}

/** The name comes last, where neither its width nor its direction can move a figure. */
export function asTable(lines: readonly StatsLine[]): string[] {
  if (lines.length === 0) return [];
  const places = lines.every(({ net }) => Number.isInteger(net)) ? 0 : 2;
  const rows = [
    HEADINGS,
    ...lines.map(({ hands, net, aggression, ...rates }) => [
      String(hands),
      placesOf(net) > places ? String(net) : net.toFixed(places),
      ...RATES.map((rate) => percent(rates[rate])),
      `${aggression.raises}:${aggression.calls}`,
    ]),
  ];
  const widths = HEADINGS.map((_, column) =>
    rows.reduce((most, row) => Math.max(most, at(row, column).length), 0),
  );
  const labels = ['Player', ...labelsOf(lines)];
  return rows.map((row, index) =>
    [...row.map((cell, column) => cell.padStart(at(widths, column))), at(labels, index)].join('  '),
  );
}
