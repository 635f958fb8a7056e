import { startAudit } from '../../../domain/audit/audit.ts';
import { NO_CHIPS } from '../../../domain/audit/report.ts';
import { AUDITED_KINDS } from '../../../domain/kinds.ts';
import { startSealAudit } from '../seals/audit-seals.ts';
import { reportLines } from './audit-report.ts';
import { openTerminal, print, progressOn, runOnLog } from './log-command.ts';
import { type AnySource, withLog } from './log-source.ts';
import { checkCanSave, readHeads, saveHeads } from './saved-heads.ts';

export interface AuditOptions extends AnySource {
  readonly json?: true;
  readonly heads?: string;
  readonly saveHeads?: string;
  readonly seals?: readonly string[];
  readonly keys?: string;
}

/** In the shape of a report, so that a script needs no second way to read it. */
export function unreadableReport(message: string, line?: number) {
  const fault = { stream: null, version: null, line, code: 'unreadable', message };
  const nothing = { streams: 0, commits: 0, hands: 0, chips: NO_CHIPS };
  return { ok: false, table: null, ...nothing, faults: [fault], notices: [], inFlight: [], heads: [] };
}

/** `tapis audit`. Returns the exit code. */
export function audit(options: AuditOptions, terminal = openTerminal()): Promise<number> {
  const { file, json } = options;
  return runOnLog(terminal, { file, onFailure: json && unreadableReport }, async () => {
    const heads = options.heads === undefined ? undefined : await readHeads(options.heads);
    if (options.saveHeads !== undefined) await checkCanSave(options.saveHeads);
    const seals = options.seals && (await startSealAudit(options.seals, options.keys));
    const report = await withLog(options, undefined, async (log) => {
      const auditor = startAudit(AUDITED_KINDS, { heads });
      const progress = progressOn(terminal.err, 'Checked', log.size);
      for await (const record of log.records) {
        auditor.take(record);
        seals?.take(record);
        progress();
      }
      const found = auditor.finish(log.end());
      return seals ? seals.addTo(found, await log.keys()) : found;
    });
    // The heads of a faulty log must not take the place of sound ones.
    if (report.ok && options.saveHeads !== undefined) await saveHeads(options.saveHeads, report.heads);
    await print(terminal.out, json ? [JSON.stringify(report)] : reportLines(report, heads));
    return report.ok ? 0 : 1;
  });
}
