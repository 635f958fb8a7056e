import type { Reading, Replayed } from '../../../domain/history/replay.ts';
import type { Output } from '../io/output.ts';
import { print } from '../log/log-command.ts';
import { readingsOf } from './hand-file.ts';
import { EXIT_CODES } from './replay.ts';
import { progressLine } from './replay-report.ts';

function leftOutLine(file: string, { hand, line, message }: Replayed): string {
  const place = line === null ? file : `${file}:${line}`;
  return hand === null ? `${place}: ${message}` : `${place}: hand ${hand} is left out: ${message}`;
}

export interface Taken {
  readonly taken: number;
  readonly leftOut: number;
  /** Files, or parts of files, that held no hand that could even be named. */
  readonly unreadable: number;
  /** The one that a replay gives. */
  readonly exitCode: number;
}

/** Offers each hand of some files to `take`, which may return it with a reason to leave it out. That goes to `err`. */
export async function takeHands(
  files: readonly string[],
  { maxFileMb, handsPerProgressLine }: { maxFileMb: number | undefined; handsPerProgressLine: number },
  err: Output,
  take: (reading: Reading, file: string) => Replayed | undefined,
): Promise<Taken> {
  const total = { taken: 0, leftOut: 0, unreadable: 0, exitCode: 0 };
  for (const file of files) {
    for await (const reading of readingsOf(file, maxFileMb)) {
      total.exitCode = Math.max(total.exitCode, EXIT_CODES[reading.result.status]);
      const refused = take(reading, file);
      if (refused) await print(err, [leftOutLine(file, refused)]);
      if (reading.result.hand === null) {
        total.unreadable++;
        continue;
      }
      total[refused ? 'leftOut' : 'taken']++;
      const hands = total.taken + total.leftOut;
      if (hands % handsPerProgressLine === 0) await err.write(progressLine(file, hands));
    }
  }
  return total;
}
