import type { Snapshot } from '../../../domain/protocol/messages.ts';
import type { Me } from '../../../domain/protocol/resources.ts';
import type { TournamentView } from '../../../domain/protocol/tournaments/tournament.ts';
import { hasCode } from '../errors.ts';
import type { ConnectionEvents, Finish } from '../events.ts';
import type { Incoming } from '../line/incoming.ts';
import type { Listeners } from '../line/listeners.ts';
import type { Command } from '../line/outbox.ts';
import { Following, type Tracks } from './following.ts';

/** Each read is tried until it is answered or the signal is aborted. */
export interface PlayerRoutes {
  me(signal: AbortSignal): Promise<Me>;
  tournament(tournamentId: string, signal: AbortSignal): Promise<TournamentView>;
  /** Tells of each entry that the client makes. Returns a function that removes the listener. */
  onEntered(listener: (tournament: TournamentView) => void): () => void;
}

export interface FollowedLine {
  readonly ended: AbortSignal;
  readonly listeners: Listeners<ConnectionEvents>;
  send(command: Command): Promise<void>;
  latest(tableId: string): Snapshot | undefined;
  /** Whether the program asked for that table itself. */
  isWatched(tableId: string): boolean;
  forget(tableId: string): void;
}

/** Keeps a connection watching its player's table in each tournament. */
export class Follower {
  readonly #line: FollowedLine;
  readonly #routes: PlayerRoutes;
  readonly #followings = new Map<string, Following>();
  /** With the last version seen of each. */
  readonly #tablesLeft = new Map<string, number>();
  readonly #tracks: Tracks;

  constructor(line: FollowedLine, routes: PlayerRoutes) {
    const { ended, listeners } = line;
    this.#line = line;
    this.#routes = routes;
    this.#tracks = {
      ended,
      read: (tournamentId) => routes.tournament(tournamentId, ended),
      watch: (tableId) =>
        line.send({ action: 'watch', tableId }).then(
          () => line.latest(tableId),
          () => undefined,
        ),
      leave: (tableId) => this.#leave(tableId),
      onSeated: (seating) => listeners.emit('seated', seating),
      onFinished: (finish) => listeners.emit('finished', finish),
      onError: (error) => this.#report(error),
    };
    const stopListening = routes.onEntered((tournament) => this.#follow(tournament.id).entered(tournament));
    ended.addEventListener('abort', () => {
      stopListening();
      for (const following of this.#followings.values()) following.end();
    });
  }

  /** For each new socket, once the room can push to it: no later seating can then slip between the two. */
  async catchUp(): Promise<void> {
    for (const following of this.#followings.values()) following.reconnected();
    try {
      for (const { tournamentId, tableId, seat } of (await this.#routes.me(this.#line.ended)).seats) {
        if (tournamentId) this.#follow(tournamentId).toldOfSeat({ tournamentId, tableId, seat });
      }
    } catch (error) {
      this.#report(error);
    }
  }

  hear(message: Incoming): void {
    if (message.type === 'seated') this.#follow(message.tournamentId).toldOfSeat(message);
    if (message.type === 'finished') this.#follow(message.tournamentId).toldOfFinish();
    if (message.type === 'wallet')
      for (const following of this.#followings.values()) following.toldOfWallet();
  }

  see(snapshot: Snapshot): void {
    for (const following of this.#followings.values()) following.see(snapshot);
  }

  /** False for a table that was left, whose stragglers would offer old turns, until the player is back at it. */
  admits({ tableId, version, table }: Snapshot): boolean {
    const leftAt = this.#tablesLeft.get(tableId);
    if (leftAt === undefined) return true;
    const isExpected = [...this.#followings.values()].some((each) => each.isVisiting(tableId));
    const isBack = isExpected && version > leftAt && table.you !== null;
    if (isBack) this.readmit(tableId);
    return isBack;
  }

  readmit(tableId: string): void {
    this.#tablesLeft.delete(tableId);
  }

  finish(tournamentId: string): Promise<Finish> {
    return this.#follow(tournamentId).finish();
  }

  #follow(tournamentId: string): Following {
    const following = this.#followings.get(tournamentId) ?? new Following(tournamentId, this.#tracks);
    this.#followings.set(tournamentId, following);
    return following;
  }

  async #leave(tableId: string): Promise<void> {
    if (this.#line.isWatched(tableId)) return;
    this.#tablesLeft.set(tableId, this.#line.latest(tableId)?.version ?? this.#tablesLeft.get(tableId) ?? 0);
    this.#line.forget(tableId);
    // If it is refused, whatever still comes from that table is dropped here.
    await this.#line.send({ action: 'unwatch', tableId }).catch(() => {});
  }

  /** A token that no longer works ends the connection, which says why. */
  #report(error: unknown): void {
    if (!hasCode(error, 'closed', 'unauthorized', 'banned')) this.#line.listeners.emit('error', error);
  }
}
