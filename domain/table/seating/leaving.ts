import { minutesToMs } from '../../time.ts';
import type { TableDraft } from '../draft.ts';
import type { LeavingCause } from '../events.ts';
import { isInRunningHand, runningHand, seatOf } from '../facts.ts';
import { formatOf, keepsSeats } from '../formats/formats.ts';
import type { Seat, Table } from '../state.ts';

/**
 * The seat is given up once its hand is over. In a running sit-and-go seats are kept to the end, so the
 * player is folded in every hand until knocked out, and is paid for that place.
 */
export function startLeaving(draft: TableDraft, seat: Seat, cause: LeavingCause, now: number): undefined {
  if (keepsSeats(draft.state)) {
    if (seat.away?.cause !== 'left') draft.emit({ type: 'satOut', seat: seat.seat, cause: 'left', at: now });
  } else if (!seat.leaving || (seat.leaving === 'removed' && cause !== 'removed')) {
    draft.emit({ type: 'leavingStarted', seat: seat.seat, cause });
  }
}

/** When sitting out will cost the player the seat, if it comes to the time limit. */
export function sitOutEndsAt(table: Table, seat: Seat): number | undefined {
  if (!seat.away || keepsSeats(table) || isInRunningHand(table, seat)) return undefined;
  return seat.away.since + minutesToMs(table.settings.sitOutMinutes);
}

function causeToLeave(table: Table, seat: Seat, now: number): LeavingCause | undefined {
  if (seat.leaving) return seat.leaving;
  if (table.status === 'closing') return 'closed';
  // The last hand that may be sat out is given to its end.
  const handsOut = (seat.away?.hands ?? 0) - (table.hand?.play.phase === 'over' ? 0 : 1);
  const isOverdue = handsOut >= table.settings.sitOutHands || (sitOutEndsAt(table, seat) ?? Infinity) <= now;
  return isOverdue ? 'satOut' : undefined;
}

/** Cashes out everyone who is due to go and is not in a hand. */
export function releaseSeats(draft: TableDraft, now: number): void {
  const table = draft.state;
  if (keepsSeats(table)) return;
  for (const seat of table.seats) {
    const cause = isInRunningHand(table, seat) ? undefined : causeToLeave(table, seat, now);
    if (cause) formatOf(table).release(draft, seat, cause, now);
  }
}

/** Whether a player who has gone could sit here for ever: no hand is being played, and none is coming. */
export function isIdle(table: Table): boolean {
  return table.seats.length > 0 && !runningHand(table) && table.nextHandAt === null && !keepsSeats(table);
}

/** Passed over if the table has come back to life since the room looked. */
export function releaseAbsent(draft: TableDraft, playerId: string, now: number): undefined {
  const table = draft.state;
  const seat = seatOf(table, playerId);
  const hasDealtLately = table.hand && table.hand.startedAt + minutesToMs(table.settings.sitOutMinutes) > now;
  if (seat && isIdle(table) && !hasDealtLately) formatOf(table).release(draft, seat, 'absent', now);
}
