import type { Decline } from '../../contest/declines.ts';
import { elapsedMs, registrationMs } from '../../contest/timetable.ts';
import { secondsToMs } from '../../time.ts';
import type { TableDraft } from '../draft.ts';
import { floorOf, isInRunningHand, seatOf } from '../facts.ts';
import type { Seat, Table } from '../state.ts';
import type { FromTable, Sale, ToTable } from './messages.ts';

/** During a hand, a rebuy goes by the stack that the player began it with. */
export function checkSale(table: Table, { playerId, kind }: Sale): Decline | undefined {
  const seat = seatOf(table, playerId);
  if (!seat) return 'between-tables';
  if (kind === 'addOn') return undefined;
  if (!seat.rebuysLeft) return 'no-rebuys-left';
  return seat.stack + seat.topUp > floorOf(table).terms.startingStack ? 'stack-too-big' : undefined;
}

export function sell(draft: TableDraft, sale: Extract<ToTable, { type: 'sell' }>): FromTable {
  const { playerId, kind, stack: amount } = sale;
  const [seat, declined] = [seatOf(draft.state, playerId), checkSale(draft.state, sale)];
  if (!seat || declined) return { type: 'sold', playerId, kind, declined };
  draft.emit({ type: 'chipsBought', seat: seat.seat, kind, amount });
  return { type: 'sold', playerId, kind };
}

export function stackBoughtChips(draft: TableDraft): void {
  for (const seat of draft.state.seats) {
    if (seat.topUp > 0 && !isInRunningHand(draft.state, seat))
      draft.emit({ type: 'chipsStacked', seat: seat.seat, amount: seat.topUp });
  }
}

/** When an offer made now would end: after its own time, or with registration. */
export function rebuyOfferEnd(table: Table, now: number): number {
  const { terms, orders } = floorOf(table);
  const openMs = orders.isSelling ? registrationMs(terms) - elapsedMs(orders.clock, now) : 0;
  const isClosing = openMs <= 0 || orders.clock.pausedAt === null;
  return now + Math.min(secondsToMs(terms.rebuySeconds), isClosing ? openMs : Number.POSITIVE_INFINITY);
}

function mayRebuy({ stack, rebuysLeft = 0, away }: Seat): boolean {
  return stack === 0 && rebuysLeft > 0 && away?.cause !== 'left' && away?.cause !== 'noShow';
}

/** Between hands. The table waits while anyone who has just bust is deciding, so that nobody skips a blind. */
export function offerRebuys(draft: TableDraft, now: number): void {
  const { rebuyOffer, orders } = floorOf(draft.state);
  const until = rebuyOffer?.until ?? rebuyOfferEnd(draft.state, now);
  const isOpen = orders.isSelling && until > now && draft.state.seats.some(mayRebuy);
  if (isOpen && !rebuyOffer) draft.emit({ type: 'rebuyOffered', until });
  if (!isOpen && rebuyOffer) draft.emit({ type: 'rebuyOfferEnded' });
}
