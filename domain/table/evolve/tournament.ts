import { invariant } from '../../invariant.ts';
import type { TournamentEvent } from '../events.ts';
import { seatOf } from '../facts.ts';
import type { Table } from '../state.ts';

/** All of a sit-and-go's. A table of a larger tournament may see hundreds. */
const FINISHERS_KEPT = 10;

export function evolveTournament(table: Table, event: TournamentEvent): Table {
  if (event.type === 'tournamentStarted') {
    const seats = event.seating.map((playerId, seat) => {
      const entrant = seatOf(table, playerId);
      invariant(entrant, 'only entrants draw a seat');
      return { ...entrant, seat, stack: event.stack, owesBigBlind: false };
    });
    const { stakes } = table.settings;
    return {
      ...table,
      seats,
      tournament: { level: 1, stakes, nextLevelAt: event.nextLevelAt, finishers: [] },
    };
  }
  const { tournament } = table;
  invariant(tournament, 'the tournament has started');
  if (event.type === 'levelReached') {
    const { level, stakes, nextLevelAt } = event;
    const floor = table.floor && { floor: { ...table.floor, proposers: [] } };
    return { ...table, tournament: { ...tournament, level, stakes, nextLevelAt }, ...floor };
  }
  const { playerId, place, prize } = event;
  const finishers = [...tournament.finishers, { playerId, place, prize }].slice(-FINISHERS_KEPT);
  return { ...table, tournament: { ...tournament, finishers } };
}
