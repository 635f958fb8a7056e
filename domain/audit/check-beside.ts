import { CHECKPOINT_INTERVAL, type Commit, NeedsUpgrade, parseCheckpoint } from '../log/commit.ts';
import type { StreamKind, Typed } from '../log/stream-kind.ts';
import { firstDifference, inWords, quoted } from './difference.ts';
import { causeOf, type Placed, tooNew } from './read-commit.ts';
import { type Finding, found } from './report.ts';

// What rides beside a body is outside the hash, and live play trusts it. It must follow from the events.

export interface Folded<State, Command, Event> {
  readonly record: Placed;
  readonly commit: Commit<Command, Event>;
  readonly state: State;
  /** Of the latest checkpoint, which may be this commit's own. */
  readonly checkpointAt: number;
}

export function checkBeside<State, Command extends Typed, Event extends Typed>(
  kind: StreamKind<State, Command, Event>,
  { record, commit, state, checkpointAt }: Folded<State, Command, Event>,
): Finding | undefined {
  const { version, checkpoint } = record;
  const fault = checkpoint === undefined ? undefined : checkCheckpoint(kind, record, checkpoint, state);
  if (fault) return fault;
  if (checkpoint === undefined && (version === 1 || kind.checkpoints.isDue(commit.events))) {
    return found('wrong-checkpoint', 'A commit of this kind carries a checkpoint, and this has none.');
  }
  if (version - checkpointAt >= CHECKPOINT_INTERVAL) {
    return found('wrong-checkpoint', `There has been no checkpoint for ${CHECKPOINT_INTERVAL} commits.`);
  }
  if (record.checkpointAt !== checkpointAt) {
    const message = `checkpointAt is ${record.checkpointAt}, and the latest checkpoint is at ${checkpointAt}.`;
    return found('wrong-checkpoint', message);
  }
  const due = kind.dueAt?.(state, commit.rules);
  if (record.dueAt === due) return undefined;
  return found(
    'wrong-deadline',
    `dueAt is ${quoted(record.dueAt)}, and the next deadline is ${quoted(due)}.`,
  );
}

function checkCheckpoint<State>(
  kind: StreamKind<State>,
  record: Placed,
  checkpoint: string,
  folded: State,
): Finding | undefined {
  try {
    const difference = firstDifference(parseCheckpoint(kind, checkpoint), folded);
    return (
      difference && found('wrong-checkpoint', `The checkpoint ${inWords(difference, 'the events give')}.`)
    );
  } catch (error) {
    if (error instanceof NeedsUpgrade) throw tooNew(record, error);
    return found('wrong-checkpoint', `The checkpoint cannot be read: ${causeOf(error)}`);
  }
}
