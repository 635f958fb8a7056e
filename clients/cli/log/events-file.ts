import { parseLine } from '../../../domain/audit/events-format.ts';
import { UnreadableLog } from '../../../domain/audit/unreadable-log.ts';
import { invariant } from '../../../domain/invariant.ts';
import { formerNamesIn } from '../../../domain/log/former-names.ts';
import { tableStream } from '../../../domain/log/transfer.ts';
import type { LogEnd, LogRecord } from '../../../domain/protocol/raw-log.ts';
import { jsonOrUndefined } from '../../sdk/lenient.ts';
import { readLines } from '../io/text-lines.ts';
import type { Log } from './cut-log.ts';

/** An events file's records, or only one table's. Reading fails unless it ends at the line marked last. */
export function fileLog(file: string, table?: string): Log {
  let end: LogEnd | undefined;
  const named: string[] = [];

  async function* records(): AsyncGenerator<LogRecord> {
    let [last, hasTable] = [0, false];
    for await (const { text, line } of readLines(file)) {
      if (end) {
        const message = `Line ${last} is marked as the last, and more follows: the file was reordered or added to.`;
        throw new UnreadableLog(message, line);
      }
      const { record, end: marked } = parseLine(text, line);
      [last, end] = [line, marked];
      if (!record || (table !== undefined && record.stream !== tableStream(table))) continue;
      hasTable = true;
      if (table !== undefined && record.body.includes('"name"')) named.push(record.body);
      yield record;
    }
    if (last === 0) throw new UnreadableLog('The file is empty. Even an empty room exports one line.', 1);
    if (!end)
      throw new UnreadableLog('The file is cut off after this line, which is not marked as the last.', last);
    if (table !== undefined && !hasTable) throw new UnreadableLog(`There is no table ${table} in the file.`);
  }

  return {
    records: records(),
    names: async () => formerNamesIn(named.flatMap((body) => jsonOrUndefined(body) ?? [])),
    keys: async () => end?.keys ?? [],
    end() {
      invariant(end, 'a file is read before its end is asked for');
      return end;
    },
  };
}
