import { UnreadableLog } from '../../../domain/audit/unreadable-log.ts';
import type { LogRecord } from '../../../domain/protocol/raw-log.ts';
import { type Output, outputTo, printable } from '../io/output.ts';
import type { Log } from './cut-log.ts';

export interface Terminal {
  readonly out: Output;
  readonly err: Output;
}

export function openTerminal(): Terminal {
  return { out: outputTo(process.stdout), err: outputTo(process.stderr) };
}

/** Each line is made safe for a terminal, whatever users' text it holds. */
export function print(output: Output, lines: readonly string[]): Promise<void> {
  return output.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

/** A fault in a file other than the log's own. The message names it. */
export class UnusableFile extends UnreadableLog {}

export interface LogCommand {
  readonly file?: string | undefined;
  /** With `--json`: what to print in place of the result. */
  readonly onFailure?: ((message: string, line: number | undefined) => object) | undefined;
}

export function errorAsJson(message: string, line: number | undefined): object {
  return { error: { message, line } };
}

/** Runs a command on a log. One that cannot be read, or output that cannot be written, gets a line and exit 2. */
export async function runOnLog(
  { out, err }: Terminal,
  { file, onFailure }: LogCommand,
  run: () => Promise<number>,
): Promise<number> {
  try {
    const exitCode = await run();
    if (!out.failure || out.failure.code === 'EPIPE') return exitCode;
    await print(err, [`The output could not be written: ${out.failure.message}`]);
  } catch (error) {
    if (!(error instanceof UnreadableLog)) throw error;
    const parts = error instanceof UnusableFile ? [] : [file, error.line];
    const place = parts.filter((part) => part !== undefined).join(':');
    await print(err, [place ? `${place}: ${error.message}` : error.message]);
    if (onFailure) await print(out, [JSON.stringify(onFailure(error.message, error.line))]);
  }
  return 2;
}

const PROGRESS_EVERY_MS = 2000;

/** Returns a function to call for each commit. It says nothing on a log that is over in a moment. */
export function progressOn(err: Output, verb: string, size: number | undefined): () => void {
  let [count, nextAt] = [0, performance.now() + PROGRESS_EVERY_MS];
  return () => {
    count++;
    if (performance.now() < nextAt) return;
    nextAt = performance.now() + PROGRESS_EVERY_MS;
    void print(err, [`${verb} ${count}${size === undefined ? '' : ` of ${size}`} commits`]);
  };
}

/** A log's records, counted on `err` as they are read. */
export async function* withProgress({ records, size }: Log, err: Output): AsyncGenerator<LogRecord> {
  const countCommit = progressOn(err, 'Read', size);
  for await (const record of records) {
    countCommit();
    yield record;
  }
}
