import { invariant } from '../../invariant.ts';
import { sum } from '../../sum.ts';
import { type TournamentDraft, tellRoster, tellTable } from '../draft.ts';
import { lotOf } from '../facts.ts';
import { tableOfSlot } from './slots.ts';

/** The fewest tables that hold everyone are promised their players, and the rosters are asked who those are. */
export function startPlay(draft: TournamentDraft, now: number): void {
  const { remaining, settings, rosters } = draft.state;
  draft.emit({ type: 'playStarted', at: now, tables: Math.ceil(remaining / settings.seats) });
  for (const { number, starters } of rosters)
    if (starters > 0) tellRoster(draft, number, { type: 'callRoll' });
}

/** A roster's players follow those of the rosters before it, by lot. So the order in which rolls come changes nothing. */
export function drawSeats(draft: TournamentDraft, roster: number, playerIds: readonly string[]): void {
  const tournament = draft.state;
  const { draw, rosters } = tournament;
  const starters = rosters.find(({ number }) => number === roster)?.starters;
  invariant(draw && starters === playerIds.length, 'a roll has all who had registered');
  const firstSlot = sum(rosters, (row) => (row.number < roster ? row.starters : 0));
  const line = playerIds
    .map((playerId) => ({ playerId, lot: lotOf(tournament, 'draw', playerId) }))
    .sort((a, b) => Number.parseInt(a.lot, 16) - Number.parseInt(b.lot, 16));
  const counts = new Map<number, number>();
  for (const [index, { playerId, lot }] of line.entries()) {
    const table = tableOfSlot(draw, firstSlot + index);
    counts.set(table, (counts.get(table) ?? 0) + 1);
    tellTable(draft, table, { type: 'seat', playerId, lot });
  }
  for (const [table, count] of counts) draft.emit({ type: 'seatsDrawn', table, count });
}
