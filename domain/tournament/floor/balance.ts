import { at } from '../../invariant.ts';
import { sum } from '../../sum.ts';
import { type TournamentDraft, tellTable } from '../draft.ts';
import { lotOf } from '../facts.ts';
import type { TableRow, Tournament } from '../state.ts';

/** A table that is this many short of the largest waits for players. */
const TOO_SHORT = 3;

/** Those that are not breaking. */
export function standingTables({ tables }: Tournament): TableRow[] {
  return tables.filter(({ keep }) => keep !== 0);
}

export function tablesNeeded({ remaining, fallen, settings }: Tournament): number {
  return Math.ceil((remaining - fallen.length) / settings.seats);
}

/** Nobody is on the way to another table, or due to be. */
export function isSettled({ tables }: Tournament): boolean {
  return tables.every(({ size, keep, undrawn }) => undrawn === 0 && size <= (keep ?? size));
}

function order(draft: TournamentDraft, row: TableRow, keep: number | null, waitsForPlayers: boolean): void {
  if (keep !== row.keep || waitsForPlayers !== row.waitsForPlayers)
    draft.emit({ type: 'tableOrdered', table: row.number, keep, waitsForPlayers });
}

function smallest(tournament: Tournament, lot: string): TableRow {
  const tables = standingTables(tournament);
  const least = Math.min(...tables.map(({ size }) => size));
  const alike = tables.filter(({ size }) => size === least);
  return at(alike, Number.parseInt(lot, 16) % alike.length);
}

/** As soon as the players fit at fewer tables. For the final table all of them break, so that every seat is drawn. */
export function breakTables(draft: TournamentDraft, version: number): void {
  const needed = tablesNeeded(draft.state);
  const surplus = standingTables(draft.state).length - needed;
  if (surplus <= 0) return;
  for (let broken = 0; broken < (needed === 1 ? surplus + 1 : surplus); broken++)
    order(draft, smallest(draft.state, lotOf(draft.state, 'break', version, broken)), 0, false);
}

/** Each goes to a smallest table, in an order that is drawn. Tables are opened if there are too few. */
export function seatTravellers(draft: TournamentDraft, version: number): void {
  while (standingTables(draft.state).length < tablesNeeded(draft.state))
    draft.emit({ type: 'tableOpened', table: draft.state.tablesOpened + 1 });
  const lotFor = (purpose: string, playerId: string) => lotOf(draft.state, purpose, version, playerId);
  const line = draft.travellers
    .splice(0)
    .map((traveller) => ({ ...traveller, lot: lotFor('seat', traveller.playerId) }))
    .sort((a, b) => Number.parseInt(a.lot, 16) - Number.parseInt(b.lot, 16));
  for (const traveller of line) {
    const { playerId } = traveller;
    const table = smallest(draft.state, lotFor('table', playerId)).number;
    draft.emit({ type: 'playerSent', playerId, table });
    tellTable(draft, table, { ...traveller, type: 'seat' });
  }
}

/** A table that has just reported is between hands, and of equals is the first to give a player up. */
function byClaimToKeep(a: TableRow, b: TableRow): number {
  const claim = ({ keep, isStale }: TableRow) => (keep !== null ? 0 : isStale ? 1 : 2);
  return b.size - a.size || claim(b) - claim(a);
}

/**
 * Tells each table that is over its even share to come down to it, and each that is far short to wait. The shares
 * count those who are yet to come from a breaking table. With `mayMove` false, orders are only relaxed.
 */
export function balanceTables(draft: TournamentDraft, mayMove: boolean): void {
  const players = sum(draft.state.tables, ({ size }) => size);
  const tables = standingTables(draft.state).sort(byClaimToKeep);
  const largest = tables[0]?.size ?? 0;
  const isGathering = tables.length === 1 && largest < players;
  for (const [rank, row] of tables.entries()) {
    const share = Math.floor(players / tables.length) + (rank < players % tables.length ? 1 : 0);
    const keep = row.size > share && (mayMove || row.keep !== null) ? share : null;
    const isShort = largest - row.size >= TOO_SHORT && (mayMove || row.waitsForPlayers);
    order(draft, row, keep, row.undrawn > 0 || isGathering || isShort);
  }
}
