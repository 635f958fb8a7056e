import { secondsToMs } from '../time.ts';
import type { TableCommand } from './commands.ts';
import { clockAgain } from './dealing/clock.ts';
import type { TableContext, TableDraft } from './draft.ts';
import { runningHand } from './facts.ts';
import { rebuyOfferEnd } from './floor/sales.ts';
import { SINCE } from './revisions.ts';
import { sitOutEndsAt } from './seating/leaving.ts';
import type { Table } from './state.ts';

/**
 * A timer that is on time means that the player was slow. One that is this late means that the room was, and
 * the player may have had no way to act. A healthy timer on AWS is up to a second late.
 */
const LATE_MS = 3000;

/** Before any command: gives back the time that the room's own lateness has cost the players. */
export function makeUpForLateness(
  draft: TableDraft,
  command: TableCommand,
  { time: now, rules }: TableContext,
): void {
  if (rules < SINCE.lateDeadlines) return;
  const isLate = (deadline: number | null | undefined) =>
    typeof deadline === 'number' && deadline <= now - LATE_MS;
  const { seats, holds, nextHandAt, settings, floor } = draft.state;
  const turn = runningHand(draft.state)?.turn;
  const lateSeats = seats.filter((seat) => !seat.away?.restarted && isLate(sitOutEndsAt(draft.state, seat)));

  if (turn && isLate(turn.houseCallsAt ?? turn.deadline)) {
    if (!turn.restarted) {
      loseTime(draft, turn.startedAt, now);
      draft.emit({ type: 'turnRestarted', player: turn.player, at: now, ...clockAgain(draft.state, turn) });
      // Only a tick ends the turn, so only a tick can count this time without its being counted twice.
    } else if (command.type === 'tick') loseTime(draft, turn.houseCallsAt ?? turn.deadline, now);
  } else if (nextHandAt !== null && isLate(nextHandAt)) loseTime(draft, nextHandAt, now);

  if (floor?.rebuyOffer && !floor.rebuyOffer.restarted && isLate(floor.rebuyOffer.until))
    draft.emit({ type: 'rebuyOfferRestarted', until: rebuyOfferEnd(draft.state, now) });
  for (const { seat } of lateSeats) draft.emit({ type: 'sitOutRestarted', seat, at: now });
  for (const { playerId, until, restarted } of holds) {
    if (restarted || !isLate(until)) continue;
    draft.emit({ type: 'holdRestarted', playerId, until: now + secondsToMs(settings.seatHoldSeconds) });
  }
}

/** Most tables have no clock that this would move, and need no word of it. */
function loseTime(draft: TableDraft, since: number, now: number): void {
  const { tournament, seats } = draft.state;
  if (tournament || seats.some(({ away }) => away)) draft.emit({ type: 'timeLost', since, at: now });
}

/** Whether a tick now would make a move for the player whose turn it is. */
export function wouldTimeOut(table: Table, now: number): boolean {
  const turn = runningHand(table)?.turn;
  return Boolean(turn && turn.deadline <= now && (turn.restarted || turn.deadline > now - LATE_MS));
}
