import type { CommandOf } from './commands.ts';
import { closesAt } from './deadlines.ts';
import { callClockForHouse } from './dealing/clock.ts';
import { playOn, timeOut } from './dealing/play.ts';
import { canDeal, startHand } from './dealing/start-hand.ts';
import type { TableContext, TableDraft } from './draft.ts';
import { runningHand } from './facts.ts';
import { formatOf } from './formats/formats.ts';
import { pauseEndsAt, resume } from './hosting/host.ts';
import { releaseSeats } from './seating/leaving.ts';
import { offerSeats } from './seating/waitlist.ts';
import type { Table } from './state.ts';

/** A sit-and-go deals to absent players too, and with no pause would do so as fast as the store allows. */
const UNATTENDED_PAUSE_MS = 1000;

/** Does whatever is due now. A hand never starts in the commit that ends another. */
export function tick(draft: TableDraft, command: CommandOf<'tick'>, context: TableContext): undefined {
  const now = context.time;
  const isDue = (deadline: number | null | undefined) => typeof deadline === 'number' && deadline <= now;
  if (command.house && draft.state.status === 'open')
    draft.emit({ type: 'houseRulesChanged', house: command.house });
  if (isDue(pauseEndsAt(draft.state))) resume(draft, now);
  if (isDue(closesAt(draft.state))) draft.emit({ type: 'closingStarted', cause: 'empty' });
  if (isDue(draft.state.nextHandAt)) {
    const at = dealsFrom(draft.state, now);
    if (at > now) draft.emit({ type: 'nextHandScheduled', at });
    else startHand(draft, context);
  }
  callClockForHouse(draft, now);
  timeOut(draft, now);
}

/** Follows every accepted command through, until the table is waiting for a player or a deadline. */
export function proceed(draft: TableDraft, context: TableContext): void {
  const now = context.time;
  if (runningHand(draft.state)) playOn(draft, context);
  releaseSeats(draft, now);
  formatOf(draft.state).settle(draft, context);
  offerSeats(draft, now);
  scheduleNextHand(draft, now);
  const { status, seats, owed } = draft.state;
  if (status === 'closing' && seats.length === 0 && owed.length === 0) draft.emit({ type: 'tableClosed' });
}

function dealsFrom(table: Table, time: number): number {
  return formatOf(table).dealsFrom?.(table, time) ?? time;
}

function scheduleNextHand(draft: TableDraft, now: number): void {
  const table = draft.state;
  const isWanted = !runningHand(table) && canDeal(table);
  if (isWanted === (table.nextHandAt !== null)) return;
  const isUnattended = table.seats.every(({ away }) => away !== null);
  const pauseMs = Math.max(table.house.handPauseMs, isUnattended ? UNATTENDED_PAUSE_MS : 0);
  const from = Math.max(now, table.hand?.runOutUntil ?? now);
  draft.emit({ type: 'nextHandScheduled', at: isWanted ? dealsFrom(table, from + pauseMs) : null });
}
