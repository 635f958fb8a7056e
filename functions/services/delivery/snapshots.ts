import { at } from '../../../domain/invariant.ts';
import type { Names } from '../../../domain/protocol/names.ts';
import type { Protocol } from '../../../domain/protocol/versions.ts';
import { isRefusal, type Refusal } from '../../../domain/refusal.ts';
import type { TableEvent } from '../../../domain/table/events.ts';
import { runningHand, seatOf } from '../../../domain/table/facts.ts';
import type { Table } from '../../../domain/table/state.ts';
import { eventViewsOf, isNews } from '../../../domain/table/view/events.ts';
import { peopleIn } from '../../../domain/table/view/people.ts';
import { runOutOf } from '../../../domain/table/view/run-out.ts';
import { viewsOf } from '../../../domain/table/view/table.ts';
import { type Plan, withResult } from '../log/transact.ts';
import { checkWatcher } from '../members/doors.ts';
import type { Room } from '../room.ts';
import type { TableChange } from '../table-types.ts';
import { type Connection, listWatchers, send, sendJson, type Watcher } from './connections.ts';
import { type PatchBase, patchBase } from './patch-base.ts';
import { snapshotWriter } from './snapshot-json.ts';

/** A connection that is waiting for the answer to a command. */
export interface Asker extends Connection {
  readonly replyTo: string;
  readonly protocol: Protocol;
  readonly patches: boolean;
}

export interface Recipient extends Connection {
  readonly replyTo?: string;
  /** The version to patch. Without one, the snapshot is whole. */
  readonly from?: number | undefined;
}

/** Long enough for a throttled push to get through. */
const RETRY_MS = 250;

export type TableAt = Pick<TableChange['after'], 'state' | 'version' | 'secrets'>;

/** Returns the sender of each viewer's snapshot, so that what they have in common is worked out once. */
export function snapshotSender(
  room: Room,
  { state, version, secrets }: TableAt,
  events: readonly TableEvent[],
  names: Names,
  base?: PatchBase,
) {
  // Before the first hand there is no secret to prove anything from, and no event that needs one.
  const prover = room.decks.proverAt(state.id, secrets[state.hand?.number ?? 0] ?? '');
  const eventsFor = eventViewsOf(state, events, { prover, names });
  const viewFor = viewsOf(state, names);
  const write = snapshotWriter({
    tableId: state.id,
    version,
    serverTime: room.now(),
    runOut: runOutOf(state, events),
  });
  return ({ connectionId, playerId, replyTo, from }: Recipient): Promise<boolean> => {
    const held = base && from ? { from, table: base.viewFor(playerId) } : undefined;
    const text = write({ replyTo, events: eventsFor(playerId), table: viewFor(playerId) }, held);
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
  const wasPlayer = (id: string) => Boolean(before.state && seatOf(before.state, id));
  // Someone who has just left is still sent the commit in which they did.
  const isPlayer = (id: string) => wasPlayer(id) || Boolean(seatOf(after.state, id));
  const isForAll = isNews(events);
  const isConcerned = ({ playerId }: Watcher) =>
    isPlayer(playerId) && (isForAll || (events.length > 0 && playerId === asker?.playerId));
  const known = await names;
  const base = events.length > 0 ? patchBase(room, before, events, known) : undefined;
  const heldBy = (watcher: Watcher | undefined) =>
    watcher && wasPlayer(watcher.playerId) ? base?.heldBy(watcher) : undefined;
  const sendSnapshot = snapshotSender(room, after, events, known, base);
  const isAsker = ({ connectionId }: Watcher) => connectionId === asker?.connectionId;

  async function push(watcher: Watcher): Promise<boolean> {
    const recipient = {
      connectionId: watcher.connectionId,
      playerId: watcher.playerId,
      from: heldBy(watcher),
    };
    if (await sendSnapshot(recipient)) return true;
    // No later push makes up for that of a turn.
    if (!asker || watcher.playerId !== playerToAct(after.state)) return false;
    await room.sleep(RETRY_MS);
    return sendSnapshot(recipient);
  }

  async function answer({ connectionId, playerId, replyTo }: Asker): Promise<boolean> {
    const maySee = isPlayer(playerId) || !(await checkWatcher(room, after.state, playerId));
    return maySee
      ? sendSnapshot({ connectionId, playerId, replyTo, from: heldBy(watchers.find(isAsker)) })
      : send(room, connectionId, { type: 'ok', replyTo });
  }

  const pushes = watchers.filter((watcher) => !isAsker(watcher) && isConcerned(watcher)).map(push);
  if (asker) pushes.push(answer(asker));
  const wereAllSent = (await Promise.all(pushes)).every(Boolean);
  if (isForAll && wereAllSent) room.pushed.add(after.state);
}

export function playerToAct(table: Table): string | undefined {
  const hand = runningHand(table);
  return hand?.turn ? at(hand.players, hand.turn.player).playerId : undefined;
}

/** Sends the table again to whoever must act, in case a crash came between the turn's commit and its push. */
export async function remindOfTurn(room: Room, table: TableAt, exceptId?: string): Promise<void> {
  const toAct = playerToAct(table.state);
  if (toAct === undefined || toAct === exceptId || room.pushed.has(table.state)) return;
  const watchers = (await listWatchers(room, table.state.id)).filter(({ playerId }) => playerId === toAct);
  if (watchers.length === 0) return;
  await Promise.all(
    watchers.map(snapshotSender(room, table, [], await room.names.recall(peopleIn(table.state)))),
  );
}
