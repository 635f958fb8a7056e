import type { TournamentDraft } from '../draft.ts';
import { paidPlaces } from '../facts.ts';
import type { Tournament } from '../state.ts';
import { isSettled, tablesNeeded } from './balance.ts';

const MANY_TABLES = 10;

/** The next bust is the last one unpaid. With many tables, several may bust in one hand, so it starts earlier. */
function isOnTheBubble(tournament: Tournament): boolean {
  const tables = tablesNeeded(tournament);
  if (tables < 2 || tournament.endedBy) return false;
  const paid = paidPlaces(tournament);
  const early = tables > MANY_TABLES ? Math.floor(tables / MANY_TABLES) : 0;
  return paid > 0 && tournament.remaining > paid && tournament.remaining <= paid + 1 + early;
}

/** Until every table has reported, nobody is placed and no table is broken or balanced. */
export function isRoundUnderWay({ round, tables }: Tournament): boolean {
  return round !== null && tables.some(({ hasRested, isDismissed }) => !hasRested && !isDismissed);
}

/**
 * Between rounds, or outside hand-for-hand. The first round has no permit: it is for the hands in progress. Each later
 * one waits until the tables have been balanced.
 */
export function callRound(draft: TournamentDraft): void {
  const { round, rounds } = draft.state;
  if (!isOnTheBubble(draft.state)) {
    if (round) draft.emit({ type: 'roundSet', round: null });
  } else if (!round || isSettled(draft.state)) {
    draft.emit({ type: 'roundSet', round: { number: rounds + 1, isPermitted: round !== null } });
  } else if (round.isPermitted) draft.emit({ type: 'roundSet', round: { ...round, isPermitted: false } });
}
