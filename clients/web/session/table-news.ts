import type { Snapshot } from '../../../domain/protocol/messages.ts';
import type { EventView } from '../../../domain/protocol/play/event-view.ts';
import type { SeatView, TableView } from '../../../domain/protocol/play/table-view.ts';
import { lookUp } from '../words/format.ts';
import { words } from '../words/language.ts';

/** What a snapshot means for this player that the felt would not show them. */
export function newsFor(playerId: string, before: TableView, { table, events }: Snapshot): string[] {
  const { sitting, act } = words();
  const departures = events.flatMap((event) =>
    event.type === 'playerLeft' && event.playerId === playerId && !table.floor
      ? (lookUp(sitting.unseated, event.cause) ?? [])
      : [],
  );
  return hasLapsed(before, table, events) ? [...departures, act.lapsed] : departures;
}

/** A choice made ahead has gone unplayed, and the price or the turn has changed, so it was not simply unticked. */
function hasLapsed(
  before: TableView,
  { you, hand, seats }: TableView,
  events: readonly EventView[],
): boolean {
  if (!before.you?.preAction || !you || you.preAction || hand?.round !== before.hand?.round) return false;
  const lastActionIn = (all: readonly SeatView[]) =>
    JSON.stringify(all.find(({ seat }) => seat === you.seat)?.lastAction);
  const hasMoved =
    lastActionIn(seats) !== lastActionIn(before.seats) ||
    events.some((event) => 'seat' in event && event.seat === you.seat);
  return !hasMoved && (you.turn !== null || hand?.price !== before.hand?.price || events.length > 0);
}

/** The hand that this player was in, if it ended while they were not listening. */
export function handMissed(before: TableView, { table, events }: Snapshot): number | undefined {
  const { hand, you } = before;
  if (!hand || !you || (table.lastHand?.number ?? 0) < hand.number) return undefined;
  const isEndingHere =
    table.lastHand?.number === hand.number && events.some(({ type }) => type === 'handEnded');
  return isEndingHere ? undefined : hand.number;
}
