import { UnreadableLog } from '../../../domain/audit/unreadable-log.ts';
import { asEntry, type TextFormat, writeHand } from '../../../domain/history/write/formats.ts';
import type { HandHistory } from '../../../domain/protocol/play/hand-history.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import { unlessDamaged } from '../../../domain/table/audit/steps.ts';
import { type Output, outputTo, printable } from '../io/output.ts';
import type { Scope, Source } from '../log/log-source.ts';
import { historiesFrom } from './export-hands-source.ts';

export interface HandExport extends Scope {
  readonly format: TextFormat;
  readonly source: Source;
}

/** `tapis export --format phh|pokerstars`. Returns the exit code. */
export async function exportHands({ format, source, ...scope }: HandExport): Promise<number> {
  const [out, err] = [outputTo(process.stdout), outputTo(process.stderr)];
  const warn = (message: string) => err.write(`${printable(message)}\n`);
  try {
    const { written, refusedTables } = await writeAll(format, historiesFrom(source, scope), out, warn);
    if (out.failure?.code === 'EPIPE') return 0;
    if (out.failure) {
      await warn(`The hands could not be written: ${out.failure.message}`);
      return 2;
    }
    if (written === 0 && refusedTables > 0) return 2;
    if (written === 0) await warn('There are no finished hands to export.');
    return 0;
  } catch (error) {
    if (!(error instanceof UnreadableLog)) throw error;
    await warn(error.message);
    return 2;
  }
}

async function writeAll(
  format: TextFormat,
  histories: AsyncIterable<HandHistory>,
  out: Output,
  warn: (message: string) => Promise<void>,
): Promise<{ written: number; refusedTables: number }> {
  const refused = new Set<string>();
  let written = 0;
  for await (const history of histories) {
    const what = `Hand ${history.number} of table ${history.tableId}`;
    const hand = unlessDamaged(what, () => writeHand(format, history));
    if (!isRefusal(hand)) await out.write(asEntry(format, hand, ++written));
    else if (!refused.has(history.tableId)) {
      refused.add(history.tableId);
      await warn(`Table ${history.tableId} is left out. ${hand.message}`);
    }
    if (out.failure) break;
  }
  return { written, refusedTables: refused.size };
}
