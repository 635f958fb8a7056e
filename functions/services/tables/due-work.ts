import { isDeepStrictEqual } from 'node:util';
import { isRefusal, type Refusal } from '../../../domain/refusal.ts';
import type { TableCommand } from '../../../domain/table/commands.ts';
import { dueAt } from '../../../domain/table/deadlines.ts';
import { houseRulesOf } from '../../../domain/table/house-rules.ts';
import { wouldTimeOut } from '../../../domain/table/late-deadlines.ts';
import type { Table } from '../../../domain/table/state.ts';
import { pushChange, withWatchers } from '../delivery/snapshots.ts';
import { BY_HOUSE } from '../log/append.ts';
import { accepted, type Plan, transact } from '../log/transact.ts';
import { bestEffort, type Room } from '../room.ts';
import type { TableChange } from '../table-types.ts';
import { PAYOUT_ATTEMPTS } from '../wallets/transfers.ts';
import { loadPair, planPayout, planTable } from './plans.ts';

/** Hands can follow one another with nobody asked to act. Past this many, the timer takes over. */
const MAX_TICKS = 8;

/** Pays what is owed and ticks while something is due. Returns the table as it was left. */
export async function doDueWork(room: Room, known: Table): Promise<Table> {
  let table = known;
  for (let ticks = 0; ; ticks++) {
    table = await payDebts(room, table);
    if (ticks === MAX_TICKS || (dueAt(table) ?? Number.POSITIVE_INFINITY) > room.now()) return table;
    if (wouldTimeOut(table, room.now()) && room.backlog?.mayHoldMoveAt(table.id)) return table;
    const { after, events } = await commandAsHouse(room, table.id, (current) => tickFor(room, current));
    table = after.state;
    if (events.length === 0) return table;
  }
}

function tickFor(room: Room, table: Table | null): TableCommand {
  const house = houseRulesOf(room.settings);
  return isDeepStrictEqual(house, table?.house) ? { type: 'tick' } : { type: 'tick', house };
}

async function payDebts(room: Room, known: Table): Promise<Table> {
  let table = known;
  for (const { playerId } of known.owed) {
    await bestEffort(room, 'pay a wallet', { tableId: table.id, playerId }, async () => {
      const makePlan = async () => planPayout(room, await loadPair(room, table.id, playerId));
      table = accepted(await commitAndPush(room, table.id, makePlan, PAYOUT_ATTEMPTS)).after.state;
    });
  }
  return table;
}

export async function commandAsHouse(
  room: Room,
  tableId: string,
  commandFor: (table: Table | null) => TableCommand,
): Promise<TableChange> {
  const makePlan = async () => {
    const head = await room.tables.load(tableId);
    return planTable(room, head, BY_HOUSE, commandFor(head.state));
  };
  return accepted(await commitAndPush(room, tableId, makePlan));
}

/** For a change that no socket is waiting on. */
export async function commitAndPush(
  room: Room,
  tableId: string,
  makePlan: () => Promise<Plan<TableChange> | Refusal>,
  attempts?: number,
): Promise<TableChange | Refusal> {
  const outcome = await transact(room, () => withWatchers(room, tableId, makePlan), attempts);
  if (!isRefusal(outcome)) await pushChange(room, outcome);
  return outcome;
}
