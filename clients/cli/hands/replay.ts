import type { Status } from '../../../domain/history/replay.ts';
import { type Output, outputTo } from '../io/output.ts';
import { readingsOf } from './hand-file.ts';
import { emptyTally, jsonLine, problemLine, progressLine, summaryLine, type Tally } from './replay-report.ts';

export const EXIT_CODES: Readonly<Record<Status, number>> = {
  ok: 0,
  incomplete: 0,
  mismatch: 1,
  illegal: 1,
  invalid: 2,
};
const HANDS_PER_PROGRESS_LINE = 2000;

interface Run {
  readonly isJson: boolean;
  readonly maxFileMb: number | undefined;
  readonly out: Output;
  readonly err: Output;
  /** Over all files. */
  readonly total: Tally;
  exitCode: number;
}

/** `tapis replay`. Returns the exit code. */
export async function replay(files: string[], options: { json?: true; maxFileMb?: number }): Promise<number> {
  const [out, err] = [outputTo(process.stdout), outputTo(process.stderr)];
  const run: Run = {
    isJson: options.json === true,
    maxFileMb: options.maxFileMb,
    out,
    err,
    total: emptyTally(),
    exitCode: 0,
  };
  for (const file of files) {
    if (!out.failure) await replayFile(run, file);
  }
  if (!run.isJson && files.length > 1) await out.write(summaryLine('Total', run.total));
  if (!out.failure || out.failure.code === 'EPIPE') return run.exitCode;
  await err.write(`The report could not be written: ${out.failure.message}\n`);
  return 2;
}

async function replayFile(run: Run, file: string): Promise<void> {
  const tally = emptyTally();
  let hands = 0;
  for await (const { result } of readingsOf(file, run.maxFileMb)) {
    run.exitCode = Math.max(run.exitCode, EXIT_CODES[result.status]);
    await run.out.write(run.isJson ? jsonLine(file, result) : problemLine(file, result));
    if (run.out.failure) return;
    if (run.isJson || result.hand === null) continue;
    tally[result.status]++;
    run.total[result.status]++;
    if (++hands % HANDS_PER_PROGRESS_LINE === 0) await run.err.write(progressLine(file, hands));
  }
  if (hands > 0) await run.out.write(summaryLine(file, tally));
}
