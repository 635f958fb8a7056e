import { UnreadableLog } from '../../../domain/audit/unreadable-log.ts';
import { at } from '../../../domain/invariant.ts';
import type { Names } from '../../../domain/protocol/names.ts';
import type { LogRecord } from '../../../domain/protocol/raw-log.ts';
import { momentOf } from '../../../domain/table/audit/moment.ts';
import { handSteps, type TableStep, tableSteps, unlessDamaged } from '../../../domain/table/audit/steps.ts';
import { peopleIn } from '../../../domain/table/view/people.ts';
import { stepLines } from './inspect-events.ts';
import { tableLines, titleLine } from './inspect-table.ts';
import { errorAsJson, openTerminal, print, runOnLog } from './log-command.ts';
import { type AnySource, withLog } from './log-source.ts';

export interface InspectOptions extends AnySource {
  readonly table: string;
  readonly at?: number;
  readonly hand?: number;
  readonly json?: true;
}

const HELD_BACK = 'A hand in progress is held back until it ends.';

async function findVersion(
  records: AsyncIterable<LogRecord>,
  version: number | undefined,
): Promise<TableStep[]> {
  let last: TableStep | undefined;
  for await (const step of tableSteps(records)) {
    if (step.commit.version === version) return [step];
    last = step;
  }
  if (last && version === undefined) return [last];
  throw new UnreadableLog(`This table's log ends at version ${last?.commit.version ?? 0}. ${HELD_BACK}`);
}

async function findHand(records: AsyncIterable<LogRecord>, number: number): Promise<readonly TableStep[]> {
  let finished = 0;
  for await (const steps of handSteps(records)) {
    finished = at(steps, 0).table.hand?.number ?? finished;
    if (finished === number) return steps;
  }
  throw new UnreadableLog(
    `This table has finished ${finished} of its hands, and not hand ${number}. ${HELD_BACK}`,
  );
}

function inWords(steps: readonly TableStep[], names: Names): string[] {
  const { table } = momentOf(at(steps, steps.length - 1), names);
  return [titleLine(table), '', ...steps.flatMap((step) => stepLines(step, names)), '', ...tableLines(table)];
}

/** `tapis inspect`. Returns the exit code. */
export function inspect(options: InspectOptions, terminal = openTerminal()): Promise<number> {
  const { file, table, hand, json } = options;
  return runOnLog(terminal, { file, onFailure: json && errorAsJson }, async () => {
    const { steps, names } = await withLog(options, table, async ({ records, names }) => {
      const steps = await (hand === undefined ? findVersion(records, options.at) : findHand(records, hand));
      return { steps, names: await names(steps.flatMap((step) => peopleIn(step.table, step.commit.events))) };
    });
    const moments = () => steps.map((step) => momentOf(step, names));
    const asJson = () => (hand === undefined ? at(moments(), 0) : { hand, steps: moments() });
    const what = hand === undefined ? `Version ${at(steps, 0).record.version}` : `Hand ${hand}`;
    const lines = unlessDamaged(`${what} of table ${table}`, () =>
      json ? [JSON.stringify(asJson())] : inWords(steps, names),
    );
    await print(terminal.out, lines);
    return 0;
  });
}
