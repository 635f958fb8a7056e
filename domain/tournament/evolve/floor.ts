import type { FloorEvent } from '../events.ts';
import type { Tournament } from '../state.ts';
import { allStale, changeTable, newTable } from './rows.ts';

export function evolveFloor(tournament: Tournament, event: FloorEvent): Tournament {
  switch (event.type) {
    case 'tableOpened': {
      // A table that was the only one is no longer final.
      const { tables } = tournament.tables.length === 1 ? allStale(tournament) : tournament;
      return { ...tournament, tables: [...tables, newTable(event.table, 0)], tablesOpened: event.table };
    }
    case 'seatsDrawn':
      return changeTable(tournament, event.table, ({ undrawn }) => ({ undrawn: undrawn - event.count }));
    case 'playerSent':
      return changeTable(tournament, event.table, ({ size }) => ({ size: size + 1, isDeserted: false }));
    case 'playerTaken':
      return changeTable(tournament, event.table, ({ size }) => ({ size: size - 1 }));
    case 'playerBusted': {
      const { type: _, ...player } = event;
      const fallen = [...tournament.fallen, player];
      return changeTable({ ...tournament, fallen }, event.table, ({ size }) => ({ size: size - 1 }));
    }
    case 'tableOrdered': {
      const { keep, waitsForPlayers } = event;
      return changeTable(tournament, event.table, () => ({ keep, waitsForPlayers, isStale: true }));
    }
    case 'tableRested':
      return changeTable(tournament, event.table, () => ({ hasRested: true }));
    case 'attendanceTaken':
      return changeTable(tournament, event.table, () => ({ isDeserted: event.isDeserted }));
    case 'tableClosed':
      return { ...tournament, tables: tournament.tables.filter(({ number }) => number !== event.table) };
    case 'roundSet': {
      const { round } = event;
      if (round?.number === tournament.rounds) return { ...tournament, round };
      return allStale(
        { ...tournament, round, rounds: round?.number ?? tournament.rounds },
        { hasRested: false },
      );
    }
  }
}
