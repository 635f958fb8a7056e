import type { Pass } from '../../club/pass.ts';
import { NOT_MEMBER, runsGame } from '../../club/pass.ts';
import { isOperator } from '../../log/actor.ts';
import { type Refusal, refuse } from '../../refusal.ts';
import { seatOf } from '../facts.ts';
import { keepsSeats } from '../formats/formats.ts';
import type { Table } from '../state.ts';

export const UNKNOWN_TABLE = refuse('unknown-table', 'There is no such table.');
export const NOT_SEATED = refuse('not-seated', 'You are not seated at this table.');

export const REMOVED = refuse('removed', 'The host has removed you from this table.');
export const LEAVING = refuse('leaving', 'You are leaving this table.');

export function isHost(table: Table, playerId: string | undefined): boolean {
  return table.creator.id === playerId;
}

export function runsTable({ creator, settings }: Table, playerId: string, pass: Pass | undefined): boolean {
  return runsGame({ clubId: settings.clubId, creatorId: creator.id }, playerId, pass);
}

/** It comes before every other rule. Even the host is let in as a member or not at all, unless they are an operator. */
function isOutsideClub(table: Table, playerId: string, isMember: boolean): boolean {
  return (
    table.settings.clubId !== undefined && !isMember && !(isOperator(playerId) && isHost(table, playerId))
  );
}

export function checkOpen(table: Table): Refusal | undefined {
  return table.status === 'open' ? undefined : refuse('table-closed', `This table is ${table.status}.`);
}

/** `isMember` is of the table's club. */
export function checkMayEnter(table: Table, playerId: string, isMember: boolean): Refusal | undefined {
  if (isOutsideClub(table, playerId, isMember)) return NOT_MEMBER;
  if (table.barred.includes(playerId)) return REMOVED;
  if (isHost(table, playerId) || table.settings.clubId !== undefined) return undefined;
  if (!table.settings.private || table.invited.includes(playerId)) return undefined;
  return refuse('private-table', 'This table is private: it takes an invitation code.');
}

/** Guards snapshots and chat alike. */
export function checkMayWatch(table: Table, playerId: string, isMember: boolean): Refusal | undefined {
  if (seatOf(table, playerId)) return undefined;
  if (isOutsideClub(table, playerId, isMember)) return NOT_MEMBER;
  if (isHost(table, playerId)) return undefined;
  // Nobody is left seated when a sit-and-go ends, and its players are not spectators of their own result.
  if (
    table.status !== 'open' &&
    table.tournament?.finishers.some((finisher) => finisher.playerId === playerId)
  )
    return undefined;
  const refusal = checkMayEnter(table, playerId, isMember);
  return (
    refusal ??
    (table.settings.spectators ? undefined : refuse('no-spectators', 'This table allows no spectators.'))
  );
}

/** Neither taken nor held for someone on the waiting list. */
export function freeSeats(table: Table): number[] {
  if (table.status !== 'open' || keepsSeats(table)) return [];
  const unavailable = new Set([...table.seats, ...table.holds].map(({ seat }) => seat));
  return [...Array(table.settings.seats).keys()].filter((seat) => !unavailable.has(seat));
}

export function checkMayJoin(table: Table, playerId: string, pass: Pass | undefined): Refusal | undefined {
  const refusal = checkMayEnter(table, playerId, pass !== undefined) ?? checkOpen(table);
  const seat = seatOf(table, playerId);
  return refusal ?? (seat && refuse('already-seated', `You already have seat ${seat.seat} at this table.`));
}
