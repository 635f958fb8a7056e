import type { TableEvent } from '../events.ts';
import type { Table } from '../state.ts';

/** Everyone whom a view of this table, of its latest hand or of these events can name. */
export function peopleIn(table: Table, events: readonly TableEvent[] = []): string[] {
  const ids = new Set([table.creator.id]);
  for (const { id } of table.waitlist) ids.add(id);
  for (const list of [table.seats, table.hand?.players, table.tournament?.finishers])
    for (const { playerId } of list ?? []) ids.add(playerId);
  for (const event of events) if (event.type === 'playerSat') ids.add(event.playerId);
  return [...ids];
}
