import type { SeatView } from '../../protocol/play/table-view.ts';
import type { TableHand } from '../state.ts';

/**
 * Early is the blinds and the next player, middle the fourth to seventh, and late the rest. With fewer
 * players the middle shrinks first, and the last to act is always late. Stud has no positions.
 */
export function positionOf({ rotation, players }: TableHand, place: number): SeatView['position'] {
  if (rotation === null) return null;
  const early = Math.min(3, players.length - 1);
  const late = Math.min(3, players.length - early);
  if (place < early) return 'early';
  return place < players.length - late ? 'middle' : 'late';
}
