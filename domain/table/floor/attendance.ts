import { minutesToMs } from '../../time.ts';
import { floorOf, isAbandoned } from '../facts.ts';
import type { Table } from '../state.ts';
import type { FromTable } from './messages.ts';

/** Between hands: says when everyone at the table has gone, and when that is no longer so. */
export function attendance(table: Table, now: number): FromTable[] {
  const isDeserted = isAbandoned(table, now);
  const isNews = table.seats.length > 0 && isDeserted !== floorOf(table).isDeserted;
  return isNews ? [{ type: 'attendance', isDeserted }] : [];
}

/** A player who is alone is dealt no hands, so only a deadline can find that they have gone. */
export function desertionAt({ floor, seats, settings }: Table): number | undefined {
  const away = seats.length === 1 ? seats[0]?.away : undefined;
  if (!floor || !away || floor.isDeserted || floor.orders.clock.pausedAt !== null) return undefined;
  return away.since + minutesToMs(settings.sitOutMinutes);
}
