import { idOfStream } from '../../../domain/log/stream-kind.ts';
import { spreadOf } from '../../ports/keys.ts';
import type { Deadline, Timers } from '../../ports/timers.ts';
import { timerKey } from '../../ports/timers.ts';
import { lruCache } from '../log/lru-cache.ts';

// Nearly every turn is taken in time, and a timer for each would be a tenth of the bill. So all of a table's
// deadlines in one half minute share a timer ahead of it, which arms the exact one if that is still needed.

const SPAN_MS = 30_000;
/** A player who first hears of a turn from its timer has at least this long to take it. */
const NOTICE_MS = 10_000;
/** Lambdas' clocks differ. A timer that is closer than this may have come and gone. */
const MARGIN_MS = 2000;
/** Well inside the queue's longest delay, at the end of which a timer that is not needed just then ends. */
const TRUSTED_MS = 5 * 60_000;
const REMEMBERED = 10_000;

/** Each table's spans start at a moment of their own, so that the room's timers do not all come together. */
export function spanStartOf({ stream, dueAt }: Deadline): number {
  return dueAt - ((dueAt + spreadOf(idOfStream(stream))) % SPAN_MS);
}

/** The shared timer that comes early enough to remind someone of the deadline. */
export function reminderTimeOf({ stream, dueAt }: Deadline): number {
  return spanStartOf({ stream, dueAt: dueAt - NOTICE_MS });
}

export function hasReminderAhead(deadline: Deadline, now: number): boolean {
  return reminderTimeOf(deadline) > now + MARGIN_MS;
}

/** The first shared timer whose time has not come, or else the deadline's own. */
export function wakeUpFor(deadline: Deadline, now: number): Deadline {
  const dueAt = hasReminderAhead(deadline, now) ? reminderTimeOf(deadline) : spanStartOf(deadline);
  return dueAt > now + MARGIN_MS ? { stream: deadline.stream, dueAt } : deadline;
}

/** Leaves out the timers that this instance has armed and that are sure to be still on their way. */
export function withoutRepeats(timers: Timers, now: () => number): Timers {
  const trustedUntil = lruCache<number>(REMEMBERED);

  return {
    async arm(deadlines) {
      const time = now();
      const missing = deadlines.filter((deadline) => (trustedUntil.get(timerKey(deadline)) ?? 0) <= time);
      await timers.arm(missing);
      for (const deadline of missing)
        trustedUntil.set(timerKey(deadline), Math.min(deadline.dueAt - MARGIN_MS, time + TRUSTED_MS));
    },
  };
}
