import type { TableDraft } from './draft.ts';
import type { Debt, LeavingCause } from './events.ts';
import type { Seat } from './state.ts';

/** Only records what is owed. Each wallet is paid in a commit of its own, so a busy one cannot stall the table. */
export function unseat(
  draft: TableDraft,
  { seat, playerId, brought }: Seat,
  cause: LeavingCause,
  payout: Pick<Debt, 'reason' | 'amount'>,
  now: number,
): void {
  draft.emit({ type: 'playerLeft', seat, playerId, cause, at: now });
  draft.emit({ type: 'payoutOwed', playerId, ...payout, settles: brought, at: now });
}
