import type { Stakes } from '../../protocol/play/table-settings.ts';
import type { Table } from '../state.ts';
import { cash } from './cash.ts';
import { sitAndGo } from './sit-and-go.ts';
import type { TableFormat } from './table-format.ts';
import { tournamentTable } from './tournament.ts';

export function formatOf({ settings }: Table): TableFormat {
  if (settings.tournamentId !== undefined) return tournamentTable;
  return settings.sitAndGo ? sitAndGo : cash;
}

export function keepsSeats(table: Table): boolean {
  return formatOf(table).keepsSeats(table);
}

export function stakesOf(table: Table): Stakes {
  return formatOf(table).stakesOf(table);
}
