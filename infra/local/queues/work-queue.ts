import Queue from 'yocto-queue';
import type { Refusal } from '../../../domain/refusal.ts';
import { refuse } from '../../../domain/refusal.ts';
import type { Backlog } from '../../../functions/ports/ports.ts';

// Lambda starts an instance for each request. One process cannot, so past what it can serve it chooses: moves
// first, then requests and timers by turns, and a request that has waited is told to come back.

/** Their writes share one commit, and then the event loop reads its sockets again. */
const AT_ONCE = 32;
/** How long a request may wait before it is refused. */
const PATIENCE_MS = 500;
/** One place in this many goes to a request or a timer, so that no flood of moves shuts out all else. */
const SPARED_ONE_IN = 32;
/** Node accepts one connection in each turn of the event loop, so for this long new ones get short turns. */
const ACCEPTING_MS = 20;
/** After a start, players need this long to connect again. */
const RETURN_MS = 3000;

interface Job {
  readonly queuedAt: number;
  start(): void;
  refuse?(): void;
}

export const OVERLOADED = refuse('unavailable', 'The room is too busy just now. Try again in a moment.');

export interface WorkQueue extends Backlog {
  /** Never refused. */
  move<Result>(tableId: string, work: () => Promise<Result>): Promise<Result>;
  /** Resolves to `OVERLOADED`, with nothing done, if it cannot start soon. */
  request<Result>(work: () => Promise<Result>): Promise<Result | Refusal>;
  /** Deals, time-outs and the sweep wait as long as they must. */
  timer<Result>(work: () => Promise<Result>): Promise<Result>;
  /** To be called once the server listens. */
  opened(): void;
  /** To be called for each new connection. */
  connected(): void;
}

export function workQueue(): WorkQueue {
  const [moves, requests, timers] = [new Queue<Job>(), new Queue<Job>(), new Queue<Job>()];
  const movesAt = new Map<string, number>();
  let openedAt = Number.POSITIVE_INFINITY;
  let [running, picks, servedAt] = [0, 0, 0];
  let [isScheduled, isAccepting, isTimersTurn] = [false, false, false];

  function pick(): Job | undefined {
    if (moves.size > 0 && ++picks % SPARED_ONE_IN !== 0) return moves.dequeue();
    isTimersTurn = !isTimersTurn;
    const [first, second] = isTimersTurn ? [timers, requests] : [requests, timers];
    return first.dequeue() ?? second.dequeue() ?? moves.dequeue();
  }

  function refuseOverdue(): void {
    while ((requests.peek()?.queuedAt ?? Number.POSITIVE_INFINITY) < performance.now() - PATIENCE_MS)
      requests.dequeue()?.refuse?.();
  }

  function serve(): void {
    isScheduled = false;
    const givesWay = isAccepting && performance.now() - servedAt < ACCEPTING_MS;
    isAccepting = false;
    if (givesWay) {
      schedule();
      return;
    }
    refuseOverdue();
    while (running < AT_ONCE && isWaiting()) pick()?.start();
  }

  const isWaiting = () => moves.size + requests.size + timers.size > 0;

  function schedule(): void {
    if (isScheduled || !isWaiting()) return;
    isScheduled = true;
    setImmediate(serve);
  }

  function run<Result>(work: () => Promise<Result>): Promise<Result> {
    running++;
    return work().finally(() => {
      running--;
      servedAt = performance.now();
      schedule();
    });
  }

  function enqueue<Result>(
    lane: Queue<Job>,
    work: () => Promise<Result>,
    onRefused?: () => Result,
  ): Promise<Result> {
    if (running < AT_ONCE && !isWaiting()) return run(work);
    return new Promise((resolve) => {
      lane.enqueue({
        queuedAt: performance.now(),
        start: () => resolve(run(work)),
        refuse: onRefused && (() => resolve(onRefused())),
      });
      schedule();
      // If the store hangs, nothing ends and nothing else would look at the queue.
      if (onRefused) setTimeout(refuseOverdue, PATIENCE_MS + 10).unref();
    });
  }

  function count(tableId: string, change: number): void {
    const waiting = (movesAt.get(tableId) ?? 0) + change;
    if (waiting > 0) movesAt.set(tableId, waiting);
    else movesAt.delete(tableId);
  }

  return {
    move(tableId, work) {
      count(tableId, 1);
      return enqueue(moves, () => {
        count(tableId, -1);
        return work();
      });
    },
    request: <Result>(work: () => Promise<Result>) =>
      enqueue<Result | Refusal>(requests, work, () => OVERLOADED),
    timer: (work) => enqueue(timers, work),
    opened() {
      openedAt = performance.now();
    },
    connected() {
      isAccepting = true;
    },
    isBusy: () => moves.size > AT_ONCE || timers.size > AT_ONCE,
    mayHoldMoveAt: (tableId) => movesAt.has(tableId) || performance.now() - openedAt < RETURN_MS,
  };
}
