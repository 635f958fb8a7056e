import { UnreadableLog } from '../../../../domain/audit/unreadable-log.ts';
import { numberIn, tableIdAt, tournamentStream } from '../../../../domain/contest/ids.ts';
import { tableStream } from '../../../../domain/log/transfer.ts';
import type { LogRecord, RawLog } from '../../../../domain/protocol/raw-log.ts';
import { cutStream, type Log } from '../cut-log.ts';
import { fileLog } from '../events-file.ts';

export type Records = AsyncIterable<LogRecord> | Iterable<LogRecord>;

/** One tournament's part of a log. */
export interface TournamentLog extends Pick<Log, 'names'> {
  /** Of the tournament's own stream. */
  readonly records: Records;
  /** Empty for a table whose first letter is still on its way. */
  table(number: number): AsyncIterable<LogRecord>;
}

/** Reads no table until it is asked for, since there may be a thousand. */
export async function tournamentInRoom(raw: RawLog, id: string): Promise<TournamentLog> {
  const own = await cutStream(raw, tournamentStream(id));
  if (!own) throw new UnreadableLog(`There is no tournament ${id}.`);
  return {
    records: own.records,
    names: own.names,
    async *table(number) {
      yield* (await cutStream(raw, tableStream(tableIdAt(id, number))))?.records ?? [];
    },
  };
}

/** A file has the tables first, and may be a pipe. So those that mention the player are kept, and no others. */
export async function tournamentInFile(
  file: string,
  id: string,
  playerId: string | undefined,
): Promise<TournamentLog> {
  const { records, names } = fileLog(file);
  const own: LogRecord[] = [];
  const tables = new Map<number, LogRecord[]>();
  let current: LogRecord[] = [];
  for await (const record of records) {
    const { stream, body } = record;
    if (stream === tournamentStream(id)) own.push(record);
    if (playerId === undefined || stream !== tableStream(tableIdAt(id, numberIn(stream)))) continue;
    if (current[0]?.stream !== stream) current = [];
    current.push(record);
    if (body.includes(playerId)) tables.set(numberIn(stream), current);
  }
  if (own.length === 0) throw new UnreadableLog(`There is no tournament ${id} in the file.`);
  return {
    records: own,
    names,
    async *table(number) {
      yield* tables.get(number) ?? [];
    },
  };
}
