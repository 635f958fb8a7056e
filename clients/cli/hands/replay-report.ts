import { type Replayed, STATUSES, type Status } from '../../../domain/history/replay.ts';
import { sum } from '../../../domain/sum.ts';
import { printable } from '../io/output.ts';

export type Tally = Record<Status, number>;

export function emptyTally(): Tally {
  return { ok: 0, incomplete: 0, mismatch: 0, illegal: 0, invalid: 0 };
}

/** JSON has no infinity, so an unknown stack comes out as null. */
export function jsonLine(file: string, { hand, status, stacks, action, line, message }: Replayed): string {
  const placed = line === null ? message : `Line ${line}: ${message}`;
  return `${printable(JSON.stringify({ file, hand, status, stacks, action, message: placed }))}\n`;
}

/** Begins with `file:line`, which editors and terminals turn into a link. Most hands that are ok have nothing to say. */
export function problemLine(file: string, { hand, status, action, line, message }: Replayed): string {
  if (message === null) return '';
  const place = line === null ? file : `${file}:${line}`;
  const subject = hand === null ? status : `hand ${hand} ${status}`;
  return `${printable(`${place}: ${subject}${action === null ? '' : ` at actions[${action}]`}: ${message}`)}\n`;
}

export function summaryLine(label: string, tally: Tally): string {
  const total = sum(STATUSES, (status) => tally[status]);
  const counts = STATUSES.filter((status) => tally[status] > 0).map(
    (status) => `, ${tally[status]} ${status}`,
  );
  return `${printable(label)}: ${total} ${total === 1 ? 'hand' : 'hands'}${counts.join('')}\n`;
}

export function progressLine(file: string, hands: number): string {
  return `${printable(file)}: ${hands} hands so far\n`;
}
