import { tournamentStream } from '../../contest/ids.ts';
import type { TableDraft } from '../draft.ts';
import { floorOf } from '../facts.ts';
import type { FromTable } from './messages.ts';
import type { Floor } from './stored.ts';

/** Sends the tournament a letter, if there is anything to say. */
export function report(draft: TableDraft, messages: readonly FromTable[]): void {
  if (messages.length === 0) return;
  const { tournamentId, sent } = floorOf(draft.state);
  draft.emit({ type: 'letterSent', to: tournamentStream(tournamentId), number: sent + 1, messages });
}

/** A table that has reported something deals and moves nobody until it has had its orders again. */
export function isAwaitingOrders({ orders, sent }: Floor): boolean {
  return orders.heard < sent;
}
