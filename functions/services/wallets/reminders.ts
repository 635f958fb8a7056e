import * as z from 'zod';
import { KEY_END, padded, shardOf, shardsOf } from '../../ports/keys.ts';
import type { Item, Range, Write } from '../../ports/store.ts';

/** Named for its first use. */
const REMINDERS = 'refills-due';

const reminderSchema = z.object({ playerId: z.string() });

/** Has the sweep look at a wallet from that time on, until it succeeds. */
export function reminder(playerId: string, dueAt: number): Write {
  return { put: { pk: shardOf(REMINDERS, playerId), sk: `${padded(dueAt)}#${playerId}`, playerId } };
}

export function remindersDueBy(now: number): Range[] {
  return shardsOf(REMINDERS).map((pk) => ({ pk, to: `${padded(now)}#${KEY_END}` }));
}

export function remindedPlayerId(item: Item): string {
  return reminderSchema.parse(item).playerId;
}
