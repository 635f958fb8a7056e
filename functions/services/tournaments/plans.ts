import { isRefusal, type Refusal } from '../../../domain/refusal.ts';
import { decideRoster } from '../../../domain/roster/decide.ts';
import { rosterKind } from '../../../domain/roster/kind.ts';
import type { Roster, RosterCommand, RosterEvent } from '../../../domain/roster/roster.ts';
import { decideTournament } from '../../../domain/tournament/decide.ts';
import type { TournamentCommand, TournamentEvent } from '../../../domain/tournament/events.ts';
import { tournamentKind } from '../../../domain/tournament/kind.ts';
import type { Tournament } from '../../../domain/tournament/state.ts';
import { type Appended, type Origin, planCommand } from '../log/append.ts';
import type { Head } from '../log/streams.ts';
import { alsoWriting, type Plan } from '../log/transact.ts';
import { listWrites, owingWrites } from '../projections/tournament-lists.ts';
import type { Room } from '../room.ts';

export type TournamentChange = Appended<Tournament, TournamentCommand, TournamentEvent>;
export type RosterChange = Appended<Roster, RosterCommand, RosterEvent>;

export const tournamentsIn = (room: Room) => room.streams(tournamentKind);
export const rostersIn = (room: Room) => room.streams(rosterKind);

export function planTournament(
  room: Room,
  head: Head<Tournament, TournamentCommand, TournamentEvent>,
  origin: Origin,
  command: TournamentCommand,
): Plan<TournamentChange> | Refusal {
  const plan = planCommand(room, tournamentsIn(room), head, { ...origin, command }, decideTournament);
  return isRefusal(plan) ? plan : alsoWriting(plan, listWrites(head.state, plan.result.after.state));
}

export function planRoster(
  room: Room,
  head: Head<Roster, RosterCommand, RosterEvent>,
  origin: Origin,
  command: RosterCommand,
): Plan<RosterChange> | Refusal {
  const plan = planCommand(room, rostersIn(room), head, { ...origin, command }, decideRoster);
  return isRefusal(plan) ? plan : alsoWriting(plan, owingWrites(head.state, plan.result.after.state));
}
