import type { Actor } from '../log/actor.ts';
import type { Commit } from '../log/commit.ts';
import type { Decision } from '../log/decider.ts';
import type { StreamKind, Typed } from '../log/stream-kind.ts';
import { isOfKind } from '../log/stream-kind.ts';
import type { RawCommit } from '../protocol/raw-log.ts';
import { quoted } from './difference.ts';
import type { Chips, Finding } from './report.ts';
import { found } from './report.ts';
import type { Terms } from './terms.ts';
import { UnreadableLog } from './unreadable-log.ts';

/** Decides one stream's commits again, in order. Every ruling is left to the live decider. */
export interface Judge<State, Command, Event> {
  /** What the services make sure of before they ask the decider, which therefore takes it on trust. */
  vet(before: State | null, commit: Commit<Command, Event>, record: RawCommit): Finding | undefined;
  decide(before: State | null, commit: Commit<Command, Event>, record: RawCommit): Decision<Event>;
}

/** The types of the events that bound a hand. Nobody is given a hand's commits until it has ended. */
export interface HandMarks<Type extends string = string> {
  /** It has the hand's `number`, under which the hand's secret is stored beside it. */
  readonly start: Type;
  readonly end: Type;
  /** Those whose `cards` come from the committed deck. */
  readonly dealing: readonly Type[];
}

/** What the audit needs to know of one kind of stream. A kind that holds no chips or cards needs only a judge. */
export interface AuditRules<State = unknown, Command extends Typed = Typed, Event extends Typed = Typed> {
  readonly kind: StreamKind<State, Command, Event>;
  /** Called once for each stream. */
  judge(): Judge<State, Command, Event>;
  readonly hands?: HandMarks<Event['type']>;
  /** The chips that an event brings into the room. */
  granted?(event: Event): number;
  terms?(command: Command): Terms | undefined;
  holdings?(state: State): Partial<Chips>;
}

export function rulesFor(kinds: readonly AuditRules[], stream: string): AuditRules | undefined {
  return kinds.find(({ kind }) => isOfKind(kind, stream));
}

export function unknownKind(stream: string, line?: number): UnreadableLog {
  return new UnreadableLog(
    `${stream} is a kind of stream that this Tapis does not know. Upgrade Tapis.`,
    line,
  );
}

export function checkActor(
  { actor, command }: Commit<Typed, unknown>,
  role: Actor['role'],
  id?: string,
): Finding | undefined {
  const isRight = actor.role === role && (id === undefined || (actor.role !== 'house' && actor.id === id));
  if (isRight) return undefined;
  const who = { house: 'the house', admin: 'an admin', player: id ? `player ${id}` : 'a player' }[role];
  return found('wrong-actor', `Only ${who} may give "${command.type}", and the actor is ${quoted(actor)}.`);
}
