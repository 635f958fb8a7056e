import type { Names } from '../../../domain/protocol/names.ts';
import type { Protocol } from '../../../domain/protocol/versions.ts';
import { isRefusal, type Refusal } from '../../../domain/refusal.ts';
import type { TableEvent } from '../../../domain/table/events.ts';
import { seatOf } from '../../../domain/table/facts.ts';
import { eventViewsOf, isNews } from '../../../domain/table/view/events.ts';
import { peopleIn } from '../../../domain/table/view/people.ts';
import { runOutOf } from '../../../domain/table/view/run-out.ts';
import { viewsOf } from '../../../domain/table/view/table.ts';
import { type Plan, withResult } from '../log/transact.ts';
import { checkWatcher } from '../members/doors.ts';
import type { Room } from '../room.ts';
import type { TableChange } from '../table-types.ts';
import { type Connection, listWatchers, send, sendJson, type Watcher } from './connections.ts';
import { snapshotWriter } from './snapshot-json.ts';

/** A connection that is waiting for the answer to a command. */
export interface Asker extends Connection {
  readonly replyTo: string;
  readonly protocol: Protocol;
}

export type TableAt = Pick<TableChange['after'], 'state' | 'version' | 'secrets'>;

/** Returns the sender of each viewer's snapshot, so that what they have in common is worked out once. */
export function snapshotSender(
  room: Room,
  { state, version, secrets }: TableAt,
  events: readonly TableEvent[],
  names: Names,
) {
  // Before the first hand there is no secret to prove anything from, and no event that needs one.
  const prover = room.decks.proverAt(state.id, secrets[state.hand?.number ?? 0] ?? '');
  const [eventsFor, viewFor, write] = [
    eventViewsOf(state, events, { prover, names }),
    viewsOf(state, names),
    snapshotWriter(),
  ];
  const runOut = runOutOf(state, events);
  return ({
    connectionId,
    playerId,
    replyTo,
  }: Connection & { readonly replyTo?: string }): Promise<boolean> => {
    const text = write({
      type: 'snapshot',
      tableId: state.id,
      version,
      serverTime: room.now(),
      replyTo,
      runOut,
      events: eventsFor(playerId),
      table: viewFor(playerId),
    });
    return sendJson(room, connectionId, text, state.id);
  };
}

export interface WatchedChange extends TableChange {
  readonly watchers: readonly Watcher[];
  readonly names: Promise<Names>;
}

export function watched(room: Room, change: TableChange, watchers: readonly Watcher[]): WatchedChange {
  return { watchers, names: room.names.recall(peopleIn(change.after.state, change.events)), ...change };
}

/** Reads the watchers alongside the streams, and any names alongside the append, so that pushing costs no round trip. */
export async function withWatchers(
  room: Room,
  tableId: string,
  makePlan: () => Promise<Plan<TableChange> | Refusal>,
): Promise<Plan<WatchedChange> | Refusal> {
  const [plan, watchers] = await Promise.all([makePlan(), listWatchers(room, tableId)]);
  return isRefusal(plan) ? plan : withResult(plan, watched(room, plan.result, watchers));
}

/** Answers the asker and pushes to the players, one message each. Spectators wait for the stream. */
export async function pushChange(
  room: Room,
  { before, after, events, watchers, names }: WatchedChange,
  asker?: Asker,
): Promise<void> {
  // Someone who has just left is still sent the commit in which they did.
  const isPlayer = (id: string) =>
    Boolean(seatOf(after.state, id) ?? (before.state && seatOf(before.state, id)));
  const isForAll = isNews(events);
  const isConcerned = ({ playerId }: Watcher) =>
    isPlayer(playerId) && (isForAll || (events.length > 0 && playerId === asker?.playerId));
  const sendSnapshot = snapshotSender(room, after, events, await names);
  const pushes = watchers
    .filter((watcher) => watcher.connectionId !== asker?.connectionId && isConcerned(watcher))
    .map(sendSnapshot);
  if (asker) {
    const { connectionId, playerId, replyTo } = asker;
    const maySee = isPlayer(playerId) || !(await checkWatcher(room, after.state, playerId));
    pushes.push(maySee ? sendSnapshot(asker) : send(room, connectionId, { type: 'ok', replyTo }));
  }
  const wereAllSent = (await Promise.all(pushes)).every(Boolean);
  if (isForAll && wereAllSent) room.pushed.add(after.state);
}
