import { commitIn } from '../../../domain/audit/read-commit.ts';
import { at } from '../../../domain/invariant.ts';
import { isOfKind } from '../../../domain/log/stream-kind.ts';
import type { LogRecord } from '../../../domain/protocol/raw-log.ts';
import { rosterKind } from '../../../domain/roster/kind.ts';
import { type Net, netsIn } from '../../../domain/roster/nets.ts';
import type { StatsLine } from '../../../domain/stats/of-histories.ts';
import { addStats, NO_STATS, type Stats } from '../../../domain/stats/stats.ts';
import { damaged, type TableStep, tableSteps, unlessDamaged } from '../../../domain/table/audit/steps.ts';
import { runningHand } from '../../../domain/table/facts.ts';
import { outcomesIn } from '../../../domain/table/view/results.ts';
import type { Output } from '../io/output.ts';
import type { Log } from '../log/cut-log.ts';
import { print, withProgress } from '../log/log-command.ts';

/** Runs of one table's steps that split no hand. They are short, so that a long table is never held in memory. */
async function* runsOf(records: AsyncIterable<LogRecord>): AsyncGenerator<readonly TableStep[]> {
  let run: TableStep[] = [];
  for await (const step of tableSteps(records)) {
    const last = run.at(-1);
    if (last && (last.record.stream !== step.record.stream || !runningHand(last.table))) {
      yield run;
      run = [];
    }
    run.push(step);
  }
  if (run.length > 0) yield run;
}

function tournamentNets(record: LogRecord): Net[] {
  if (!isOfKind(rosterKind, record.stream)) return [];
  const commit = commitIn(rosterKind, record);
  if (typeof commit === 'string') throw damaged(record, commit);
  return netsIn([commit]);
}

/** Adds up the same outcomes as the room's own tally does, so a tournament's `net` is its prizes less its cost. */
export async function statsOfRoom(log: Log, err: Output): Promise<StatsLine[]> {
  const totals = new Map<string, Stats>();
  const count = (playerId: string, stats: Stats) =>
    totals.set(playerId, addStats(totals.get(playerId) ?? NO_STATS, stats));
  async function* records() {
    for await (const record of withProgress(log, err)) {
      for (const { playerId, net } of tournamentNets(record)) count(playerId, { ...NO_STATS, net });
      yield record;
    }
  }

  for await (const run of runsOf(records())) {
    const { table } = at(run, run.length - 1);
    const commits = run.map(({ commit }) => commit);
    const what = `Hand ${table.hand?.number} of table ${table.id}`;
    for (const { playerId, stats } of unlessDamaged(what, () => outcomesIn(table, commits)).outcomes)
      if (stats.hands > 0 || stats.net !== 0) count(playerId, stats);
  }
  if (totals.size === 0) await print(err, ['There are no finished hands to count.']);
  const names = await log.names([...totals.keys()]);
  return [...totals].map(([playerId, stats]) => ({ playerId, name: names(playerId), ...stats }));
}
