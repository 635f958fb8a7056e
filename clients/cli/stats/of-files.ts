import { type Reading, type Replayed, readHands, unreadableFile } from '../../../domain/history/replay.ts';
import { type StatsLine, startTotals } from '../../../domain/stats/of-histories.ts';
import { EXIT_CODES } from '../hands/replay.ts';
import { progressLine } from '../hands/replay-report.ts';
import { counted } from '../io/counted.ts';
import type { Output } from '../io/output.ts';
import { readText } from '../io/text-file.ts';
import { print } from '../log/log-command.ts';

const HANDS_PER_PROGRESS_LINE = 10_000;

async function readingsOf(file: string, maxMb: number | undefined): Promise<Iterable<Reading>> {
  const read = await readText(file, maxMb);
  return 'text' in read ? readHands(read.text) : [{ result: unreadableFile(read.fault) }];
}

function leftOutLine(file: string, { hand, line, message }: Replayed): string {
  const place = line === null ? file : `${file}:${line}`;
  return hand === null ? `${place}: ${message}` : `${place}: hand ${hand} is left out: ${message}`;
}

/** The exit code is the one that a replay gives, or 2 if no hand could be counted. */
export async function statsOfFiles(
  files: readonly string[],
  maxFileMb: number | undefined,
  err: Output,
): Promise<{ lines: StatsLine[]; exitCode: number }> {
  const totals = startTotals();
  let [taken, leftOut, exitCode] = [0, 0, 0];
  for (const file of files) {
    let hands = 0;
    for (const reading of await readingsOf(file, maxFileMb)) {
      exitCode = Math.max(exitCode, EXIT_CODES[reading.result.status]);
      const refused = totals.add(reading);
      if (refused) await print(err, [leftOutLine(file, refused)]);
      if (reading.result.hand === null) continue;
      if (refused) leftOut++;
      else taken++;
      if (++hands % HANDS_PER_PROGRESS_LINE === 0) await err.write(progressLine(file, hands));
    }
  }
  if (leftOut > 0) await print(err, [`${counted(taken, 'hand')} counted, ${leftOut} left out.`]);
  return { lines: totals.lines(), exitCode: taken === 0 ? 2 : exitCode };
}
