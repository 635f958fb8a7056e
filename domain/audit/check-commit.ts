import { hashText } from '../fairness/hash.ts';
import { invariant } from '../invariant.ts';
import { type Commit, NeedsUpgrade } from '../log/commit.ts';
import type { Decision } from '../log/decider.ts';
import type { StreamKind, Typed } from '../log/stream-kind.ts';
import { isRefusal } from '../refusal.ts';
import type { AuditRules } from './audit-rules.ts';
import { checkBeside } from './check-beside.ts';
import { firstDifference, inWords } from './difference.ts';
import { causeOf, commitIn, type Placed, tooNew } from './read-commit.ts';
import { type Finding, found } from './report.ts';

/** How far a stream has been found sound. */
export interface Position<State> {
  readonly version: number;
  readonly hash: string | null;
  readonly time: number;
  readonly checkpointAt: number;
  readonly state: State | null;
}

export const START: Position<never> = {
  version: 0,
  hash: null,
  time: Number.NEGATIVE_INFINITY,
  checkpointAt: 0,
  state: null,
};

export interface Checked<State, Command, Event> {
  readonly after: Position<State>;
  readonly commit: Commit<Command, Event>;
}

/** Returns the function that takes one stream a commit on, or finds the first thing wrong with that commit. */
export function commitChecker<State, Command extends Typed, Event extends Typed>(
  rules: AuditRules<State, Command, Event>,
): (before: Position<State>, record: Placed) => Checked<State, Command, Event> | Finding {
  const { kind, hands } = rules;
  const judge = rules.judge();

  return (before, record) => {
    const commit = commitIn(kind, record);
    if (typeof commit === 'string') return found('malformed', `The body cannot be read: ${commit}`);
    if (commit.rules > kind.rules)
      throw tooNew(record, new NeedsUpgrade(`rules revision ${commit.rules}`, kind.rules));
    const fault =
      checkFormat(kind, commit) ??
      checkLink(before, record, commit) ??
      judge.vet(before.state, commit, record);
    if (fault) return fault;

    let state: State | null;
    try {
      const difference = compare(commit, judge.decide(before.state, commit, record), hands?.dealing);
      if (difference) return difference;
      state = commit.events.reduce(kind.evolve, before.state);
      invariant(state !== null && commit.events.length > 0, 'a commit has an event');
    } catch (error) {
      return found(
        'refused-command',
        `The rules cannot carry out "${commit.command.type}". ${causeOf(error)}`,
      );
    }

    const { version, time } = commit;
    const checkpointAt = record.checkpoint === undefined ? before.checkpointAt : version;
    const after = { version, hash: hashText(record.body), time, checkpointAt, state };
    return checkBeside(kind, { record, commit, state, checkpointAt }) ?? { after, commit };
  };
}

function checkFormat(
  kind: StreamKind,
  { format, command, events }: Commit<Typed, Typed>,
): Finding | undefined {
  const needed = kind.formatOf?.(command, events) ?? 1;
  return format === needed
    ? undefined
    : found('malformed', `It is marked as format ${format}, and is in format ${needed}.`);
}

function checkLink(
  before: Position<unknown>,
  record: Placed,
  { stream, version, previous, time }: Commit<unknown, unknown>,
): Finding | undefined {
  if (stream === record.stream && version <= before.version) {
    return found('repeated-commit', `Version ${version} comes again, after version ${before.version}.`);
  }
  if (stream !== record.stream || version !== record.version) {
    return found('misplaced-commit', `The body here is that of ${stream} version ${version}.`);
  }
  if (previous !== before.hash) {
    const cause = `Its "previous" is not the hash of version ${before.version}, so one of the two was changed.`;
    return found('broken-chain', version === 1 ? 'A first commit names a previous one.' : cause);
  }
  if (time >= before.time) return undefined;
  return found('time-reversed', `Its time is ${before.time - time} ms before that of the commit before it.`);
}

function compare(
  { command, events }: Commit<Typed, Typed>,
  decision: Decision<Typed>,
  dealing: readonly string[] = [],
): Finding | undefined {
  if (isRefusal(decision)) {
    const { refused, message } = decision;
    return found('refused-command', `The rules refuse this "${command.type}" with ${refused}: ${message}`);
  }
  const difference = firstDifference(events, decision);
  if (!difference) return undefined;
  const [index, ...path] = difference.path;
  const [recorded, expected] = [events[Number(index)]?.type, decision[Number(index)]?.type];
  if (recorded !== expected) {
    const message = `Event ${index} is ${recorded ?? 'missing'}, where the rules give ${expected ?? 'no more'}.`;
    return found('wrong-events', message);
  }
  const event = `Event ${index}, ${recorded},`;
  return recorded && dealing.includes(recorded) && path[0] === 'cards'
    ? found('wrong-card', `${event} ${inWords({ ...difference, path }, 'the committed deck gives')}.`)
    : found('wrong-events', `${event} ${inWords({ ...difference, path }, 'the rules give')}.`);
}
