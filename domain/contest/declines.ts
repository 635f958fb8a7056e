import * as z from 'zod';
import { type Refusal, refuse } from '../refusal.ts';

/** Why a tournament or a table may turn down a player's request. It travels back to them in a letter. */
export const declineSchema = z.enum([
  'tournament-over',
  'tournament-started',
  'tournament-not-running',
  'tournament-full',
  'registration-closed',
  'no-re-entries-left',
  'no-rebuys-left',
  'stack-too-big',
  'no-add-on',
  'add-on-taken',
  'between-tables',
]);

export type Decline = z.infer<typeof declineSchema>;

const MESSAGES: Readonly<Record<Decline, string>> = {
  'tournament-over': 'This tournament is over.',
  'tournament-started': 'This tournament has already started.',
  'tournament-not-running': 'This tournament has not started.',
  'tournament-full': 'This tournament is full.',
  'registration-closed': 'Registration has closed, and with it re-entries and rebuys.',
  'no-re-entries-left': 'You have no re-entry left in this tournament.',
  'no-rebuys-left': 'You have no rebuy left in this tournament.',
  'stack-too-big': 'A rebuy is for a player with no more than a starting stack.',
  'no-add-on': 'No add-on is on offer now.',
  'add-on-taken': 'You have already taken the add-on.',
  'between-tables': 'You have no seat just now. If you are being moved, try again in a moment.',
};

export function refusalOf(decline: Decline): Refusal {
  return refuse(decline, MESSAGES[decline]);
}
