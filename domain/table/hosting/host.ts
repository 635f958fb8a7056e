import { type Refusal, refuse } from '../../refusal.ts';
import { minutesToMs } from '../../time.ts';
import type { CommandOf, TableCommand } from '../commands.ts';
import type { TableDraft } from '../draft.ts';
import type { LeavingCause } from '../events.ts';
import { seatOf } from '../facts.ts';
import { formatOf, keepsSeats } from '../formats/formats.ts';
import { checkOpen, isHost, runsTable } from '../seating/access.ts';
import { startLeaving } from '../seating/leaving.ts';
import { leaveWaitlist } from '../seating/waitlist.ts';
import type { Table } from '../state.ts';

export const HOST_COMMANDS = ['pause', 'resume', 'close', 'mute', 'unmute', 'remove', 'readmit'] as const;

type HostCommand = CommandOf<(typeof HOST_COMMANDS)[number]>;

export function isHostCommand(command: TableCommand): command is HostCommand {
  return HOST_COMMANDS.some((type) => type === command.type);
}

export const NOT_HOST = refuse('not-host', "Only the table's host may do that.");

/** These lists are in every checkpoint, which must stay small. */
const MAX_LISTED = 500;

export function checkRoomIn(list: readonly string[]): Refusal | undefined {
  return list.length < MAX_LISTED
    ? undefined
    : refuse('list-full', `That list is full, at ${MAX_LISTED} players.`, { limit: MAX_LISTED });
}

export function obeyHost(
  draft: TableDraft,
  playerId: string,
  command: HostCommand,
  now: number,
): Refusal | undefined {
  const table = draft.state;
  if (!runsTable(table, playerId, command.pass)) return NOT_HOST;
  const isAboutChat = command.type === 'mute' || command.type === 'unmute';
  const refusal = checkOpen(table) ?? (isAboutChat ? undefined : formatOf(table).refuses.running);
  if (refusal) return refusal;
  switch (command.type) {
    case 'pause':
      if (table.pausedAt === null) draft.emit({ type: 'paused', at: now });
      return undefined;
    case 'resume':
      return resume(draft, now);
    case 'close':
      return startClosing(draft, 'host');
    case 'mute':
      return addToList(draft, 'muted', command.playerId);
    case 'unmute':
      if (table.muted.includes(command.playerId)) draft.emit({ type: 'unmuted', playerId: command.playerId });
      return undefined;
    case 'remove':
      if (keepsSeats(table)) return refuse('seats-kept', 'Seats in a sit-and-go are kept to the end.');
      return addToList(draft, 'barred', command.playerId) ?? standUp(draft, command.playerId, 'removed', now);
    case 'readmit':
      if (table.barred.includes(command.playerId))
        draft.emit({ type: 'readmitted', playerId: command.playerId });
      return undefined;
  }
}

export function startClosing(draft: TableDraft, cause: 'host' | 'admin'): Refusal | undefined {
  const refusal = checkOpen(draft.state) ?? formatOf(draft.state).refuses.running;
  if (!refusal) draft.emit({ type: 'closingStarted', cause });
  return refusal;
}

function addToList(draft: TableDraft, list: 'muted' | 'barred', playerId: string): Refusal | undefined {
  if (isHost(draft.state, playerId)) return refuse('host-self', 'A host cannot do that to themselves.');
  if (draft.state[list].includes(playerId)) return undefined;
  const refusal = checkRoomIn(draft.state[list]);
  if (!refusal) draft.emit({ type: list, playerId });
  return refusal;
}

export function standUp(draft: TableDraft, playerId: string, cause: LeavingCause, now: number): undefined {
  const seat = seatOf(draft.state, playerId);
  if (seat) startLeaving(draft, seat, cause, now);
  leaveWaitlist(draft, playerId);
}

export function resume(draft: TableDraft, now: number): undefined {
  const { pausedAt } = draft.state;
  if (pausedAt !== null) draft.emit({ type: 'resumed', afterMs: now - pausedAt });
}

/** A host who pauses and goes away must not hold a sit-and-go's entries for ever. */
export function pauseEndsAt({ pausedAt, settings }: Table): number | undefined {
  return pausedAt === null ? undefined : pausedAt + minutesToMs(settings.maxPauseMinutes);
}
