import { tableStream } from '../../../domain/log/transfer.ts';
import type { SealKey } from '../../../domain/protocol/room/seals.ts';
import type { Claims } from '../../../domain/seals/claims.ts';
import { contradictionsAmong } from '../../../domain/seals/contradiction.ts';
import { covers } from '../../../domain/seals/digest.ts';
import { openSeal, withEndorsed } from '../../../domain/seals/signatures.ts';
import { counted } from '../io/counted.ts';
import type { SavedFile } from '../seals/saved-file.ts';
import { checkHand, type HandFinding } from './check-hand.ts';

export const EXIT_CODES = {
  ok: 0,
  unfair: 1,
  edited: 1,
  forged: 1,
  unsealed: 1,
  contradicted: 1,
  invalid: 2,
} as const;

export interface Finding extends Omit<HandFinding, 'status'> {
  readonly status: keyof typeof EXIT_CODES;
  /** What the room truly said in this file. Left out when there were no keys to tell by. */
  readonly seals?: readonly Claims[];
}

const NEEDS_KEYS = "A seal is checked against the room's keys. Give --url or --keys.";
const UNSEALED = "It has no seal, so nothing shows that it is the room's word.";
const EDITED = 'This is not the history that the room sealed, so it was changed since.';

export async function checkFile(saved: SavedFile, trusted: readonly SealKey[] | undefined): Promise<Finding> {
  const { hand } = saved;
  if (!trusted) return hand ? checkHand(hand) : { status: 'invalid', message: NEEDS_KEYS };
  const keys = await withEndorsed(trusted, saved.keys);
  const seals: Claims[] = [];
  let forgery: string | undefined;
  for (const [index, seal] of saved.seals.entries()) {
    const opened = await openSeal(seal, keys);
    const which = saved.seals.length > 1 ? `Seal ${index + 1}` : 'The seal';
    if ('forged' in opened) forgery ??= `${which} proves nothing against the room. ${opened.forged}`;
    else seals.push(opened);
  }
  if (forgery) return { status: 'forged', message: forgery, seals };
  const [claims] = seals;
  if (!claims) {
    const finding = hand && checkHand(hand);
    return finding?.status === 'invalid' ? finding : { status: 'unsealed', message: UNSEALED, seals };
  }
  if (!hand) return { status: 'ok', message: `The room signed ${counted(seals.length, 'seal')}.`, seals };
  // A fault in a file that was changed is not the room's, so the seal is judged first.
  if (!covers(claims, hand)) return { status: 'edited', message: EDITED, seals };
  return { ...(isAbout(claims, hand) ? checkHand(hand) : misplaced(claims)), seals };
}

/** A room could otherwise seal two endings of one hand under two names. */
function isAbout({ stream, hand }: Claims, history: { tableId?: unknown; number?: unknown }): boolean {
  return stream === tableStream(String(history.tableId)) && hand === history.number;
}

function misplaced({ stream, hand }: Claims): HandFinding {
  return { status: 'unfair', message: `The room sealed it as hand ${hand} of ${stream}, which it is not.` };
}

export type Report = Finding & { readonly file: string };

/** Only the room's own signatures count, whatever else is wrong with the files that they came in. */
export function withContradictions(reports: readonly Report[]): Report[] {
  const sealed = reports.flatMap((report) => (report.seals ?? []).map((claims) => ({ report, claims })));
  const messages = new Map<Report, string>();
  for (const { between, reason } of contradictionsAmong(sealed)) {
    for (const [{ report }, { report: other }] of [between, [between[1], between[0]] as const]) {
      const which = other === report ? 'two seals here' : `this and ${other.file}`;
      if (!messages.has(report))
        messages.set(report, `The room signed ${which}, and both cannot be true. ${reason}`);
    }
  }
  return reports.map((report) => {
    const message = messages.get(report);
    if (message === undefined) return report;
    return {
      ...report,
      status: 'contradicted',
      message: report.status === 'ok' ? message : `${message} Besides: ${report.message}`,
    };
  });
}
