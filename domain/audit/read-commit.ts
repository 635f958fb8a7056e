import * as z from 'zod';
import { type Commit, NeedsUpgrade, parseCommit } from '../log/commit.ts';
import type { StreamKind, Typed } from '../log/stream-kind.ts';
import { explain } from '../protocol/parse.ts';
import type { LogRecord, RawCommit } from '../protocol/raw-log.ts';
import { UnreadableLog } from './unreadable-log.ts';

export type Placed = RawCommit & Pick<LogRecord, 'line'>;

export function causeOf(error: unknown): string {
  if (error instanceof z.ZodError) return explain(error);
  if (error instanceof SyntaxError) return 'it is not JSON.';
  return `${error instanceof Error ? error.message.replace(/\.$/, '') : error}.`;
}

export function tooNew({ stream, version, line }: Placed, { message }: NeedsUpgrade): UnreadableLog {
  return new UnreadableLog(`${stream} version ${version} cannot be read. ${message}`, line);
}

/** The commit in a record's body, or why there is none. */
export function commitIn<Command extends Typed, Event extends Typed>(
  kind: StreamKind<unknown, Command, Event>,
  record: Placed,
): Commit<Command, Event> | string {
  try {
    return parseCommit(kind, record.body);
  } catch (error) {
    if (error instanceof NeedsUpgrade) throw tooNew(record, error);
    return causeOf(error);
  }
}
