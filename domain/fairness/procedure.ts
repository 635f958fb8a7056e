import type { Hand } from '../hand/state.ts';

/** Procedure 1 deals one board, and 2 added a second board or run. */
export const LATEST_PROCEDURE = 2;

/** The earliest procedure that deals this hand, so that an older checker knows to stand aside. Undefined for 1. */
export function procedureOf(hand: Hand): number | undefined {
  return hand.otherBoards ? 2 : undefined;
}
