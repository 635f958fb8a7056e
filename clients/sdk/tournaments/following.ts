import type { Snapshot } from '../../../domain/protocol/messages.ts';
import type { TournamentView } from '../../../domain/protocol/tournaments/tournament.ts';
import { hasCode, TapisError } from '../errors.ts';
import type { Finish, Seating } from '../events.ts';

/** A move takes less, so a tournament is read only when a message has gone missing. */
const FIRST_LOOK_MS = 1000;
const SLOWEST_LOOK_MS = 30_000;

/** What following a tournament takes of a connection. */
export interface Tracks {
  readonly ended: AbortSignal;
  read(tournamentId: string): Promise<TournamentView>;
  /** Resolves with the latest snapshot, or with none if the room refuses. */
  watch(tableId: string): Promise<Snapshot | undefined>;
  leave(tableId: string): Promise<void>;
  onSeated(seating: Seating): void;
  onFinished(finish: Finish): void;
  onError(error: unknown): void;
}

interface Waiter {
  resolve(finish: Finish): void;
  reject(error: unknown): void;
}

/**
 * One player's way through one tournament. A message may be late or repeated, so it only says where to look: a
 * table's snapshot proves a seat, and the tournament's `you` proves a finish.
 */
export class Following {
  readonly #tournamentId: string;
  readonly #tracks: Tracks;
  readonly #waiters = new Set<Waiter>();
  #steps = Promise.resolve();
  /** The last seat known. Its table is watched until there is another. */
  #seating: Seating | undefined;
  #isSeated = false;
  #visiting: string | undefined;
  #entriesFinished = 0;
  #look: ReturnType<typeof setTimeout> | undefined;
  #looks = 0;

  constructor(tournamentId: string, tracks: Tracks) {
    this.#tournamentId = tournamentId;
    this.#tracks = tracks;
  }

  isVisiting(tableId: string): boolean {
    return this.#visiting === tableId;
  }

  entered(tournament: TournamentView): void {
    this.#step(async () => this.#isSeated || this.#lookLater(tournament));
  }

  toldOfSeat({ tableId, seat }: Seating): void {
    this.#step(async () => {
      const isKnown = this.#isSeated && this.#seating?.tableId === tableId && this.#seating.seat === seat;
      if (!isKnown && !(await this.#visit(tableId))) await this.#ask();
    });
  }

  toldOfFinish(): void {
    this.#step(() => this.#ask());
  }

  /** A refund is the only word of a tournament that was called off. */
  toldOfWallet(): void {
    if (this.#look !== undefined && this.#waiters.size > 0) this.#step(() => this.#ask());
  }

  reconnected(): void {
    this.#step(async () => {
      const isInPlay = this.#seating !== undefined || this.#look !== undefined;
      if (isInPlay && !(this.#seating && (await this.#visit(this.#seating.tableId)))) await this.#ask();
    });
  }

  see({ tableId, table: { you } }: Snapshot): void {
    const isCurrent = tableId === this.#seating?.tableId;
    if (you && (isCurrent || this.isVisiting(tableId))) {
      this.#isSeated = true;
      this.#stopLooking();
      if (isCurrent && you.seat === this.#seating?.seat) return;
      this.#seating = { tournamentId: this.#tournamentId, tableId, seat: you.seat };
      this.#tracks.onSeated(this.#seating);
    } else if (isCurrent && this.#isSeated) {
      this.#isSeated = false;
      this.#lookLater();
    }
  }

  finish(): Promise<Finish> {
    return new Promise((resolve, reject) => {
      // Not before its turn, or a reading from before a re-entry could answer it.
      this.#steps = this.#steps.then(() => {
        const { ended } = this.#tracks;
        if (ended.aborted) reject(ended.reason);
        else this.#waiters.add({ resolve, reject });
      });
      this.#step(() => this.#ask());
    });
  }

  end(): void {
    this.#stopLooking();
    this.#answer(({ reject }) => reject(this.#tracks.ended.reason));
  }

  /** One at a time, so that a watch never overtakes the unwatch before it. */
  #step(work: () => Promise<unknown>): void {
    this.#steps = this.#steps.then(async () => {
      try {
        if (!this.#tracks.ended.aborted) await work();
      } catch (error) {
        if (this.#tracks.ended.aborted) return;
        if (hasCode(error, 'unknown-tournament', 'forbidden', 'invalid-message', 'not-found')) {
          this.#stopLooking();
          if (this.#waiters.size > 0) return this.#answer(({ reject }) => reject(error));
        } else this.#lookLater();
        this.#tracks.onError(error);
      }
    });
  }

  /** Whether the player sits at that table. Only the table of the last seat known stays watched. */
  async #visit(tableId: string): Promise<boolean> {
    const former = this.#seating?.tableId;
    this.#visiting = tableId;
    const snapshot = await this.#tracks.watch(tableId);
    if (snapshot) this.see(snapshot);
    else if (tableId === former) this.#isSeated = false;
    this.#visiting = undefined;
    const current = this.#seating?.tableId;
    const spare = current === tableId ? former : tableId;
    if (spare !== undefined && spare !== current) await this.#tracks.leave(spare);
    return this.#isSeated && current === tableId;
  }

  async #ask(): Promise<void> {
    const tournament = await this.#tracks.read(this.#tournamentId);
    const { you, status } = tournament;
    if (!you || status === 'cancelled') {
      await this.#rest();
      this.#answer(({ reject }) => reject(noFinish(tournament)));
    } else if (you.status === 'finished' && you.place !== null) {
      const finish = { tournamentId: this.#tournamentId, place: you.place, prize: you.prize };
      await this.#rest();
      if (you.entries > this.#entriesFinished) this.#tracks.onFinished(finish);
      this.#entriesFinished = you.entries;
      this.#answer(({ resolve }) => resolve(finish));
    } else if (you.tableId === null || !(await this.#visit(you.tableId))) this.#lookLater(tournament);
  }

  async #rest(): Promise<void> {
    const last = this.#seating;
    this.#seating = undefined;
    this.#isSeated = false;
    this.#stopLooking();
    if (last) await this.#tracks.leave(last.tableId);
  }

  #answer(answer: (waiter: Waiter) => void): void {
    this.#waiters.forEach(answer);
    this.#waiters.clear();
  }

  /** Jittered, so that a large field does not read its tournament all at once. */
  #lookLater(known?: TournamentView): void {
    const isAwaitingStart = known?.status === 'registering' && known.you?.status === 'registered';
    const delayMs = isAwaitingStart
      ? SLOWEST_LOOK_MS
      : Math.min(SLOWEST_LOOK_MS, FIRST_LOOK_MS * 2 ** this.#looks++);
    clearTimeout(this.#look);
    if (!this.#tracks.ended.aborted)
      this.#look = setTimeout(() => this.#step(() => this.#ask()), delayMs * (1 + Math.random() / 2));
  }

  #stopLooking(): void {
    clearTimeout(this.#look);
    this.#look = undefined;
    this.#looks = 0;
  }
}

function noFinish({ status }: TournamentView): TapisError {
  return status === 'cancelled'
    ? new TapisError('not-available', 'The tournament was cancelled.', { reason: 'tournament-over' })
    : new TapisError('not-seated', 'This player is not in that tournament.', { reason: 'not-entered' });
}
