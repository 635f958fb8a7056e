/** Exactly what crossed the wire. It includes tokens, tickets and the player's own cards. */
export type Traffic =
  | { readonly type: 'sent' | 'received'; readonly text: string }
  | {
      readonly type: 'http';
      readonly method: string;
      readonly path: string;
      readonly status: number;
      readonly text: string;
    };

export interface ClientOptions {
  /** How long a request, a command or a lost connection is retried: 30 seconds, or `Infinity` for ever. */
  readonly retryForMs?: number;
  /** How long an answer is awaited before asking again: 10 seconds. */
  readonly replyTimeoutMs?: number;
  /** The silence before a ping: 25 seconds. Common proxies drop a socket that is idle for 60. */
  readonly heartbeatMs?: number;
  /**
   * While the player has a seat, a socket that has died without closing is noticed within this long, at the cost of
   * a ping whenever the table is quiet. Left out, that takes a heartbeat and two reply time-outs.
   */
  readonly seatedSilenceMs?: number;
  /**
   * A connection watches whichever table a tournament seats its player at, and unwatches the last. With `false` it
   * watches and asks nothing by itself, and passes on `seated` and `finished` just as the room sends them.
   */
  readonly followTournaments?: boolean;
  /** With `false`, the room sends every snapshot whole. Listeners are given whole snapshots either way. */
  readonly patches?: boolean;
  /** Aborting it ends the client's requests and closes its connections. */
  readonly signal?: AbortSignal;
  readonly onTraffic?: (traffic: Traffic) => void;
}

export type Settings = Required<ClientOptions>;

export function withDefaults(options: ClientOptions): Settings {
  return {
    retryForMs: options.retryForMs ?? 30_000,
    replyTimeoutMs: options.replyTimeoutMs ?? 10_000,
    heartbeatMs: options.heartbeatMs ?? 25_000,
    seatedSilenceMs: options.seatedSilenceMs ?? Number.POSITIVE_INFINITY,
    followTournaments: options.followTournaments ?? true,
    patches: options.patches ?? true,
    signal: options.signal ?? new AbortController().signal,
    onTraffic: options.onTraffic ?? (() => {}),
  };
}
