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
    const { written, leftOut } = await writeAll(format, historiesFrom(source, scope), out);
    if (out.failure?.code === 'EPIPE') return 0;
    if (out.failure) {
      await warn(`The hands could not be written: ${out.failure.message}`);
      return 2;
    }
    for (const line of leftOut) await warn(line);
    if (written === 0 && leftOut.length > 0) return 2;
    if (written === 0) await warn('There are no finished hands to export.');
    return 0;
  } catch (error) {
    if (!(error instanceof UnreadableLog)) throw error;
    await warn(error.message);
    return 2;
  }
}

interface TableTally {
  hands: number;
  /** How many were left out for each reason. */
  readonly refused: Map<string, number>;
}

async function writeAll(
  format: TextFormat,
  histories: AsyncIterable<HandHistory>,
  out: Output,
): Promise<{ written: number; leftOut: string[] }> {
  const tables = new Map<string, TableTally>();
  let written = 0;
  for await (const history of histories) {
    const what = `Hand ${history.number} of table ${history.tableId}`;
    const hand = unlessDamaged(what, () => writeHand(format, history));
    const tally = tables.get(history.tableId) ?? { hands: 0, refused: new Map<string, number>() };
    tables.set(history.tableId, tally);
    tally.hands++;
    if (isRefusal(hand)) tally.refused.set(hand.message, (tally.refused.get(hand.message) ?? 0) + 1);
    else await out.write(asEntry(format, hand, ++written));
    if (out.failure) break;
  }
  return { written, leftOut: [...tables].flatMap(([id, tally]) => leftOutOf(id, tally)) };
}

function leftOutOf(tableId: string, { hands, refused }: TableTally): string[] {
  return [...refused].map(([reason, count]) =>
    count === hands
      ? `Table ${tableId} is left out. ${reason}`
      : `${count} of table ${tableId}'s ${hands} hands ${count === 1 ? 'is' : 'are'} left out. ${reason}`,
  );
}
