import type { PreActionChoice } from '../../domain/protocol/commands.ts';
import type { Snapshot } from '../../domain/protocol/messages.ts';
import type { TableView } from '../../domain/protocol/play/table-view.ts';
import { closedError, TapisError } from './errors.ts';
import type { ConnectionEvents, ConnectionStatus, Finish, Move } from './events.ts';
import { Channel, type RoomRoutes } from './line/channel.ts';
import type { Settings } from './options.ts';

export interface SitOptions {
  readonly buyIn: number;
  readonly seat?: number;
  readonly waitForBigBlind?: boolean;
}

/**
 * A live line to the room, which outlasts its sockets. Each command resolves once the room has stored it,
 * and rejects with a `TapisError` if it is refused.
 */
export class Connection {
  readonly #channel: Channel;
  /** Resolves with the reason: a `closed` error after `close`, else why the room could not be rejoined. */
  readonly closed: Promise<unknown>;

  private constructor(channel: Channel) {
    this.#channel = channel;
    this.closed = new Promise((resolve) => {
      this.on('status', (status) => status === 'closed' && resolve(channel.endedBy));
    });
  }

  static async open(settings: Settings, routes: RoomRoutes): Promise<Connection> {
    const channel = new Channel(settings, routes);
    const connection = new Connection(channel);
    await channel.open();
    return connection;
  }

  get status(): ConnectionStatus {
    return this.#channel.status;
  }

  /** Returns a function that removes the listener. */
  on<Name extends keyof ConnectionEvents>(
    name: Name,
    listener: (payload: ConnectionEvents[Name]) => unknown,
  ): () => void {
    return this.#channel.listeners.add(name, listener);
  }

  /** The highest version received of a table. */
  snapshot(tableId: string): Snapshot | undefined {
    return this.#channel.seen.latest(tableId);
  }

  /** The watched table, now or as soon as it meets the condition. Rejects if the connection closes first. */
  async waitFor(tableId: string, condition: (table: TableView) => unknown): Promise<TableView> {
    const stops: (() => void)[] = [];
    try {
      return await new Promise((resolve, reject) => {
        const check = () => {
          const table = this.snapshot(tableId)?.table;
          try {
            if (table && condition(table)) resolve(table);
            else if (this.status === 'closed') reject(this.#channel.endedBy);
          } catch (error) {
            reject(error);
          }
        };
        stops.push(this.on('snapshot', check), this.on('status', check));
        check();
      });
    } finally {
      for (const stop of stops) stop();
    }
  }

  /**
   * This player's place and prize, once they are out of a tournament or have won it. Rejects if they are not in
   * it, if it is cancelled, or if the connection closes first.
   */
  async waitForFinish(tournamentId: string): Promise<Finish> {
    const { follower } = this.#channel;
    if (!follower) throw new TypeError('This connection was told not to follow tournaments.');
    return follower.finish(tournamentId);
  }

  /** Seats are kept, and their clocks run. */
  close(): void {
    this.#channel.end(closedError());
  }

  async watch(tableId: string): Promise<TableView> {
    await this.#channel.subscribe({ action: 'watch', tableId });
    const snapshot = this.snapshot(tableId);
    if (!snapshot) throw new TapisError('bad-response', 'The room answered a watch without the table.');
    return snapshot.table;
  }

  unwatch(tableId: string): Promise<void> {
    return this.#channel.unsubscribe(tableId);
  }

  /** Also watches the table. */
  sit(tableId: string, options: SitOptions): Promise<void> {
    return this.#channel.subscribe({ ...options, action: 'sit', tableId });
  }

  addChips(tableId: string, amount: number): Promise<void> {
    return this.#channel.send({ action: 'addChips', tableId, amount });
  }

  sitOut(tableId: string): Promise<void> {
    return this.#channel.send({ action: 'sitOut', tableId });
  }

  sitIn(tableId: string, options: Pick<SitOptions, 'waitForBigBlind'> = {}): Promise<void> {
    return this.#channel.send({ ...options, action: 'sitIn', tableId });
  }

  /** The seat is given up once its hand is over, and the table stays watched. */
  leave(tableId: string): Promise<void> {
    return this.#channel.send({ action: 'leave', tableId });
  }

  act(tableId: string, turnId: string, move: Move): Promise<void> {
    return this.#channel.act(tableId, turnId, move);
  }

  /** A choice of null clears the one that is set. With `price`, from `hand.price`, it lapses if anyone bets or raises first. */
  preAct(
    tableId: string,
    round: string,
    choice: PreActionChoice | null,
    amount?: number,
    price?: number,
  ): Promise<void> {
    return this.#channel.send({ action: 'preAct', tableId, round, choice, amount, price });
  }

  callClock(tableId: string): Promise<void> {
    return this.#channel.send({ action: 'callClock', tableId });
  }

  show(tableId: string): Promise<void> {
    return this.#channel.send({ action: 'show', tableId });
  }

  straddle(tableId: string, on: boolean): Promise<void> {
    return this.#channel.send({ action: 'straddle', tableId, on });
  }

  /** A standing choice. An all-in is run twice only if every player in it has this on. */
  runItTwice(tableId: string, on: boolean): Promise<void> {
    return this.#channel.send({ action: 'runItTwice', tableId, on });
  }

  chat(tableId: string, text: string): Promise<void> {
    return this.#channel.send({ action: 'chat', tableId, text });
  }

  joinWaitlist(tableId: string): Promise<void> {
    return this.#channel.send({ action: 'joinWaitlist', tableId });
  }

  leaveWaitlist(tableId: string): Promise<void> {
    return this.#channel.send({ action: 'leaveWaitlist', tableId });
  }

  /** For the table's creator. */
  readonly host = {
    pause: (tableId: string) => this.#channel.send({ action: 'pause', tableId }),
    resume: (tableId: string) => this.#channel.send({ action: 'resume', tableId }),
    close: (tableId: string) => this.#channel.send({ action: 'close', tableId }),
    mute: (tableId: string, playerId: string) => this.#channel.send({ action: 'mute', tableId, playerId }),
    unmute: (tableId: string, playerId: string) =>
      this.#channel.send({ action: 'unmute', tableId, playerId }),
    remove: (tableId: string, playerId: string) =>
      this.#channel.send({ action: 'remove', tableId, playerId }),
    readmit: (tableId: string, playerId: string) =>
      this.#channel.send({ action: 'readmit', tableId, playerId }),
  };
}
