import { causeOf, commitIn } from '../../audit/read-commit.ts';
import { UnreadableLog } from '../../audit/unreadable-log.ts';
import { invariant } from '../../invariant.ts';
import type { Commit } from '../../log/commit.ts';
import { isOfKind } from '../../log/stream-kind.ts';
import type { LogRecord } from '../../protocol/raw-log.ts';
import type { TableCommand } from '../commands.ts';
import type { TableEvent } from '../events.ts';
import { evolveTable } from '../evolve/table.ts';
import { runningHand } from '../facts.ts';
import { tableKind } from '../kind.ts';
import type { Table } from '../state.ts';
import type { PlayedHand } from '../view/history.ts';

/** A commit, and the table as it left it. */
export interface TableStep {
  readonly record: LogRecord;
  readonly commit: Commit<TableCommand, TableEvent>;
  readonly table: Table;
}

export function damaged({ stream, version, line }: LogRecord, cause: string): UnreadableLog {
  return new UnreadableLog(`${stream} is damaged at version ${version}: ${cause} Run "tapis audit".`, line);
}

/** Events that fold may still be ones that no rules gave, and a view of them breaks an invariant. */
export function unlessDamaged<Shown>(what: string, show: () => Shown): Shown {
  try {
    return show();
  } catch (error) {
    throw new UnreadableLog(`${what} cannot be shown: ${causeOf(error)} Run "tapis audit".`);
  }
}

/** Folds the recorded events of each table in turn, and trusts no checkpoint. Other streams are passed over. */
export async function* tableSteps(records: AsyncIterable<LogRecord>): AsyncGenerator<TableStep> {
  let last: TableStep | undefined;
  for await (const record of records) {
    if (!isOfKind(tableKind, record.stream)) continue;
    last = stepAfter(last?.record.stream === record.stream ? last : undefined, record);
    yield last;
  }
}

function stepAfter(before: TableStep | undefined, record: LogRecord): TableStep {
  const expected = (before?.record.version ?? 0) + 1;
  if (record.version !== expected) throw damaged(record, `version ${expected} should come here.`);
  const commit = commitIn(tableKind, record);
  if (typeof commit === 'string') throw damaged(record, commit);
  try {
    const table = commit.events.reduce<Table | null>(evolveTable, before?.table ?? null);
    invariant(table, 'a stream starts with an event');
    return { record, commit, table };
  } catch (error) {
    throw damaged(record, causeOf(error));
  }
}

/** Each finished hand's steps, up to the next hand's start, since cards may be shown by choice until then. */
export async function* handSteps(records: AsyncIterable<LogRecord>): AsyncGenerator<readonly TableStep[]> {
  let steps: TableStep[] = [];
  const isFinished = () => steps.some(({ table }) => !runningHand(table));
  for await (const step of tableSteps(records)) {
    const isStart = step.table.hand?.version === step.commit.version;
    if (isStart || step.commit.version === 1) {
      if (isFinished()) yield steps;
      steps = [];
    }
    if (step.table.hand) steps.push(step);
  }
  if (isFinished()) yield steps;
}

/** The finished hands of one table's records, or of several tables' one after another. */
export async function* playedHands(records: AsyncIterable<LogRecord>): AsyncGenerator<PlayedHand> {
  for await (const steps of handSteps(records)) {
    const [first, last] = [steps[0], steps.at(-1)];
    invariant(first && last, 'a hand has a commit');
    const { secret } = first.record;
    if (secret === undefined) throw damaged(first.record, "the hand's secret is missing.");
    yield { table: last.table, commits: steps.map(({ commit }) => commit), secret };
  }
}
