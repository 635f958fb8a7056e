import { invariant } from '../../../domain/invariant.ts';
import { limitReached } from '../../../domain/limits.ts';
import { playerActor } from '../../../domain/log/actor.ts';
import { checkProtocol } from '../../../domain/protocol/versions.ts';
import { isRefusal, type Refusal } from '../../../domain/refusal.ts';
import type { TableCommand } from '../../../domain/table/commands.ts';
import type { TableEvent } from '../../../domain/table/events.ts';
import { runningHand, seatOf } from '../../../domain/table/facts.ts';
import { isHost, UNKNOWN_TABLE } from '../../../domain/table/seating/access.ts';
import type { Table } from '../../../domain/table/state.ts';
import { peopleIn } from '../../../domain/table/view/people.ts';
import {
  type Connection,
  listWatchers,
  send,
  subscription,
  unsubscription,
} from '../delivery/connections.ts';
import { type Asker, snapshotSender } from '../delivery/snapshots.ts';
import { write } from '../log/transact.ts';
import { checkVisitor, checkWatcher } from '../members/doors.ts';
import { isGuest } from '../projections/tournament-seats.ts';
import type { Room, TableHead } from '../room.ts';
import { checkAdmitted } from '../wallets/wallets.ts';
import { sendRecentChat } from './chat.ts';
import { commitAndPush } from './due-work.ts';
import { loadPair, planTable } from './plans.ts';

/** Bounds the read for a very long hand. */
const MAX_HAND_COMMITS = 300;

export async function watch(room: Room, asker: Asker, tableId: string): Promise<Refusal | undefined> {
  const [seen, wallet] = await loadPair(room, tableId, asker.playerId);
  if (!seen.state) return UNKNOWN_TABLE;
  const barrier = checkAdmitted(room, wallet);
  const isWelcome = !barrier && asker.protocol > 1;
  const table = isWelcome ? await welcome(room, seen.state, asker.playerId) : seen.state;
  const refusal =
    barrier ??
    (await checkWatcher(room, table, asker.playerId)) ??
    checkProtocol(asker.protocol, table) ??
    (await checkRoomToWatch(room, table, asker));
  if (refusal) return refusal;
  // Subscribes first and reads second, so that no commit can fall between the two.
  await write(room, subscription(room, tableId, asker));
  const head = await room.tables.load(tableId);
  const { state } = head;
  invariant(state, 'a table never ceases to exist');
  const events = await currentHandEvents(room, head);
  await snapshotSender(
    room,
    { ...head, state },
    events,
    await room.names.read(peopleIn(state, events)),
  )(asker);
  await sendRecentChat(room, asker.connectionId, tableId);
  return undefined;
}

/** At a tournament's table, a no-show who turns up is sat in, and a private tournament's guest is let in. */
async function welcome(room: Room, table: Table, playerId: string): Promise<Table> {
  const { floor, invitationCode: code } = table;
  if (!floor) return table;
  const isShutOut = code !== null && (await checkVisitor(room, table, playerId)) !== undefined;
  const command: TableCommand | false =
    seatOf(table, playerId)?.away?.cause === 'noShow'
      ? { type: 'sitIn' }
      : isShutOut &&
        (await isGuest(room, playerId, floor.tournamentId)) && { type: 'acceptInvitation', code };
  if (!command) return table;
  const makePlan = async () =>
    planTable(room, await room.tables.load(table.id), { actor: playerActor(playerId) }, command);
  const change = await commitAndPush(room, table.id, makePlan);
  return isRefusal(change) ? table : change.after.state;
}

/** Players and the host are never turned away. Watches that arrive together can pass the limit by a few. */
async function checkRoomToWatch(room: Room, table: Table, asker: Asker): Promise<Refusal | undefined> {
  const isSpectator = ({ playerId }: Connection) => !seatOf(table, playerId) && !isHost(table, playerId);
  if (!isSpectator(asker)) return undefined;
  const { spectatorsPerTable } = room.settings;
  const others = (await listWatchers(room, table.id)).filter(
    (watcher) => isSpectator(watcher) && watcher.connectionId !== asker.connectionId,
  );
  return others.length < spectatorsPerTable ? undefined : limitReached(spectatorsPerTable, 'spectators');
}

export async function unwatch(room: Room, asker: Asker, tableId: string): Promise<Refusal | undefined> {
  if ((await room.tables.load(tableId)).state === null) return UNKNOWN_TABLE;
  await write(room, unsubscription(tableId, asker.connectionId));
  await send(room, asker.connectionId, { type: 'ok', replyTo: asker.replyTo });
  return undefined;
}

async function currentHandEvents(room: Room, { id, state, version, tail }: TableHead): Promise<TableEvent[]> {
  const hand = state && runningHand(state);
  if (!hand) return [];
  const from = Math.max(hand.version, version - MAX_HAND_COMMITS);
  const commits = tail[0]?.version === from ? tail : await room.tables.read(id, { from, to: version });
  return commits.flatMap(({ events }) => events);
}
