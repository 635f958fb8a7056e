import { at } from '../../../domain/invariant.ts';
import type { Commit } from '../../../domain/log/commit.ts';
import type { TableCommand } from '../../../domain/table/commands.ts';
import type { TableEvent } from '../../../domain/table/events.ts';
import type { Table } from '../../../domain/table/state.ts';
import { type Outcome, outcomesIn } from '../../../domain/table/view/results.ts';
import { boundedCache } from '../log/bounded-cache.ts';

/** Each holds up to about 60 KB. Other tables are read from the log. */
const CACHED_TABLES = 1000;

type Commits = readonly Commit<TableCommand, TableEvent>[];

/** A table's commits from one version to another, with no gap. Those before the latest hand are kept as outcomes. */
interface Run {
  readonly from: number;
  readonly to: number;
  readonly outcomes: readonly Outcome[];
  readonly rest: Commits;
}

const NEW_RUN: Run = { from: 1, to: 0, outcomes: [], rest: [] };

/**
 * What the stream has delivered since each table was last tallied. Reading those commits back and parsing them would be
 * a tenth of all that an action costs the local host.
 */
export function outcomeCache() {
  const runs = boundedCache<Run>(CACHED_TABLES);

  return {
    /** Takes commits oldest first. After a gap it takes no more, until the log has been read. */
    follow(table: Table, delivered: Commits): void {
      const run = at(delivered, 0).version === 1 ? NEW_RUN : runs.get(table.id);
      if (!run) return;
      const commits = delivered
        .filter(({ version }) => version > run.to)
        .filter(({ version }, index) => version === run.to + 1 + index);
      const longer = { ...run, to: run.to + commits.length, rest: [...run.rest, ...commits] };
      const endsHand = commits.some(({ events }) => events.some(({ type }) => type === 'handEnded'));
      runs.set(table.id, endsHand ? condensed(table, longer) : longer);
    },

    /** As `outcomesIn`. */
    async read(table: Table, from: number, to: number, readLog: () => Promise<Commits>) {
      const known = runs.get(table.id);
      const run =
        known?.from === from && known.to === to
          ? known
          : condensed(table, { from, to, outcomes: [], rest: await readLog() });
      runs.set(table.id, run);
      const { outcomes, resumeAt } = outcomesIn(table, run.rest);
      return { outcomes: [...run.outcomes, ...outcomes], resumeAt };
    },

    /** Says where the next reading will start. */
    forgetBefore(tableId: string, from: number): void {
      const run = runs.get(tableId);
      if (!run || from <= run.from || from > run.to + 1) return;
      const isKept = ({ version }: { readonly version: number }) => version >= from;
      runs.set(tableId, {
        from,
        to: run.to,
        outcomes: run.outcomes.filter(isKept),
        rest: run.rest.filter(isKept),
      });
    },
  };
}

function condensed(table: Table, run: Run): Run {
  const { outcomes, resumeAt = run.to + 1 } = outcomesIn(table, run.rest);
  return {
    ...run,
    outcomes: [...run.outcomes, ...outcomes.filter(({ version }) => version < resumeAt)],
    rest: run.rest.filter(({ version }) => version >= resumeAt),
  };
}
