import { seatOf } from '../../../domain/table/facts.ts';
import type { Room } from '../room.ts';
import type { TableNews } from '../table-types.ts';
import { listWatchers, send, sendToPlayer } from './connections.ts';
import { pushLate } from './late-pushes.ts';

export async function announceTable(room: Room, news: TableNews): Promise<void> {
  await Promise.all([
    announceHeldSeats(room, news),
    announceArrivals(room, news),
    announceRemovals(room, news),
    pushLate(room, news),
  ]);
}

/** A removed spectator is sent no further snapshot, and would otherwise be left looking at the last. */
async function announceRemovals(room: Room, { head: { id, state }, events }: TableNews): Promise<void> {
  const removed = events.flatMap((event) =>
    event.type === 'barred' && state.barred.includes(event.playerId) ? event.playerId : [],
  );
  if (removed.length === 0) return;
  const watchers = (await listWatchers(room, id)).filter(
    ({ playerId, protocol }) => protocol > 1 && removed.includes(playerId),
  );
  await Promise.all(
    watchers.map(({ connectionId }) => send(room, connectionId, { type: 'removed', tableId: id })),
  );
}

async function announceArrivals(
  room: Room,
  { head: { id: tableId, state }, events }: TableNews,
): Promise<void> {
  const tournamentId = state.floor?.tournamentId;
  if (tournamentId === undefined) return;
  const arrivals = events.flatMap(
    (event) => (event.type === 'playerSat' && seatOf(state, event.playerId)) || [],
  );
  await Promise.all(
    arrivals.map(({ playerId, seat }) =>
      sendToPlayer(room, playerId, { type: 'seated', tournamentId, tableId, seat }, 2),
    ),
  );
}

async function announceHeldSeats(room: Room, { head, events }: TableNews): Promise<void> {
  for (const event of events) {
    if (event.type !== 'seatHeld') continue;
    const { playerId, seat, until } = event;
    await sendToPlayer(room, playerId, { type: 'seatOffered', tableId: head.id, seat, until });
  }
}
