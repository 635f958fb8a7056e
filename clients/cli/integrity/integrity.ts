import { resolve } from 'node:path';
import { startHistoryReview } from '../../../domain/integrity/of-histories.ts';
import type { Report } from '../../../domain/integrity/report.ts';
import { reviewLog } from '../../../domain/table/audit/integrity.ts';
import { takeHands } from '../hands/take-hands.ts';
import type { Output } from '../io/output.ts';
import { errorAsJson, openTerminal, print, runOnLog, withProgress } from '../log/log-command.ts';
import { type Source, withLog } from '../log/log-source.ts';
import { reportLines } from './report.ts';

export interface IntegrityOptions extends Source {
  readonly files: readonly string[];
  readonly json?: true | undefined;
  readonly maxFileMb?: number | undefined;
}

interface Outcome {
  readonly report: Report;
  /** False when "no finding" would say more than is known. */
  readonly wasRead: boolean;
}

async function ofFiles(
  files: readonly string[],
  maxFileMb: number | undefined,
  err: Output,
): Promise<Outcome> {
  const review = startHistoryReview();
  // A file that was named twice would count as twice the evidence.
  const distinct = [...new Map(files.map((file) => [resolve(file), file])).values()];
  const pace = { maxFileMb, handsPerProgressLine: 2000 };
  const { taken, leftOut, unreadable } = await takeHands(distinct, pace, err, review.add);
  return { report: { ...(await review.report()), leftOut }, wasRead: taken > 0 && unreadable === 0 };
}

function ofRoom(source: Source, err: Output): Promise<Outcome> {
  return withLog(source, undefined, async (log) => ({
    report: await reviewLog(withProgress(log, err), log.names),
    wasRead: true,
  }));
}

/** `tapis integrity`. Returns the exit code. */
export function integrity(options: IntegrityOptions, terminal = openTerminal()): Promise<number> {
  const { files, json, maxFileMb, ...source } = options;
  const { out, err } = terminal;
  return runOnLog(terminal, { onFailure: json && errorAsJson }, async () => {
    const { report, wasRead } = await (files.length > 0
      ? ofFiles(files, maxFileMb, err)
      : ofRoom(source, err));
    await print(out, json ? [JSON.stringify(report)] : reportLines(report));
    if (report.findings.length > 0) return 1;
    return wasRead ? 0 : 2;
  });
}
