import { isOperator } from '../../../domain/log/actor.ts';
import type { TableEvent } from '../../../domain/table/events.ts';
import type { Write } from '../../ports/store.ts';
import { write } from '../log/transact.ts';
import type { TableProjection } from '../table-types.ts';

const COMMITS_AT_ONCE = 200;

/** The tables that a player has created, sat at or been invited to. An id sorts by its time of creation. */
export const visitedBy = (playerId: string) => `visited#${playerId}`;

function visitorOf(event: TableEvent): string | undefined {
  if (event.type === 'tableCreated')
    return isOperator(event.creator.id) || event.settings.tournamentId ? undefined : event.creator.id;
  return event.type === 'playerSat' || event.type === 'invitationAccepted' ? event.playerId : undefined;
}

/** For the commit's own transaction, so that a player can find a table the moment that they have been there. */
export function visitWrites(tableId: string, events: readonly TableEvent[]): Write[] {
  const visitors = new Set(events.map(visitorOf).filter((playerId) => playerId !== undefined));
  return [...visitors].map((playerId) => ({ put: { pk: visitedBy(playerId), sk: tableId } }));
}

export const visits: TableProjection = {
  async rebuild(room, tableId, to) {
    const commits = await room.tables.read(tableId, { to, descending: true, limit: COMMITS_AT_ONCE });
    const writes = visitWrites(
      tableId,
      commits.flatMap(({ events }) => events),
    );
    await Promise.all(writes.map((each) => write(room, [each])));
    return { upTo: (commits.at(-1)?.version ?? 1) - 1 };
  },
};
