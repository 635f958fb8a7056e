import { canVerify, NEEDS_UPGRADE, verifyHistory } from '../../../domain/fairness/verify-history.ts';
import { explain } from '../../../domain/protocol/parse.ts';
import { handHistorySchema } from '../../../domain/protocol/play/hand-history.ts';
import { checkHistory } from '../../../domain/table/audit/check-history.ts';

export interface HandFinding {
  readonly status: 'ok' | 'unfair' | 'invalid';
  readonly message: string;
  /** For the player to compare with what they saw, and sent, before the deal. */
  readonly commitment?: string | undefined;
  readonly entropy?: readonly string[] | undefined;
}

/** Checks a saved hand against its deck's commitment and the rules, with no key and no server. */
export function checkHand(saved: object): HandFinding {
  const { data: history, error } = handHistorySchema.safeParse(saved);
  if (error) return { status: 'invalid', message: `This is not a Tapis hand history. ${explain(error)}` };
  if (!canVerify(history)) return { status: 'invalid', message: NEEDS_UPGRADE };
  const verdict = verifyHistory(history);
  const fault = verdict.ok ? checkHistory(history) : verdict.reason;
  const proven = verdict.ok && `All ${verdict.cardsProven} cards seen are those committed to.`;
  const start = history.events.find((event) => event.type === 'handStarted');
  return {
    status: fault === undefined ? 'ok' : 'unfair',
    message: `Hand ${history.number} at table ${history.tableId}. ${fault ?? proven}`,
    commitment: start?.commitment,
    entropy: start?.entropy,
  };
}
