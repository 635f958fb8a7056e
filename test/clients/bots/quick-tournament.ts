import { passiveMove } from '../../support/offline-table.ts';

/** Ten big blinds each, three to a table, and no clock that could run out. */
export const QUICK_TOURNAMENT = {
  variant: 'holdem',
  limit: 'no-limit',
  seats: 3,
  entry: 100,
  startingStack: 200,
  turnSeconds: 600,
};

export function shove(turn) {
  const raise = turn.moves.find(({ type }) => type === 'raise');
  return raise ? { type: 'raise', to: raise.max } : passiveMove(turn);
}
