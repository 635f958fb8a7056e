import { gameOfLevel } from '../contest/mix.ts';
import {
  addOnPeriod,
  elapsedMs,
  levelOf,
  nextBreakAfter,
  periodAt,
  registrationMs,
} from '../contest/timetable.ts';
import { hashText } from '../fairness/hash.ts';
import { at } from '../invariant.ts';
import type { Names } from '../protocol/names.ts';
import type {
  Deal,
  OwnEntry,
  Standing,
  TournamentClock,
  TournamentView,
} from '../protocol/tournaments/tournament.ts';
import { checkAsking, nthOf } from '../roster/decide.ts';
import type { Request } from '../roster/messages.ts';
import type { Entrant } from '../roster/roster.ts';
import { seatOf } from '../table/facts.ts';
import { checkSale } from '../table/floor/sales.ts';
import { mayTalk } from '../table/floor/talks.ts';
import type { Table } from '../table/state.ts';
import { resultsOf } from './chips/ending.ts';
import { checkRequest } from './chips/requests.ts';
import { isRegistrationOpen, payoutsNow, rosterNumberOf, statusOf } from './facts.ts';
import type { Tournament } from './state.ts';

/** What other streams hold of a viewer, and of the final table. */
export interface Standpoint {
  readonly viewerId: string;
  readonly entrant: Entrant | undefined;
  readonly ownTable: Table | undefined;
  readonly finalTable: Table | undefined;
}

/** Each field is named here, so new state stays private by default. */
export function viewTournament(
  tournament: Tournament,
  standpoint: Standpoint,
  names: Names,
  now: number,
): TournamentView {
  const { id, settings, creatorId, clock, entries, pool, issued, secret, isClosed } = tournament;
  const { viewerId, finalTable } = standpoint;
  const amounts = finalTable && mayTalk(finalTable) ? dealAmounts(tournament, finalTable, names) : undefined;
  const talks = finalTable?.floor?.talks;
  const remaining = isClosed ? 0 : tournament.remaining;
  return {
    id,
    ...settings,
    creator: { id: creatorId, name: names(creatorId) },
    status: statusOf(tournament),
    endedBy: tournament.endedBy,
    invitationCode: viewerId === creatorId ? tournament.invitationCode : null,
    entries,
    remaining,
    pool,
    payouts: payoutsNow(tournament),
    prizesFixed: tournament.payouts !== null,
    registrationOpen: isRegistrationOpen(tournament, now),
    level: clock ? periodAt(settings, clock, tournament.endedAt ?? now).level : 0,
    clock: viewClock(tournament, now),
    handForHand: tournament.round !== null,
    tables: tournament.tables.filter(({ size }) => size > 0).length,
    averageStack: remaining > 0 ? Math.round(issued / remaining) : 0,
    deal: amounts && talks ? { amounts, agreed: talks.agreed, until: talks.until } : null,
    draw: { commitment: hashText(secret), secret: isClosed ? secret : null },
    you: viewOwnEntry(tournament, standpoint, amounts, now),
    serverTime: now,
  };
}

function viewClock({ clock, settings, endedBy }: Tournament, now: number): TournamentClock | null {
  if (!clock || endedBy) return null;
  const { level, stakes, isBreak, to } = periodAt(settings, clock, now);
  const next = levelOf(settings, level + 1);
  const nextBreak = nextBreakAfter(settings, elapsedMs(clock, now));
  return {
    ...clock,
    onBreak: isBreak,
    stakes,
    endsAt: clock.startedAt + to,
    nextStakes: next.stakes,
    ...(settings.mix && {
      game: gameOfLevel(settings, { level, stakes }),
      nextGame: gameOfLevel(settings, next),
    }),
    nextBreakAt: nextBreak ? clock.startedAt + nextBreak.from : null,
    registrationEndsAt: clock.startedAt + registrationMs(settings),
    addOnEndsAt: settings.addOn && clock.startedAt + addOnPeriod(settings).to,
  };
}

/** The stacks are in the order in which the tournament would count them, so that an odd chip goes the same way. */
function dealAmounts(tournament: Tournament, table: Table, names: Names): Deal['amounts'] {
  const rosterOf = ({ playerId }: Table['seats'][number]) => rosterNumberOf(tournament, playerId);
  const seats = table.seats.toSorted((a, b) => rosterOf(a) - rosterOf(b));
  const results = resultsOf(
    seats.map(({ stack }) => stack),
    payoutsNow(tournament),
  );
  return seats
    .map(({ playerId, stack }, index) => ({
      playerId,
      name: names(playerId),
      stack,
      amount: at(results, index).prize,
    }))
    .sort((a, b) => b.stack - a.stack);
}

/** Where an entrant stands, but for their table and the stack that it knows of. */
export function resultOf(
  tournament: Tournament,
  entrant: Entrant,
): Omit<Standing, 'playerId' | 'name' | 'tableId'> {
  const { playerId, finish, prize, bounties } = entrant;
  const isBust = finish !== undefined || tournament.fallen.some((fallen) => fallen.playerId === playerId);
  return {
    stack: entrant.stack ?? (isBust ? 0 : tournament.settings.startingStack),
    place: finish ? finish.place + Math.max(0, tournament.entries - finish.entries) : null,
    prize,
    bounties,
  };
}

function viewOwnEntry(
  tournament: Tournament,
  { viewerId, entrant, ownTable }: Standpoint,
  amounts: Deal['amounts'] | undefined,
  now: number,
): OwnEntry | null {
  if (!entrant) return null;
  const seat = ownTable && seatOf(ownTable, viewerId);
  const may = (kind: Request['kind']) =>
    !(checkAsking(entrant, kind) ?? checkRequest(tournament, { kind, nth: nthOf(entrant, kind) }, now));
  const mayBuy = (kind: 'rebuy' | 'addOn') =>
    may(kind) && ownTable !== undefined && !checkSale(ownTable, { playerId: viewerId, kind });
  const waiting = entrant.asked?.kind === 'entry' ? 'pending' : 'finished';
  return {
    status: entrant.isIn || seat ? (tournament.clock ? 'playing' : 'registered') : waiting,
    ...resultOf(tournament, entrant),
    ...(seat && { stack: seat.stack + seat.topUp, place: null }),
    tableId: (seat && ownTable?.id) ?? null,
    seat: seat?.seat ?? null,
    entries: entrant.entries,
    mayReEnter: may('entry'),
    mayRebuy: mayBuy('rebuy'),
    mayAddOn: mayBuy('addOn'),
    dealValue: amounts?.find(({ playerId }) => playerId === viewerId)?.amount ?? null,
  };
}
