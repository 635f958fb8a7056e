/** What the room sends keeps a proxy's socket open, but API Gateway may count only what the client sends. */
const BEATS_UNSPOKEN = 5;

/** Pings when a socket would otherwise be taken for idle, and no sooner: on AWS each ping is paid for. */
export class Heartbeat {
  readonly #silenceMs: number;
  readonly #ping: () => void;
  #silent: ReturnType<typeof setTimeout> | undefined;
  #unspoken: ReturnType<typeof setTimeout> | undefined;

  constructor(silenceMs: number, ping: () => void) {
    this.#silenceMs = silenceMs;
    this.#ping = ping;
  }

  heard(): void {
    clearTimeout(this.#silent);
    this.#silent = setTimeout(this.#ping, this.#silenceMs);
  }

  spoke(): void {
    this.heard();
    clearTimeout(this.#unspoken);
    this.#unspoken = setTimeout(this.#ping, unspokenMs(this.#silenceMs));
  }

  stop(): void {
    clearTimeout(this.#silent);
    clearTimeout(this.#unspoken);
  }
}

/** The longest that a client goes without speaking, however much it hears. A timer holds 31 bits. */
export function unspokenMs(silenceMs: number): number {
  return Math.min(BEATS_UNSPOKEN * silenceMs, 2 ** 31 - 1);
}
