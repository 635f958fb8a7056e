import { PAYOUT_RETRY_MS } from '../log/transfer.ts';
import { minutesToMs } from '../time.ts';
import { runningHand } from './facts.ts';
import { desertionAt } from './floor/attendance.ts';
import { pauseEndsAt } from './hosting/host.ts';
import { sitOutEndsAt } from './seating/leaving.ts';
import type { Table } from './state.ts';

export function closesAt({ emptySince, house, status, holds, floor }: Table): number | undefined {
  if (emptySince === null || status !== 'open' || holds.length > 0 || floor) return undefined;
  return emptySince + minutesToMs(house.emptyTableMinutes);
}

/** The next time at which the table has something to do by itself. */
export function dueAt(table: Table): number | undefined {
  const turn = runningHand(table)?.turn;
  const deadlines = [
    turn?.houseCallsAt ?? turn?.deadline,
    table.nextHandAt,
    pauseEndsAt(table),
    closesAt(table),
    table.floor?.rebuyOffer?.until,
    table.floor?.talks?.until,
    desertionAt(table),
    ...table.seats.map((seat) => sitOutEndsAt(table, seat)),
    ...table.holds.map(({ until }) => until),
    ...table.owed.map(({ at }) => at + PAYOUT_RETRY_MS),
  ].filter((deadline) => typeof deadline === 'number');
  return deadlines.length > 0 ? Math.min(...deadlines) : undefined;
}

/** With nobody here and nothing owed, a deadline gets no timer and waits for the sweep. */
export function isDeserted({ seats, owed, holds }: Table): boolean {
  return seats.length === 0 && owed.length === 0 && holds.length === 0;
}
