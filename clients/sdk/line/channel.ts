import type { Snapshot } from '../../../domain/protocol/messages.ts';
import { closedError, TapisError } from '../errors.ts';
import type { ConnectionEvents, ConnectionStatus, HandCheck, Move } from '../events.ts';
import { Heartbeat } from '../heartbeat.ts';
import { jsonOrUndefined } from '../lenient.ts';
import type { Settings } from '../options.ts';
import { type HistorySource, ShuffleChecker } from '../shuffle-checker.ts';
import { Follower, type PlayerRoutes } from '../tournaments/follower.ts';
import { type Incoming, readIncoming } from './incoming.ts';
import { Link, type TicketSource } from './link.ts';
import { Listeners } from './listeners.ts';
import { Mender } from './mender.ts';
import { type Command, Outbox } from './outbox.ts';
import { Seen } from './seen.ts';

/** Of the silence that a seated player allows, the part that passes before a ping. The rest is for its answer. */
const QUIET_SHARE = 0.45;

/** The HTTP routes that a connection needs. */
export interface RoomRoutes extends PlayerRoutes {
  readonly ticket: TicketSource;
  readonly history: HistorySource;
}

/** Makes one conversation of a series of sockets: every command is settled, and news is told once. */
export class Channel {
  readonly listeners = new Listeners<ConnectionEvents>({
    snapshot: new Set(),
    turn: new Set(),
    handChecked: new Set(),
    chat: new Set(),
    wallet: new Set(),
    seatOffered: new Set(),
    removed: new Set(),
    seated: new Set(),
    finished: new Set(),
    status: new Set(),
    error: new Set(),
  });
  readonly seen = new Seen();
  readonly follower: Follower | undefined;
  readonly #watched = new Set<string>();
  readonly #ended = new AbortController();
  readonly #settings: Settings;
  readonly #link: Link;
  readonly #outbox: Outbox;
  readonly #shuffles: ShuffleChecker;
  readonly #heartbeat: Heartbeat;
  readonly #mender = new Mender({
    watch: (tableId) => this.send({ action: 'watch', tableId }, Number.POSITIVE_INFINITY),
    pass: (json) => this.#receive(readIncoming(json)),
  });
  readonly #abort = () => this.end(closedError());
  #status: ConnectionStatus = 'open';
  #reconnections = 0;

  #probe: ReturnType<typeof setTimeout> | undefined;

  constructor(settings: Settings, routes: RoomRoutes) {
    const { ticket, history } = routes;
    this.#settings = settings;
    this.#heartbeat = new Heartbeat(settings.heartbeatMs, () => this.#ping());
    this.#shuffles = new ShuffleChecker(history, (check) => this.#report(check));
    this.#outbox = new Outbox(settings, (text) => this.#link.send(text));
    this.#link = new Link({ ...settings, signal: this.#ended.signal }, ticket, {
      patienceMs: () => (1 - QUIET_SHARE) * this.#allowedSilenceMs(),
      onText: (text) => {
        if (this.#status !== 'closed') this.#heartbeat.heard();
        this.#mender.take(jsonOrUndefined(text));
        this.#probeWhenQuiet();
      },
      onDown: () => this.#setStatus('reconnecting'),
      onRestored: () => this.#resume(),
      onGivenUp: (error) => this.end(error),
    });
    this.follower = settings.followTournaments ? this.#newFollower(routes) : undefined;
  }

  get status(): ConnectionStatus {
    return this.#status;
  }

  /** Why the channel is closed, once it is. */
  get endedBy(): unknown {
    return this.#ended.signal.reason;
  }

  async open(): Promise<void> {
    const { signal } = this.#settings;
    if (signal.aborted) throw closedError();
    signal.addEventListener('abort', this.#abort);
    try {
      await this.#link.open();
      // The room cannot push to a socket before it has spoken.
      await this.send({ action: 'ping' });
    } catch (error) {
      this.end(error);
      throw error;
    }
    void this.follower?.catchUp();
  }

  end(reason: unknown): void {
    if (this.#ended.signal.aborted) return;
    this.#ended.abort(reason);
    this.#settings.signal.removeEventListener('abort', this.#abort);
    clearTimeout(this.#probe);
    this.#heartbeat.stop();
    this.#outbox.abandonAll(reason);
    this.#setStatus('closed');
  }

  send(command: Command, retryForMs?: number): Promise<void> {
    if (this.#ended.signal.aborted) return Promise.reject(this.endedBy);
    this.#heartbeat.spoke();
    this.#mender.sending(command);
    return this.#outbox.send(this.#shuffles.withEntropy(command), retryForMs);
  }

  act(tableId: string, turn: string, move: Move): Promise<void> {
    const chosen = move.type === 'draw' ? { ...move, discard: [...move.discard] } : move;
    return this.send({ action: 'act', tableId, turn, move: chosen });
  }

  /** Sends a command that subscribes its socket, and has every later socket subscribe too. */
  async subscribe(command: Extract<Command, { action: 'watch' | 'sit' }>): Promise<void> {
    const reconnections = this.#reconnections;
    this.follower?.readmit(command.tableId);
    await this.send(command);
    this.#watched.add(command.tableId);
    // A repeated `sit` changes nothing, so it cannot be relied on to subscribe the new socket.
    if (command.action === 'sit' && reconnections !== this.#reconnections) this.#watchAgain(command.tableId);
  }

  async unsubscribe(tableId: string): Promise<void> {
    this.#watched.delete(tableId);
    await this.send({ action: 'unwatch', tableId });
    this.#watched.delete(tableId);
    this.seen.forget(tableId);
    this.#mender.forget(tableId);
    this.#shuffles.forget(tableId);
  }

  #newFollower(routes: PlayerRoutes): Follower {
    return new Follower(
      {
        ended: this.#ended.signal,
        listeners: this.listeners,
        send: (command) => this.send(command, Number.POSITIVE_INFINITY),
        latest: (tableId) => this.seen.latest(tableId),
        isWatched: (tableId) => this.#watched.has(tableId),
        forget: (tableId) => {
          this.seen.forget(tableId);
          this.#mender.forget(tableId);
          this.#shuffles.conclude(tableId);
        },
      },
      routes,
    );
  }

  #resume(): void {
    if (this.#ended.signal.aborted) return;
    this.#reconnections++;
    this.#outbox.resendAll();
    for (const tableId of this.#watched) this.#watchAgain(tableId);
    // Even a refusal shows that the room has heard this socket.
    const catchUp = () => this.follower?.catchUp();
    if (this.follower) this.send({ action: 'ping' }, Number.POSITIVE_INFINITY).then(catchUp, catchUp);
    else if (this.#watched.size === 0) this.#ping();
    this.#setStatus('open');
  }

  #watchAgain(tableId: string): void {
    this.send({ action: 'watch', tableId }, Number.POSITIVE_INFINITY).catch((error) => {
      this.#watched.delete(tableId);
      if (this.#status !== 'closed') this.listeners.emit('error', error);
    });
  }

  /** A ping that goes unanswered has done its work: the link notices the silence. */
  #ping(): void {
    this.send({ action: 'ping' }, 0).catch(() => {});
  }

  #allowedSilenceMs(): number {
    const { seatedSilenceMs } = this.#settings;
    return Number.isFinite(seatedSilenceMs) && this.seen.isSeated()
      ? seatedSilenceMs
      : Number.POSITIVE_INFINITY;
  }

  #probeWhenQuiet(): void {
    clearTimeout(this.#probe);
    const quietMs = QUIET_SHARE * this.#allowedSilenceMs();
    if (Number.isFinite(quietMs) && this.#status !== 'closed')
      this.#probe = setTimeout(() => this.#ping(), quietMs);
  }

  #setStatus(status: ConnectionStatus): void {
    this.#status = status;
    this.listeners.emit('status', status);
  }

  #receive(message: Incoming): void {
    const error = failureIn(message);
    // The token behind this socket has run out. A new ticket takes the current one, and the command goes again.
    if (error?.code === 'unauthorized') {
      this.#link.renew();
      return;
    }
    const isWanted = message.type === 'snapshot' && (this.follower?.admits(message) ?? true);
    if (isWanted) this.#shuffles.observe(message, this.#outbox.awaiting(message.replyTo));
    if (message.type === 'gatewayFailure') this.#outbox.answerAll(message.error);
    else if ('replyTo' in message && message.replyTo !== undefined)
      this.#outbox.answer(message.replyTo, error);
    else if (error) this.listeners.emit('error', error);

    if (isWanted && this.seen.admitSnapshot(message)) this.#announce(message);
    if (message.type === 'chat' && this.seen.admitLine(message)) this.listeners.emit('chat', message);
    if (message.type === 'removed') this.listeners.emit('removed', { tableId: message.tableId });
    if (message.type === 'seatOffered') this.listeners.emit('seatOffered', message);
    if (this.follower) this.follower.hear(message);
    else if (message.type === 'seated') this.listeners.emit('seated', message);
    else if (message.type === 'finished') this.listeners.emit('finished', message);
    if (message.type === 'wallet' && this.seen.admitWallet(message.version)) {
      this.listeners.emit('wallet', message.wallet);
    }
  }

  #report(check: HandCheck): void {
    const { tableId, hand, status, reason } = check;
    // Closing cuts short the reading of a history, which is no fault of the room's.
    if (status === 'unchecked' && (this.#status === 'closed' || this.#settings.signal.aborted)) return;
    this.listeners.emit('handChecked', check);
    if (status === 'fair') return;
    this.listeners.emit(
      'error',
      new TapisError(`${status}-hand`, `Hand ${hand} at table ${tableId} is ${status}. ${reason}`),
    );
  }

  #announce(snapshot: Snapshot): void {
    const { tableId, table } = snapshot;
    const turn = table.you?.turn;
    this.follower?.see(snapshot);
    this.listeners.emit('snapshot', snapshot);
    if (!turn || !this.seen.admitTurn(tableId, turn.id)) return;
    this.listeners.emit('turn', { ...turn, table, act: (move) => this.act(tableId, turn.id, move) });
  }
}

function failureIn(message: Incoming): TapisError | undefined {
  if (message.type === 'error') return new TapisError(message.code, message.message, message);
  return message.type === 'unreadable' ? message.error : undefined;
}
