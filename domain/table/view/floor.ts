import { periodAt } from '../../contest/timetable.ts';
import type { HandHistory } from '../../protocol/play/hand-history.ts';
import type { FloorView } from '../../protocol/play/table-view.ts';
import type { TableEvent } from '../events.ts';
import { floorOf, latestHand, runningHand } from '../facts.ts';
import { holdOn } from '../floor/holds.ts';
import type { Table } from '../state.ts';

export function viewFloor(table: Table): FloorView {
  const { tournamentId, number, orders, rebuyOffer, talks } = floorOf(table);
  return {
    tournamentId,
    number,
    isFinal: orders.isFinal,
    handForHand: orders.round !== null,
    waitingFor:
      table.status === 'open' && !runningHand(table) ? (holdOn(table) ?? breakBeforeHand(table)) : null,
    rebuyUntil: rebuyOffer?.until ?? null,
    deal: talks && { agreed: talks.agreed, until: talks.until },
  };
}

function breakBeforeHand(table: Table): 'break' | null {
  const { terms, orders } = floorOf(table);
  return table.nextHandAt !== null && periodAt(terms, orders.clock, table.nextHandAt - 1).isBreak
    ? 'break'
    : null;
}

/** For the history of the table's latest hand, which these events are from. */
export function tournamentHandOf(
  table: Table,
  events: readonly TableEvent[],
): Omit<NonNullable<HandHistory['tournament']>, 'level' | 'finishers'> {
  const { tournamentId: id, number: tableNumber, terms } = floorOf(table);
  const { name, entry, bounty } = terms;
  const knockouts = events
    .filter((event) => event.type === 'bountyWon')
    .map(({ playerId, loserId, paid, added }) => ({ playerId, loserId, paid, added }));
  const bounties = latestHand(table).players.flatMap((player) => player.bounty ?? []);
  return { id, name, tableNumber, entry, bounty, bounties, knockouts };
}
