import { evolvePurse } from '../../contest/purse.ts';
import { invariant } from '../../invariant.ts';
import { isChipEvent, isFloorEvent, isPostEvent, type TournamentEvent } from '../events.ts';
import { firstSlotAt } from '../floor/slots.ts';
import type { Tournament } from '../state.ts';
import { evolveChips } from './chips.ts';
import { evolveFloor } from './floor.ts';
import { evolvePost } from './post.ts';
import { allStale, newTable } from './rows.ts';

/** Bookkeeping only. Every ruling is in the event. */
export function evolveTournament(tournament: Tournament | null, event: TournamentEvent): Tournament {
  if (event.type === 'tournamentCreated') return created(event);
  invariant(tournament, 'a tournament is created before anything else');
  if (isChipEvent(event)) return evolveChips(tournament, event);
  if (isFloorEvent(event)) return evolveFloor(tournament, event);
  if (isPostEvent(event)) return evolvePost(tournament, event);
  const { clock, pool, held } = tournament;
  switch (event.type) {
    case 'prizeGranted':
      return { ...tournament, pool: pool + event.amount, held: held + event.amount };
    case 'playStarted': {
      const draw = { players: tournament.remaining, tables: event.tables };
      const tables = Array.from({ length: event.tables }, (_, index) =>
        newTable(index + 1, firstSlotAt(draw, index + 2) - firstSlotAt(draw, index + 1)),
      );
      return {
        ...tournament,
        clock: { startedAt: event.at, pausedAt: null },
        draw,
        tables,
        tablesOpened: event.tables,
      };
    }
    case 'paused':
      return allStale({ ...tournament, clock: clock && { ...clock, pausedAt: event.at } });
    case 'resumed':
      return allStale({
        ...tournament,
        clock: clock && { startedAt: clock.startedAt + event.afterMs, pausedAt: null },
      });
    case 'leftAlone':
      return { ...tournament, aloneUntil: event.until };
    case 'endingStarted':
      return allStale(
        { ...tournament, endedBy: event.cause, endedAt: event.at, aloneUntil: null },
        { keep: 0 },
      );
    case 'tournamentClosed':
      return { ...tournament, isClosed: true };
    // Only the host's added prize comes straight from a wallet, or goes straight back.
    case 'chipsReceived':
      return evolvePurse({ ...tournament, pool: pool + event.transfer.amount }, event);
    case 'payoutOwed':
      return evolvePurse({ ...tournament, pool: pool - event.amount }, event);
    case 'chipsSent':
      return evolvePurse(tournament, event);
  }
}

function created(event: Extract<TournamentEvent, { type: 'tournamentCreated' }>): Tournament {
  const { type: _, tournamentId: id, at, ...founding } = event;
  return {
    id,
    ...founding,
    createdAt: at,
    clock: null,
    endedBy: null,
    endedAt: null,
    isClosed: false,
    players: 0,
    entries: 0,
    remaining: 0,
    issued: 0,
    pool: 0,
    paid: 0,
    bounties: 0,
    sales: { count: 0, chips: 0 },
    payouts: null,
    unpaid: [],
    held: 0,
    owed: [],
    rosters: [],
    tables: [],
    tablesOpened: 0,
    draw: null,
    round: null,
    rounds: 0,
    fallen: [],
    aloneUntil: null,
    outbox: [],
    putOffAt: at,
  };
}
