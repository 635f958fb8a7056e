import { formatLine } from '../../../domain/audit/events-format.ts';
import type { LogRecord } from '../../../domain/protocol/raw-log.ts';
import { openTerminal, print, progressOn, runOnLog } from './log-command.ts';
import { type Source, withLog } from './log-source.ts';

const LINES_PER_WRITE = 100;

/** A body is hashed, so it must outlive any shell's idea of an encoding. In ASCII it does. */
function inAscii(json: string): string {
  return json.replace(/[\u007f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** `tapis export --format events`. Returns the exit code. */
export function exportEvents(
  { source, table }: { readonly source: Source; readonly table?: string | undefined },
  terminal = openTerminal(),
): Promise<number> {
  const { out, err } = terminal;
  return runOnLog(terminal, {}, () =>
    withLog(source, table, async (log) => {
      const progress = progressOn(err, 'Exported', log.size);
      const lines: string[] = [];
      // A record is written once the next has come, since the last must be marked.
      let held: LogRecord | undefined;
      for await (const record of log.records) {
        if (held) lines.push(inAscii(formatLine({ record: held })));
        held = record;
        progress();
        if (lines.length === LINES_PER_WRITE) await print(out, lines.splice(0));
        if (out.failure) return 0;
      }
      const keys = held ? await log.keys() : [];
      const end = { ...log.end(), ...(keys.length > 0 && { keys }) };
      await print(out, [...lines, inAscii(formatLine({ record: held, end }))]);
      return 0;
    }),
  );
}
