import { invariant } from '../invariant.ts';
import { MAX_CHIPS } from '../protocol/fields.ts';
import type { Stakes } from '../protocol/play/table-settings.ts';
import type { Level } from '../protocol/tournaments/tournament.ts';
import { minutesToMs } from '../time.ts';
import { climb } from './ladder.ts';

/** A tournament and each of its tables hold a copy, so a new level costs no message. */
export interface Timetable {
  /** The first is never a break. */
  readonly levels: readonly Level[];
  readonly lateLevels: number;
}

/** A pause moves `startedAt` on by its own length when it ends. */
export interface Clock {
  readonly startedAt: number;
  readonly pausedAt: number | null;
}

/** A level or a break, in milliseconds from the start. A break has the number and stakes of the level before it. */
export interface Period {
  readonly level: number;
  readonly stakes: Stakes;
  readonly isBreak: boolean;
  readonly from: number;
  readonly to: number;
}

function listedPeriods({ levels }: Timetable): Period[] {
  const periods: Period[] = [];
  for (const each of levels) {
    const last = periods.at(-1);
    const from = last?.to ?? 0;
    const to = from + Math.max(1, minutesToMs('stakes' in each ? each.minutes : each.breakMinutes));
    if ('stakes' in each) {
      periods.push({ level: (last?.level ?? 0) + 1, stakes: each.stakes, isBreak: false, from, to });
    } else {
      invariant(last, 'a timetable begins with a level');
      periods.push({ ...last, isBreak: true, from, to });
    }
  }
  return periods;
}

/** After the list, levels are as long as its last one, and climb the ladder from it. */
function beyond(listed: readonly Period[]) {
  const [last, end] = [listed.findLast(({ isBreak }) => !isBreak), listed.at(-1)?.to ?? 0];
  invariant(last, 'a timetable has a level');
  const lengthMs = last.to - last.from;
  const after = (steps: number): Period => ({
    level: last.level + steps,
    stakes: climb(last.stakes, steps, last.stakes, MAX_CHIPS),
    isBreak: false,
    from: end + (steps - 1) * lengthMs,
    to: end + steps * lengthMs,
  });
  return {
    level: (level: number) => after(level - last.level),
    at: (elapsedMs: number) => after(Math.floor((elapsedMs - end) / lengthMs) + 1),
  };
}

/** Counting from 1. */
export function levelOf(timetable: Timetable, level: number): Period {
  const listed = listedPeriods(timetable);
  return listed.find((period) => period.level === level) ?? beyond(listed).level(level);
}

export function periodAfter(timetable: Timetable, elapsedMs: number): Period {
  const listed = listedPeriods(timetable);
  return listed.find(({ to }) => elapsedMs < to) ?? beyond(listed).at(elapsedMs);
}

export function elapsedMs({ startedAt, pausedAt }: Clock, now: number): number {
  return Math.max(0, (pausedAt ?? now) - startedAt);
}

export function periodAt(timetable: Timetable, clock: Clock, now: number): Period {
  return periodAfter(timetable, elapsedMs(clock, now));
}

export function nextBreakAfter(timetable: Timetable, elapsed: number): Period | undefined {
  return listedPeriods(timetable).find(({ isBreak, from }) => isBreak && from > elapsed);
}

/** Entries, re-entries and rebuys are taken for this long. */
export function registrationMs(timetable: Timetable): number {
  return timetable.lateLevels > 0 ? levelOf(timetable, timetable.lateLevels).to : 0;
}

/** The level or break that follows the close of registration. */
export function addOnPeriod(timetable: Timetable): Period {
  return periodAfter(timetable, registrationMs(timetable));
}
