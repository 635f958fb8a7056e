import type { AuditRules } from '../../domain/audit/audit-rules.ts';
import { invariant } from '../../domain/invariant.ts';
import type { Commit } from '../../domain/log/commit.ts';
import type { Typed } from '../../domain/log/stream-kind.ts';
import { isOfKind, streamOf } from '../../domain/log/stream-kind.ts';
import type { WebhookEvent } from '../../domain/protocol/room/webhooks.ts';
import type { Item, Range } from '../ports/store.ts';
import type { Head } from './log/streams.ts';
import type { Room } from './room.ts';

/** A stream that exists, as of one version. */
export type Existing<State, Command, Event> = Head<State, Command, Event> & { readonly state: State };

/** One stream's commits from a batch of stream records. They may come twice, late or with gaps. */
export interface News<State, Command, Event> {
  /** As the last of them left it. */
  readonly head: Existing<State, Command, Event>;
  /** Oldest first, each with the state that it left. */
  readonly steps: readonly { readonly commit: Commit<Command, Event>; readonly state: State }[];
  readonly events: readonly Event[];
}

/** Items that follow from the log, and so can be written again from it. Any of it may be done twice. */
export interface Projection<State = unknown, Command = Typed, Event = Typed> {
  /** Left out where the items are written in their commits' own transactions. */
  follow?(room: Room, news: News<State, Command, Event>): Promise<void>;
  /**
   * A few round trips' worth of one stream, from version `upTo` back, or from its end. Returns the version to go
   * on from, which is 0 when the stream is done, and what to add to the counts that the admin is given.
   */
  rebuild(
    room: Room,
    id: string,
    upTo?: number,
  ): Promise<{ readonly upTo: number; readonly tables?: number; readonly hands?: number }>;
  /** Before a rebuild, removes what no stream accounts for. */
  prune?(room: Room): Promise<void>;
}

/** How a kind's deadlines are met. */
export interface Timing<State = unknown, Command = Typed, Event = Typed> {
  /** The partitions that list every stream with a deadline. The sweep reads them when timers are lost. */
  readonly listedIn: readonly string[];
  idOf(listing: Item): string;
  /** Does whatever is due, and returns the state as it was left. */
  wake(room: Room, head: Existing<State, Command, Event>): Promise<State>;
  /** The times that get a timer, if that is not just the kind's `dueAt`. */
  timesOf?(state: State): number[];
  /** Whether its deadlines are mostly met early, and so may share timers. */
  sharesTimers?(state: State): boolean;
  /** Called when a shared timer finds a deadline still unmet, with time left to meet it. */
  remind?(room: Room, head: Existing<State, Command, Event>): Promise<void>;
  /** For what depends on more than the log, such as who is still connected. */
  readonly idle?: {
    startsAt(head: Existing<State, Command, Event>): number | undefined;
    /** Returns when to look again, if that is before the next sweep. */
    lookOver(room: Room, head: Existing<State, Command, Event>): Promise<number | undefined>;
  };
}

/** All that the stream, the timers, the sweep, a rebuild and the auditor's routes know of a kind of stream. */
export interface StreamService<State = unknown, Command extends Typed = Typed, Event extends Typed = Typed> {
  readonly audit: AuditRules<State, Command, Event>;
  readonly projections?: readonly Projection<State, Command, Event>[];
  readonly timing?: Timing<State, Command, Event>;
  /** Tells whoever should hear of new commits. */
  announce?(room: Room, news: News<State, Command, Event>): Promise<void>;
  /** What webhooks are told of a commit. */
  webhookEventsOf?(step: News<State, Command, Event>['steps'][number]): WebhookEvent[];
  /** Lists of work that the sweep does an item at a time. */
  readonly chores?: {
    readonly what: string;
    dueBy(now: number): Range[];
    /** The item is then removed, unless there is more to do at the next sweep. */
    perform(room: Room, item: Item): Promise<'unfinished' | undefined>;
  };
}

export function serviceFor(services: readonly StreamService[], stream: string): StreamService | undefined {
  return services.find(({ audit }) => isOfKind(audit.kind, stream));
}

export async function loadExisting(
  room: Room,
  { audit }: StreamService,
  id: string,
): Promise<Existing<unknown, Typed, Typed>> {
  const head = await room.streams(audit.kind).load(id);
  invariant(head.state !== null, `${streamOf(audit.kind, id)} has a commit`);
  return head;
}
