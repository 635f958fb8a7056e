import type { Deadline, Timers } from '../../../functions/ports/timers.ts';
import { timerKey } from '../../../functions/ports/timers.ts';

/** SQS's longest delay. The handler arms a more distant deadline again. */
const MAX_DELAY_MS = 900_000;
const MAX_DELIVERIES = 5;
const REDELIVERY_MS = 1000;

export interface TimerQueue extends Timers {
  close(): void;
}

/** Stands in for SQS. `deliver` reports a failure by calling `retry`. Nothing here outlives the process. */
export function timerQueue(deliver: (deadline: Deadline, retry: () => void) => void): TimerQueue {
  const pending = new Map<string, NodeJS.Timeout>();
  let isClosed = false;

  function schedule(deadline: Deadline, delayMs: number, deliveries: number): void {
    const key = timerKey(deadline);
    if (isClosed || deliveries === MAX_DELIVERIES || pending.has(key)) return;
    const fire = () => {
      pending.delete(key);
      deliver(deadline, () => schedule(deadline, REDELIVERY_MS, deliveries + 1));
    };
    pending.set(key, setTimeout(fire, Math.min(Math.max(0, delayMs), MAX_DELAY_MS)));
  }

  return {
    async arm(deadlines) {
      for (const deadline of deadlines) schedule(deadline, deadline.dueAt - Date.now(), 0);
    },
    close() {
      isClosed = true;
      for (const timeout of pending.values()) clearTimeout(timeout);
    },
  };
}
