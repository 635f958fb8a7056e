import type { TournamentView } from '../../../domain/protocol/tournaments/tournament.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { StoreUnavailable } from '../../ports/store.ts';
import type { Room } from '../room.ts';
import { tournamentsIn } from './plans.ts';
import { checkViewer, viewFor } from './views.ts';

/**
 * The answer to a request that has been stored. A retry can see its receipt before the item that admits it, or before
 * the tournament itself. So it is refused only to somebody who has left the club, and could follow it by repeating.
 */
export async function viewAfterRequest(
  room: Room,
  viewerId: string,
  id: string,
  isRepeat: boolean,
): Promise<TournamentView | Refusal> {
  const { state } = await tournamentsIn(room).load(id);
  if (!state) throw new StoreUnavailable(`Tournament ${id} is still being stored.`);
  const barrier =
    isRepeat && state.settings.clubId !== undefined && (await checkViewer(room, viewerId, state));
  return barrier || viewFor(room, viewerId, state);
}
