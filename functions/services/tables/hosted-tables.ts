import * as z from 'zod';
import { limitReached } from '../../../domain/limits.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import type { Write } from '../../ports/store.ts';
import { replacing } from '../log/transact.ts';
import { hostedBy } from '../projections/lobby-keys.ts';
import type { Room } from '../room.ts';

const lockSchema = z.object({ version: z.int() }).optional();

/** The write that lets a player open one more table. It is a lock, so requests sent at once cannot all pass. */
export async function claimTableAllowance(
  { store, settings }: Room,
  playerId: string,
): Promise<Write | Refusal> {
  const key = { pk: `host#${playerId}`, sk: 'lock' };
  const lock = lockSchema.parse(await store.get(key));
  const open = await store.query({ pk: hostedBy(playerId), limit: settings.tablesPerPlayer });
  if (open.length >= settings.tablesPerPlayer) return limitReached(settings.tablesPerPlayer, 'tables');
  return replacing(lock?.version ?? 0, { ...key });
}
