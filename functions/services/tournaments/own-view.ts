import type { TournamentView } from '../../../domain/protocol/tournaments/tournament.ts';
import { StoreUnavailable } from '../../ports/store.ts';
import type { Room } from '../room.ts';
import { tournamentsIn } from './plans.ts';
import { viewFor } from './views.ts';

/**
 * The answer to a request that has been stored, which is never a refusal. A retry can see its receipt before the item
 * that admits it, or before the tournament itself.
 */
export async function viewAfterRequest(room: Room, viewerId: string, id: string): Promise<TournamentView> {
  const { state } = await tournamentsIn(room).load(id);
  if (!state) throw new StoreUnavailable(`Tournament ${id} is still being stored.`);
  return viewFor(room, viewerId, state);
}
