import type { Postmark } from '../protocol/raw-log.ts';
import { sum } from '../sum.ts';
import { firstDifference } from './difference.ts';
import { type Fault, type Finding, found } from './report.ts';
import type { Extent } from './transfers.ts';

/** One end of a letter, whose other end has not been read. */
export interface LetterEnd {
  readonly postmark: Postmark;
  /** The commit that took it. Left out at the sender's end. */
  readonly takenAt?: {
    readonly version: number;
    readonly line: number | undefined;
    readonly wasSeenSent: boolean;
  };
}

/** Holds what was taken to what was sent. Only a hash of each is kept, and only until the pair is whole. */
export function pairLetter(waiting: Map<string, LetterEnd>, end: LetterEnd): Finding | undefined {
  const { from, to, number } = end.postmark;
  const key = `${from} ${to} ${number}`;
  const first = waiting.get(key);
  if (!first) return void waiting.set(key, end);
  waiting.delete(key);
  const isPair = !first.takenAt !== !end.takenAt && !firstDifference(first.postmark, end.postmark);
  return isPair
    ? undefined
    : found('wrong-letter', `Letter ${number} from ${from} to ${to} was not taken as it was sent.`);
}

/**
 * Sorts out the ends that are left. A letter that was sent may still be on its way. One that was taken must have been
 * seen in the store, beyond its sender's cut.
 */
export function settleLetters(
  waiting: Iterable<LetterEnd>,
  extents: ReadonlyMap<string, Extent>,
): { readonly count: number; readonly chips: number; readonly faults: Fault[] } {
  const inFlight: LetterEnd[] = [];
  const faults = new Map<string, Fault>();
  for (const end of waiting) {
    const { postmark, takenAt } = end;
    const { from, to, number, version } = postmark;
    const sender = extents.get(from);
    const isBeyond = version > (sender?.version ?? 0);
    if (!takenAt || (isBeyond && takenAt.wasSeenSent)) inFlight.push(end);
    else if (!(isBeyond && sender?.isBroken) && !faults.has(to)) {
      const message = `It takes letter ${number} from ${from}, whose version ${version} ${isBeyond ? 'is missing' : 'did not send it'}.`;
      faults.set(to, {
        stream: to,
        version: takenAt.version,
        line: takenAt.line,
        ...found('wrong-letter', message),
      });
    }
  }
  const chips = sum(inFlight, ({ postmark, takenAt }) => (takenAt ? -postmark.chips : postmark.chips));
  return { count: inFlight.length, chips, faults: [...faults.values()] };
}
