import { payoutDueAt } from '../contest/purse.ts';
import { minutesToMs } from '../time.ts';
import { rostersToSettle } from './chips/ending.ts';
import { sellingMs } from './facts.ts';
import { tablesToTell } from './post.ts';
import type { Tournament } from './state.ts';

/** Whoever puts work off goes straight on with it. The timer is for when that fails. */
const RETRY_MS = 2000;
/** So long may a host hold the entries without starting. */
const UNSTARTED_MS = minutesToMs(30 * 24 * 60);

/** Whether there was more to do than the last commit could hold. */
export function hasWorkLeft(tournament: Tournament): boolean {
  return (
    tournament.outbox.length > 0 ||
    tablesToTell(tournament).length > 0 ||
    rostersToSettle(tournament).length > 0
  );
}

export function expiresAt({ clock, endedBy, settings, createdAt }: Tournament): number | undefined {
  return clock || endedBy || settings.startsAt !== null ? undefined : createdAt + UNSTARTED_MS;
}

export function startsAt({ clock, endedBy, settings }: Tournament): number | undefined {
  return clock || endedBy ? undefined : (settings.startsAt ?? undefined);
}

/** A host who pauses and goes away must not hold the entries for ever. */
export function pauseEndsAt({ clock, endedBy, settings }: Tournament): number | undefined {
  return !clock || clock.pausedAt === null || endedBy
    ? undefined
    : clock.pausedAt + minutesToMs(settings.maxPauseMinutes);
}

function sellingEndsAt({ clock, payouts, sales, settings }: Tournament): number | undefined {
  const isTicking = clock?.pausedAt === null && !payouts && sales.count === 0;
  return isTicking ? clock.startedAt + sellingMs(settings) : undefined;
}

export function dueAt(tournament: Tournament): number | undefined {
  const deadlines = [
    hasWorkLeft(tournament) ? tournament.putOffAt + RETRY_MS : undefined,
    startsAt(tournament),
    expiresAt(tournament),
    pauseEndsAt(tournament),
    sellingEndsAt(tournament),
    tournament.aloneUntil,
    payoutDueAt(tournament),
  ].filter((deadline) => typeof deadline === 'number');
  return deadlines.length > 0 ? Math.min(...deadlines) : undefined;
}
