/** Also the JSON body of a timer's queue message. */
export interface Deadline {
  readonly stream: string;
  readonly dueAt: number;
  /** Not a deadline of the log: the stream will have been idle for long enough to be looked over. */
  readonly idle?: true | undefined;
}

export interface Timers {
  /**
   * Asks for a nudge at each deadline, and rejects unless all were armed. A nudge may come late, twice or,
   * for a deadline beyond the queue's longest delay, early.
   */
  arm(deadlines: readonly Deadline[]): Promise<void>;
}

/** The same for two timers only if one of them is enough. */
export function timerKey({ stream, dueAt, idle }: Deadline): string {
  return `${stream}@${dueAt}${idle ? ' idle' : ''}`;
}
