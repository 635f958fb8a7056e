import type { Pass } from '../../club/pass.ts';
import { type Refusal, refuse } from '../../refusal.ts';
import { secondsToMs } from '../../time.ts';
import type { TableDraft } from '../draft.ts';
import type { EventOf } from '../events.ts';
import { formatOf } from '../formats/formats.ts';
import type { Table } from '../state.ts';
import { checkMayJoin, freeSeats } from './access.ts';

/** The list is in every checkpoint and snapshot, which must stay small. */
const MAX_WAITING = 30;

export function isWaiting(table: Table, playerId: string): boolean {
  return (
    table.waitlist.some(({ id }) => id === playerId) || table.holds.some((hold) => hold.playerId === playerId)
  );
}

export function joinWaitlist(
  draft: TableDraft,
  player: EventOf<'waitlistJoined'>['player'],
  pass: Pass | undefined,
): Refusal | undefined {
  const table = draft.state;
  const refusal = checkMayJoin(table, player.id, pass);
  if (refusal || isWaiting(table, player.id)) return refusal;
  const { refuses } = formatOf(table);
  if (refuses.waitlist) return refuses.waitlist;
  if (freeSeats(table).length > 0) return refuse('seat-free', 'There is a free seat: take it instead.');
  if (table.waitlist.length >= MAX_WAITING) {
    return refuse('waitlist-full', `The waiting list is full, at ${MAX_WAITING} players.`, {
      limit: MAX_WAITING,
    });
  }
  draft.emit({ type: 'waitlistJoined', player });
  return undefined;
}

/** Also turns down a seat that is being held. */
export function leaveWaitlist(draft: TableDraft, playerId: string): undefined {
  if (isWaiting(draft.state, playerId)) draft.emit({ type: 'waitlistLeft', playerId });
}

export function offerSeats(draft: TableDraft, now: number): void {
  for (const { playerId, until } of draft.state.holds) {
    if (until <= now) draft.emit({ type: 'holdLapsed', playerId });
  }
  const until = now + secondsToMs(draft.state.settings.seatHoldSeconds);
  for (const player of draft.state.waitlist) {
    const [seat] = freeSeats(draft.state);
    if (seat === undefined) return;
    draft.emit({ type: 'seatHeld', seat, playerId: player.id, until });
  }
}
