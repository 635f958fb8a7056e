import * as z from 'zod';
import { limitReached } from '../../../domain/limits.ts';
import { isOperator } from '../../../domain/log/actor.ts';
import { isHouseBot } from '../../../domain/protocol/house-bots.ts';
import { type Refusal, refuse } from '../../../domain/refusal.ts';
import type { Write } from '../../ports/store.ts';
import { replacing } from '../log/transact.ts';
import { hostedBy } from '../projections/lobby-keys.ts';
import type { Room } from '../room.ts';

const lockSchema = z.object({ version: z.int() }).optional();

export function checkMayCreate({ settings }: Room, creatorId: string): Refusal | undefined {
  if (settings.playersCreateTables || isOperator(creatorId) || isHouseBot(creatorId)) return undefined;
  return refuse('backend-creates', 'In this room, only its operators create tables.');
}

/** The write that lets a player open one more table. It is a lock, so requests sent at once cannot all pass. */
export async function claimTableAllowance(
  { store, settings }: Room,
  playerId: string,
): Promise<Write[] | Refusal> {
  // A studio's backend may host every table in the room.
  if (isOperator(playerId)) return [];
  const key = { pk: `host#${playerId}`, sk: 'lock' };
  const lock = lockSchema.parse(await store.get(key));
  const open = await store.query({ pk: hostedBy(playerId), limit: settings.tablesPerPlayer });
  if (open.length >= settings.tablesPerPlayer) return limitReached(settings.tablesPerPlayer, 'tables');
  return [replacing(lock?.version ?? 0, { ...key })];
}
