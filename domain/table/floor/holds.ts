import { periodAt } from '../../contest/timetable.ts';
import type { FloorView } from '../../protocol/play/table-view.ts';
import { floorOf } from '../facts.ts';
import type { Table } from '../state.ts';
import type { FromTable } from './messages.ts';
import type { Floor } from './stored.ts';

function lacksPlayers(table: Table): boolean {
  return floorOf(table).orders.waitsForPlayers || table.seats.length < 2;
}

function hasPermit({ orders: { round }, dealtRound, restedRound }: Floor): boolean {
  return round === null || (round.isPermitted && Math.max(dealtRound, restedRound) < round.number);
}

/** What keeps a tournament's table from dealing, but for a break, whose end is known. */
export function holdOn(table: Table): FloorView['waitingFor'] {
  const floor = floorOf(table);
  if (floor.rebuyOffer) return 'rebuy';
  if (floor.talks?.holdsTable) return 'deal';
  if (floor.orders.clock.pausedAt !== null) return 'pause';
  if (lacksPlayers(table)) return 'players';
  return hasPermit(floor) ? null : 'other-tables';
}

/** That time, or if it falls in a break, the break's end. */
export function afterAnyBreak(table: Table, time: number): number {
  const { terms, orders } = floorOf(table);
  const { isBreak, to } = periodAt(terms, orders.clock, time);
  return isBreak ? orders.clock.startedAt + to : time;
}

/** Between hands: in hand-for-hand, says once that this table has played all that it will in this round. */
export function rest(table: Table): FromTable[] {
  const floor = floorOf(table);
  const { round } = floor.orders;
  const isDone = round && floor.restedRound < round.number && (!hasPermit(floor) || lacksPlayers(table));
  return isDone ? [{ type: 'rested', round: round.number }] : [];
}
