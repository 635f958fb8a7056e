import { hashText } from '../../../domain/fairness/hash.ts';
import type { Writable } from '../../../domain/immutable.ts';
import { invariant } from '../../../domain/invariant.ts';
import { type Actor, HOUSE } from '../../../domain/log/actor.ts';
import { CHECKPOINT_INTERVAL, type Commit, checkpointText } from '../../../domain/log/commit.ts';
import type { Context, Decision } from '../../../domain/log/decider.ts';
import type { StreamKind, Typed } from '../../../domain/log/stream-kind.ts';
import { streamOf } from '../../../domain/log/stream-kind.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import type { Runtime } from '../../ports/runtime.ts';
import type { Item, Write } from '../../ports/store.ts';
import { commitKey, directoryKey } from './keys.ts';
import { mailWrites } from './mail.ts';
import type { Secrets } from './stored-commit.ts';
import type { Head, Streams } from './streams.ts';
import type { Plan } from './transact.ts';

/** Who asks, and what they call the command. The room's own commands need no id. */
export interface Origin {
  readonly actor: Actor;
  readonly id?: string | undefined;
}

export const BY_HOUSE: Origin = { actor: HOUSE };

export interface Decided<Command, Event> {
  readonly command: Command;
  readonly id: string | undefined;
  readonly context: Context;
  readonly events: readonly Event[];
}

export interface Appended<State, Command, Event> {
  readonly before: Head<State, Command, Event>;
  readonly after: Head<State, Command, Event> & { readonly state: State };
  /** Empty when the command was accepted and changed nothing, in which case there is no commit. */
  readonly events: readonly Event[];
}

export function contextAfter(
  runtime: Runtime,
  { rules }: StreamKind,
  head: Head<unknown, unknown, unknown>,
  actor: Actor,
): Context {
  // Lambdas' clocks differ a little, and time must not run backwards within a stream.
  const time = Math.max(runtime.now(), head.tail.at(-1)?.time ?? 0);
  return { actor, time, version: head.version + 1, salt: runtime.randomHex(16), rules };
}

/** Decides a command and plans its commit, for a kind of stream that keeps no secret. */
export function planCommand<State, Command extends Typed, Event extends Typed>(
  runtime: Runtime,
  streams: Streams<State, Command, Event>,
  head: Head<State, Command, Event>,
  { actor, id, command }: Origin & { readonly command: Command },
  decide: (state: State | null, command: Command, context: Context) => Decision<Event>,
): Plan<Appended<State, Command, Event>> | Refusal {
  const context = contextAfter(runtime, streams.kind, head, actor);
  const events = decide(head.state, command, context);
  return isRefusal(events) ? events : planAppend(streams, head, { command, id, context, events });
}

/** The write that appends a decision. That its version does not exist yet is the only lock. */
export function planAppend<State, Command extends Typed, Event extends Typed>(
  streams: Streams<State, Command, Event>,
  before: Head<State, Command, Event>,
  { command, id, context, events }: Decided<Command, Event>,
  secrets?: Secrets,
): Plan<Appended<State, Command, Event>> {
  const { kind } = streams;
  const state = events.reduce(kind.evolve, before.state);
  invariant(state !== null, 'a stream starts with an event');
  if (events.length === 0) return { writes: [], result: { before, after: { ...before, state }, events } };

  const { version, time, actor, salt, rules } = context;
  const commit: Commit<Command, Event> = {
    format: kind.formatOf?.(command, events) ?? 1,
    rules,
    stream: streamOf(kind, before.id),
    version,
    time,
    actor,
    command: { ...command, id: id ?? salt },
    events,
    salt,
    previous: before.hash,
  };
  const body = JSON.stringify(commit);
  const isCheckpoint =
    version === 1 || before.tail.length >= CHECKPOINT_INTERVAL || kind.checkpoints.isDue(events);
  const tail = isCheckpoint ? [commit] : [...before.tail, commit];
  const dueAt = kind.dueAt?.(state, rules);
  const { pk, sk } = commitKey(commit.stream, version);
  const item: Writable<Item> = { pk, sk, body, checkpointAt: version - tail.length + 1 };
  if (dueAt !== undefined) item.dueAt = dueAt;
  if (isCheckpoint) item.checkpoint = checkpointText(kind, state);
  if (isCheckpoint && secrets) item.secrets = JSON.stringify(secrets);
  const write: Write = { put: item, if: 'absent' };
  const after = { id: before.id, version, state, hash: hashText(body), tail, secrets: secrets ?? {} };
  const listing = version === 1 ? [{ put: { ...directoryKey(commit.stream) } }] : [];
  const writes = [write, ...listing, ...mailWrites(commit)];
  return { writes, result: { before, after, events }, onLanded: () => streams.remember(after) };
}
