import { type StatsLine, startTotals } from '../../../domain/stats/of-histories.ts';
import { takeHands } from '../hands/take-hands.ts';
import { counted } from '../io/counted.ts';
import type { Output } from '../io/output.ts';
import { print } from '../log/log-command.ts';

/** The exit code is the one that a replay gives, or 2 if no hand could be counted. */
export async function statsOfFiles(
  files: readonly string[],
  maxFileMb: number | undefined,
  err: Output,
): Promise<{ lines: StatsLine[]; exitCode: number }> {
  const totals = startTotals();
  const pace = { maxFileMb, handsPerProgressLine: 10_000 };
  const { taken, leftOut, exitCode } = await takeHands(files, pace, err, totals.add);
  if (leftOut > 0) await print(err, [`${counted(taken, 'hand')} counted, ${leftOut} left out.`]);
  return { lines: totals.lines(), exitCode: taken === 0 ? 2 : exitCode };
}
