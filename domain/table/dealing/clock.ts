import { at } from '../../invariant.ts';
import { type Refusal, refuse } from '../../refusal.ts';
import { secondsToMs } from '../../time.ts';
import type { TableDraft } from '../draft.ts';
import type { Clock } from '../events.ts';
import { latestHand, runningHand, seatAt } from '../facts.ts';
import type { Seat, Table, TableHand } from '../state.ts';

/** Sixty seconds and a ten-second countdown. */
const CALLED_CLOCK_MS = secondsToMs(70);
/** After this many calls in one sitting, a player's clock starts with their turn. */
const CALLS_BEFORE_SHOT_CLOCK = 3;
const REGAINED_EACH_HAND_MS = secondsToMs(1);

export function regainedTimeBank({ settings }: Table, seat: Seat): number {
  return Math.min(seat.timeBankMs + REGAINED_EACH_HAND_MS, secondsToMs(settings.timeBankSeconds));
}

export function seatOfPlayer(table: Table, player: number): Seat {
  return seatAt(table, at(latestHand(table).players, player).seat);
}

export function clockFor({ settings }: Table, seat: Seat): Clock {
  if (!settings.calledClock) return { turnMs: secondsToMs(settings.turnSeconds), bankMs: seat.timeBankMs };
  if (seat.clockCalls >= CALLS_BEFORE_SHOT_CLOCK) return { turnMs: CALLED_CLOCK_MS, bankMs: 0 };
  const houseMs = secondsToMs(settings.calledClock.houseAfterSeconds);
  return { turnMs: houseMs + CALLED_CLOCK_MS, bankMs: 0, houseMs };
}

/** For a turn that starts again. A clock that had been called stays called. */
export function clockAgain(table: Table, turn: NonNullable<TableHand['turn']>): Clock {
  const wasCalled = table.settings.calledClock !== null && turn.houseCallsAt === undefined;
  return wasCalled
    ? { turnMs: CALLED_CLOCK_MS, bankMs: 0 }
    : clockFor(table, seatOfPlayer(table, turn.player));
}

export function chargeTimeBank(draft: TableDraft, now: number): void {
  const { turn } = latestHand(draft.state);
  if (!turn) return;
  const ms = Math.min(now, turn.deadline) - turn.bankFrom;
  if (ms > 0) draft.emit({ type: 'timeBankUsed', seat: seatOfPlayer(draft.state, turn.player).seat, ms });
}

export function callClock(draft: TableDraft, caller: Seat, now: number): Refusal | undefined {
  const { calledClock } = draft.state.settings;
  if (!calledClock)
    return refuse('no-called-clock', 'This table has a turn clock, which nobody needs to call.');
  const turn = runningHand(draft.state)?.turn;
  if (!turn) return refuse('no-hand', 'No hand is being played.');
  if (turn.houseCallsAt === undefined) return refuse('clock-running', 'The clock is already running.');
  const waitMs = turn.startedAt + secondsToMs(calledClock.callAfterSeconds) - now;
  if (waitMs > 0)
    return refuse('clock-too-soon', `The clock can be called in ${Math.ceil(waitMs / 1000)} s.`, {
      seconds: Math.ceil(waitMs / 1000),
    });
  const deadline = Math.min(now + CALLED_CLOCK_MS, turn.deadline);
  draft.emit({ type: 'clockCalled', player: turn.player, by: caller.seat, deadline });
  return undefined;
}

/** The deadline that players were shown holds. */
export function callClockForHouse(draft: TableDraft, now: number): void {
  const turn = runningHand(draft.state)?.turn;
  if (turn?.houseCallsAt === undefined || turn.houseCallsAt > now) return;
  draft.emit({ type: 'clockCalled', player: turn.player, by: null, deadline: turn.deadline });
}
