import { at } from '../../../domain/invariant.ts';
import { runningHand, seatOf } from '../../../domain/table/facts.ts';
import { isNews } from '../../../domain/table/view/events.ts';
import { peopleIn } from '../../../domain/table/view/people.ts';
import { thoseWhoMayWatch } from '../members/doors.ts';
import type { Room } from '../room.ts';
import type { TableNews } from '../table-types.ts';
import type { Watcher } from './connections.ts';
import { listWatchers, send, sendToPlayer } from './connections.ts';
import { snapshotSender } from './snapshots.ts';

/** The direct push read its list of watchers at most about this long before it committed. */
const JUST_SUBSCRIBED_MS = 2000;

export async function announceTable(room: Room, news: TableNews): Promise<void> {
  await Promise.all([
    announceHeldSeats(room, news),
    announceArrivals(room, news),
    announceRemovals(room, news),
    pushToRest(room, news),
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

/**
 * Pushes to spectators, to anyone whom the direct push may have missed, and again to the player who must
 * act, so that a crash between an append and its push costs nobody a turn.
 */
async function pushToRest(room: Room, { head, steps, events: all }: TableNews): Promise<void> {
  const { state } = head;
  if (!isNews(all)) return;
  // A hand's events can be shown only against that hand, so those of an earlier one are skipped.
  const events = steps.flatMap(({ commit }) =>
    commit.version >= (state.hand?.version ?? 0) ? commit.events : [],
  );
  const hand = runningHand(state);
  const toAct = hand?.turn && !room.pushed.has(state) && at(hand.players, hand.turn.player).playerId;
  const isDue = ({ playerId, since }: Watcher) =>
    !seatOf(state, playerId) || playerId === toAct || since > at(steps, 0).commit.time - JUST_SUBSCRIBED_MS;
  const watchers = await thoseWhoMayWatch(room, state, (await listWatchers(room, state.id)).filter(isDue));
  if (watchers.length === 0) return;
  const names = await room.names.recall(peopleIn(state, events));
  await Promise.all(watchers.map(snapshotSender(room, head, events, names)));
}
