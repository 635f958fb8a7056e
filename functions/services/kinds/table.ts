import type { WebhookEvent } from '../../../domain/protocol/room/webhooks.ts';
import { tableAudit } from '../../../domain/table/audit/rules.ts';
import type { TableCommand } from '../../../domain/table/commands.ts';
import { dueAt, isDeserted } from '../../../domain/table/deadlines.ts';
import type { TableEvent } from '../../../domain/table/events.ts';
import type { Table } from '../../../domain/table/state.ts';
import { shardsOf } from '../../ports/keys.ts';
import { announceTable } from '../delivery/announce-table.ts';
import { remindOfTurn } from '../delivery/snapshots.ts';
import { handIndex } from '../projections/hand-index.ts';
import { lobby } from '../projections/lobby.ts';
import { listedTableId, OPEN_TABLES } from '../projections/lobby-keys.ts';
import { tally } from '../projections/tally.ts';
import { tournamentSeats } from '../projections/tournament-seats.ts';
import { visits } from '../projections/visits.ts';
import { tableStandings } from '../standings/count-tables.ts';
import type { StreamService } from '../stream-service.ts';
import { abandonedAt, releaseAbsentPlayers } from '../tables/absent-players.ts';
import { doDueWork } from '../tables/due-work.ts';
import { deliverSent } from '../tournaments/deliver.ts';

export const tableService: StreamService<Table, TableCommand, TableEvent> = {
  audit: tableAudit,
  projections: [lobby, handIndex, visits, tally, tournamentSeats, tableStandings],
  async announce(room, news) {
    await Promise.all([announceTable(room, news), deliverSent(room, news)]);
  },
  webhookEventsOf: ({ commit, state }) => commit.events.flatMap((event) => webhookEventsOf(state, event)),
  timing: {
    listedIn: shardsOf(OPEN_TABLES),
    idOf: listedTableId,
    wake: (room, { state }) => doDueWork(room, state),
    timesOf,
    // Behind an overdue debt, a shared timer could not see the deadline that it stands for.
    sharesTimers: ({ owed }) => owed.length === 0,
    remind: remindOfTurn,
    idle: { startsAt: abandonedAt, lookOver: releaseAbsentPlayers },
  },
};

/**
 * A deserted table's only deadline is its closing, which is left to the sweep. A debt that cannot be paid
 * stays overdue, so play gets a timer of its own behind it.
 */
function timesOf(table: Table): number[] {
  if (isDeserted(table)) return [];
  const isPlayBehindDebt = table.owed.length > 0 && table.seats.length > 0;
  const times = [dueAt(table), isPlayBehindDebt ? dueAt({ ...table, owed: [] }) : undefined];
  return [...new Set(times)].filter((time) => time !== undefined);
}

function webhookEventsOf(
  { id: tableId, hand, tournament, floor }: Table,
  { type }: TableEvent,
): WebhookEvent[] {
  if (type === 'handEnded' && hand)
    return [{ type: 'hand.finished', data: { tableId, number: hand.number } }];
  if (type !== 'tableClosed') return [];
  const closed = { type: 'table.closed', data: { tableId } } as const;
  if (!tournament || floor) return [closed];
  const finishers = tournament.finishers.toSorted((a, b) => a.place - b.place);
  return [{ type: 'tournament.finished', data: { tableId, finishers } }, closed];
}
