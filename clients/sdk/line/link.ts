import type { Settings } from '../options.ts';
import { backoffMs, pause, retrying } from '../retry.ts';
import { openSocket, type Socket } from './socket.ts';

/** Fetches a socket address. Its ticket lasts a minute, so each attempt needs its own. */
export type TicketSource = (signal: AbortSignal) => Promise<string>;

interface LinkListener {
  /** How long something that was sent may go unanswered, if that is less than usual. */
  patienceMs(): number;
  onText(text: string): void;
  onDown(): void;
  onRestored(): void;
  onGivenUp(error: unknown): void;
}

/** One socket after another, until `settings.signal` is aborted or the room stays away. */
export class Link {
  readonly #settings: Settings;
  readonly #ticket: TicketSource;
  readonly #listener: LinkListener;
  #socket: Socket | undefined;
  #silence: ReturnType<typeof setTimeout> | undefined;
  /** Sockets lost in a row with nothing heard, so that a room that only hangs up is not hammered. */
  #mutelyLost = 0;

  constructor(settings: Settings, ticket: TicketSource, listener: LinkListener) {
    this.#settings = settings;
    this.#ticket = ticket;
    this.#listener = listener;
  }

  async open(): Promise<void> {
    const listener = { onText: (text: string) => this.#hear(text), onLost: () => this.#replace() };
    this.#socket = await retrying(
      async () => openSocket(await this.#ticket(this.#settings.signal), listener, this.#settings),
      this.#settings,
    );
  }

  /** Dropped while the link is down. */
  send(text: string): void {
    if (!this.#socket) return;
    this.#settings.onTraffic({ type: 'sent', text });
    this.#socket.send(text);
    // Everything is answered, so silence through a retry means a socket that died without closing.
    // Each socket that is lost unheard gets longer, or a line that is only slow would never be kept.
    const patienceMs = Math.min(
      2 * this.#settings.replyTimeoutMs,
      this.#listener.patienceMs() * (1 + this.#mutelyLost),
    );
    this.#silence ??= setTimeout(() => this.#replace(), patienceMs);
  }

  /** Trades a working socket for one with a fresh ticket. */
  renew(): void {
    void this.#replace();
  }

  #hear(text: string): void {
    this.#mutelyLost = 0;
    this.#endSilence();
    this.#settings.onTraffic({ type: 'received', text });
    this.#listener.onText(text);
  }

  #endSilence(): void {
    clearTimeout(this.#silence);
    this.#silence = undefined;
  }

  async #replace(): Promise<void> {
    const { signal } = this.#settings;
    this.#endSilence();
    this.#socket?.discard();
    this.#socket = undefined;
    if (signal.aborted) return;
    this.#listener.onDown();
    try {
      await pause(backoffMs(this.#mutelyLost++), signal);
      await this.open();
      this.#listener.onRestored();
    } catch (error) {
      this.#listener.onGivenUp(error);
    }
  }
}
