import { openTerminal, print, runOnLog } from '../log/log-command.ts';
import { type Source, withLog } from '../log/log-source.ts';
import { statsOfFiles } from './of-files.ts';
import { statsOfRoom } from './of-room.ts';
import { asCsv, asJson, asTable, bestFirst } from './report.ts';

export interface StatsOptions extends Source {
  readonly files: readonly string[];
  readonly json?: true | undefined;
  readonly csv?: true | undefined;
  readonly maxFileMb?: number | undefined;
}

/** `tapis stats`. Returns the exit code. */
export function stats(options: StatsOptions, terminal = openTerminal()): Promise<number> {
  const { files, json, csv, maxFileMb, ...source } = options;
  const { out, err } = terminal;
  return runOnLog(terminal, {}, async () => {
    const { lines, exitCode } =
      files.length > 0
        ? await statsOfFiles(files, maxFileMb, err)
        : { lines: await withLog(source, undefined, (log) => statsOfRoom(log, err)), exitCode: 0 };
    const sorted = lines.toSorted(bestFirst);
    if (csv) await out.write(asCsv(sorted));
    else await print(out, json ? asJson(sorted) : asTable(sorted));
    return exitCode;
  });
}
