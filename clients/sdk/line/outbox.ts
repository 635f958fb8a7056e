import { GATEWAY_MESSAGE_BYTES } from '../../../domain/limits.ts';
import type { SocketCommand } from '../../../domain/protocol/commands.ts';
import { isTransient, TapisError } from '../errors.ts';
import type { Settings } from '../options.ts';
import { backoffMs, newId } from '../retry.ts';

type WithoutId<Each> = Each extends unknown ? Omit<Each, 'id'> : never;
export type Command = WithoutId<SocketCommand>;

interface Pending {
  readonly command: Command;
  readonly text: string;
  readonly giveUpAt: number;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
  failures: number;
  timer?: ReturnType<typeof setTimeout>;
}

/** Commands that await their answer. Each is sent again under its one id, so it takes effect once. */
export class Outbox {
  readonly #pending = new Map<string, Pending>();
  readonly #settings: Settings;
  readonly #transmit: (text: string) => void;

  constructor(settings: Settings, transmit: (text: string) => void) {
    this.#settings = settings;
    this.#transmit = transmit;
  }

  send(command: Command, retryForMs = this.#settings.retryForMs): Promise<void> {
    return new Promise((resolve, reject) => {
      const id = newId();
      const text = JSON.stringify({ ...command, id });
      // The gateway would hang up without an answer, on this socket and on each one that it was resent to.
      if (new TextEncoder().encode(text).length > GATEWAY_MESSAGE_BYTES)
        throw new TapisError('too-large', `A command may be at most ${GATEWAY_MESSAGE_BYTES} bytes.`);
      const pending = { command, text, giveUpAt: Date.now() + retryForMs, resolve, reject, failures: 0 };
      this.#pending.set(id, pending);
      this.#attempt(id, pending);
    });
  }

  awaiting(id: string | undefined): Command | undefined {
    return id === undefined ? undefined : this.#pending.get(id)?.command;
  }

  answer(id: string, error?: TapisError): void {
    const pending = this.#pending.get(id);
    if (!pending) return;
    if (error && isTransient(error)) this.#retryAfter(backoffMs(pending.failures++), id, pending, error);
    else this.#settle(id, pending, error);
  }

  /** For a failure that does not say which command it is about. */
  answerAll(error: TapisError): void {
    for (const id of this.#pending.keys()) this.answer(id, error);
  }

  resendAll(): void {
    for (const [id, pending] of this.#pending) this.#retry(id, pending);
  }

  abandonAll(error: unknown): void {
    for (const [id, pending] of this.#pending) this.#settle(id, pending, error);
  }

  #attempt(id: string, pending: Pending): void {
    this.#retryAfter(this.#settings.replyTimeoutMs, id, pending);
    this.#transmit(pending.text);
  }

  #retryAfter(delayMs: number, id: string, pending: Pending, failure?: TapisError): void {
    clearTimeout(pending.timer);
    pending.timer = setTimeout(() => this.#retry(id, pending, failure), delayMs);
  }

  #retry(id: string, pending: Pending, failure?: TapisError): void {
    if (Date.now() < pending.giveUpAt) this.#attempt(id, pending);
    else this.#settle(id, pending, failure ?? new TapisError('unreachable', 'The room did not answer.'));
  }

  #settle(id: string, pending: Pending, error: unknown): void {
    clearTimeout(pending.timer);
    this.#pending.delete(id);
    if (error) pending.reject(error);
    else pending.resolve();
  }
}
