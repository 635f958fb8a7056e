import { numberIn, rosterIdAt, rosterStream } from '../contest/ids.ts';
import { payoutsOf } from '../contest/payouts.ts';
import { addOnPeriod, elapsedMs, registrationMs } from '../contest/timetable.ts';
import { hashPartsToHex } from '../fairness/hash.ts';
import type { TournamentSettings, TournamentStatus } from '../protocol/tournaments/tournament.ts';
import type { RosterRow, TableRow, Tournament } from './state.ts';

/** A roster's checkpoint is then about 25 KB. */
const PLAYERS_A_ROSTER = 160;
/** They are in the checkpoint, so at this many, registration closes early and the prizes are fixed. */
const MAX_UNPAID = 200;

export function statusOf({ clock, endedBy, isClosed }: Tournament): TournamentStatus {
  if (!clock) return endedBy ? 'cancelled' : 'registering';
  if (isClosed) return 'finished';
  return clock.pausedAt === null || endedBy ? 'running' : 'paused';
}

export function costOfEntry({ entry, bounty }: TournamentSettings): number {
  return entry + (bounty?.amount ?? 0);
}

/** 48 bits that only the holder of the secret can foresee. */
export function lotOf({ secret }: Tournament, ...purpose: readonly (string | number)[]): string {
  return hashPartsToHex('tapis-lot', secret, ...purpose).slice(0, 12);
}

/** The first draw takes the rosters one after another, so which one a player is in must be a secret too. */
export function rosterNumberOf(tournament: Tournament, playerId: string): number {
  const rosters = Math.ceil(tournament.settings.maxPlayers / PLAYERS_A_ROSTER);
  return 1 + (Number.parseInt(lotOf(tournament, 'roster', playerId), 16) % rosters);
}

export function rosterIdOf(tournament: Tournament, playerId: string): string {
  return rosterIdAt(tournament.id, rosterNumberOf(tournament, playerId));
}

export function isRoster(stream: string): boolean {
  return stream.startsWith(rosterStream(''));
}

/** The table or roster that a stream is, if the tournament has dealings with it. */
export function rowOf(tournament: Tournament, stream: string): RosterRow | TableRow | undefined {
  const wanted = numberIn(stream);
  return (isRoster(stream) ? tournament.rosters : tournament.tables).find(({ number }) => number === wanted);
}

/** A table that has closed has sent its last. */
export function lettersTaken(tournament: Tournament, from: string): number {
  return rowOf(tournament, from)?.taken ?? (isRoster(from) ? 0 : Number.POSITIVE_INFINITY);
}

/** Whether the pool can still grow, whatever the time. */
export function isSelling({ payouts, endedBy, unpaid }: Tournament): boolean {
  return payouts === null && endedBy === null && unpaid.length < MAX_UNPAID;
}

export function isRegistrationOpen(tournament: Tournament, now: number): boolean {
  const { clock, settings } = tournament;
  return isSelling(tournament) && (!clock || elapsedMs(clock, now) < registrationMs(settings));
}

export function isAddOnOpen(tournament: Tournament, now: number): boolean {
  const { clock, settings } = tournament;
  if (!clock || !settings.addOn || !isSelling(tournament)) return false;
  const [{ from, to }, elapsed] = [addOnPeriod(settings), elapsedMs(clock, now)];
  return from <= elapsed && elapsed < to;
}

/** How long after the start the last chip can be bought. */
export function sellingMs(settings: TournamentSettings): number {
  return settings.addOn ? addOnPeriod(settings).to : registrationMs(settings);
}

/** As they are fixed, or would be now. */
export function payoutsNow({ payouts, entries, pool, settings }: Tournament): readonly number[] {
  return payouts ?? payoutsOf({ entries, pool, entry: settings.entry, prizes: settings.prizes });
}

export function paidPlaces(tournament: Tournament): number {
  return payoutsNow(tournament).findLastIndex((prize) => prize > 0) + 1;
}
