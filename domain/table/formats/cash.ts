import { minutesToMs } from '../../time.ts';
import type { TableDraft } from '../draft.ts';
import type { LeavingCause } from '../events.ts';
import { isInRunningHand, seatAt } from '../facts.ts';
import type { Seat } from '../state.ts';
import { unseat } from '../unseat.ts';
import type { TableFormat } from './table-format.ts';

const SHORT_RETURN_WINDOW_MS = minutesToMs(60);

/** Players come and go with their own chips, at stakes that never change. */
export const cash: TableFormat = {
  deposit: 'buyIn',
  isRaked: true,
  hasSitInFee: true,
  refuses: {},
  keepsSeats: () => false,
  stakesOf: ({ settings }) => settings.stakes,
  release: cashOut,
  settle: (draft, { time }) => settleStacks(draft, time),
};

function cashOut(draft: TableDraft, seat: Seat, cause: LeavingCause, now: number): void {
  unseat(draft, seat, cause, { reason: 'cashOut', amount: seat.stack + seat.topUp }, now);
  if (!draft.state.settings.noShortReturn) return;
  const until = now + SHORT_RETURN_WINDOW_MS;
  draft.emit({ type: 'returnStackSet', playerId: seat.playerId, stack: seat.stack, at: now, until });
}

/** For each player out of a hand: stacks the top-up, up to the table's maximum, or else settles a bust. */
function settleStacks(draft: TableDraft, now: number): void {
  const table = draft.state;
  for (const seat of table.seats.filter((taken) => !isInRunningHand(table, taken))) {
    if (seat.topUp > 0) stackTopUp(draft, seat, now);
    const { playerId, stack, brought, away } = seatAt(draft.state, seat.seat);
    if (stack > 0 || brought === 0) continue;
    draft.emit({ type: 'payoutOwed', playerId, reason: 'bust', amount: 0, settles: brought, at: now });
    if (!away) draft.emit({ type: 'satOut', seat: seat.seat, cause: 'bust', at: now });
  }
}

function stackTopUp(draft: TableDraft, { seat, playerId, stack, topUp, away }: Seat, now: number): void {
  const amount = Math.min(topUp, Math.max(0, draft.state.settings.buyIn.max - stack));
  const excess = topUp - amount;
  draft.emit({ type: 'chipsStacked', seat, amount });
  if (excess > 0) {
    draft.emit({ type: 'payoutOwed', playerId, reason: 'excess', amount: excess, settles: excess, at: now });
  }
  if (away?.cause === 'bust') draft.emit({ type: 'satIn', seat });
}
