import { invariant } from '../../invariant.ts';
import {
  type EventOf,
  isDoorEvent,
  isFloorEvent,
  isHandEvent,
  isSeatEvent,
  isTournamentEvent,
  isTurnEvent,
  type TableEvent,
} from '../events.ts';
import { latestHand } from '../facts.ts';
import type { Table } from '../state.ts';
import { evolveDoor } from './door.ts';
import { evolveFloor } from './floor.ts';
import { evolvePlay, evolveTurn, handStarted } from './hand.ts';
import { evolveSeats } from './seats.ts';
import { evolveTournament } from './tournament.ts';

/** Bookkeeping only. Every ruling is in the event, so an old log folds the same after a rules fix. */
export function evolveTable(table: Table | null, event: TableEvent): Table {
  if (event.type === 'tableCreated') return tableCreated(event);
  invariant(table, 'a table is created before anything else');
  if (isHandEvent(event)) return evolvePlay(table, event);
  if (isTurnEvent(event)) return evolveTurn(table, event);
  if (isSeatEvent(event)) return evolveSeats(table, event);
  if (isDoorEvent(event)) return evolveDoor(table, event);
  if (isTournamentEvent(event)) return evolveTournament(table, event);
  if (isFloorEvent(event)) return evolveFloor(table, event);
  switch (event.type) {
    case 'houseRulesChanged':
      return { ...table, house: event.house };
    case 'deckCommitted':
      return {
        ...table,
        nextCommitment: event.commitment,
        ...(event.game !== undefined && { nextGame: event.game }),
      };
    case 'runOutTimed':
      return { ...table, hand: { ...latestHand(table), runOutUntil: event.until } };
    case 'nextHandScheduled':
      return { ...table, nextHandAt: event.at };
    case 'buttonDrawn':
      return table;
    case 'handStarted':
      return handStarted(table, event);
    case 'paused':
      return { ...table, pausedAt: event.at };
    case 'resumed': {
      const { tournament } = table;
      const delayed = tournament && { ...tournament, nextLevelAt: tournament.nextLevelAt + event.afterMs };
      return { ...table, pausedAt: null, tournament: delayed };
    }
    case 'timeLost':
      return timeLost(table, event);
    case 'closingStarted':
      return { ...table, status: 'closing', pausedAt: null, waitlist: [], holds: [] };
    case 'tableClosed':
      return { ...table, status: 'closed' };
  }
}

function timeLost(table: Table, { since, at }: EventOf<'timeLost'>): Table {
  const { seats, tournament, pausedAt, nextHandAt } = table;
  const lostAfter = (start: number) => at - Math.max(since, start);
  // A pause delays the levels by its own length when it ends. The tables of a tournament all keep its clock.
  const levelDelayMs = table.floor ? 0 : Math.max(0, (pausedAt ?? at) - since);
  return {
    ...table,
    seats: seats.map((seat) =>
      seat.away
        ? { ...seat, away: { ...seat.away, since: seat.away.since + lostAfter(seat.away.since) } }
        : seat,
    ),
    tournament: tournament && { ...tournament, nextLevelAt: tournament.nextLevelAt + levelDelayMs },
    nextHandAt: nextHandAt === null ? null : Math.max(nextHandAt, at),
  };
}

function tableCreated(event: EventOf<'tableCreated'>): Table {
  return {
    id: event.tableId,
    creator: { id: event.creator.id },
    settings: event.settings,
    house: event.house,
    status: 'open',
    pausedAt: null,
    emptySince: event.at,
    seats: [],
    hand: null,
    earlierResult: null,
    nextHandAt: null,
    nextCommitment: '',
    tournament: null,
    held: 0,
    rake: 0,
    prizePool: 0,
    owed: [],
    invitationCode: event.invitationCode,
    invited: [],
    muted: [],
    barred: [],
    waitlist: [],
    holds: [],
    returnStacks: [],
  };
}
