import { at } from '../../../domain/invariant.ts';
import { streamOf } from '../../../domain/log/stream-kind.ts';
import { dueAt } from '../../../domain/table/deadlines.ts';
import { seatOf } from '../../../domain/table/facts.ts';
import { tableKind } from '../../../domain/table/kind.ts';
import { isNews } from '../../../domain/table/view/events.ts';
import { peopleIn } from '../../../domain/table/view/people.ts';
import { thoseWhoMayWatch } from '../members/doors.ts';
import type { Room } from '../room.ts';
import { hasReminderAhead } from '../scheduling/wake-ups.ts';
import type { TableNews } from '../table-types.ts';
import { JUST_SUBSCRIBED_MS, listWatchers, send, type Watcher } from './connections.ts';
import { patchBase } from './patch-base.ts';
import { playerToAct, snapshotSender } from './snapshots.ts';

type Step = TableNews['steps'][number];

/**
 * The stream's pushes: to spectators, to anyone whom the direct push may have missed, and again to the player who
 * must act, unless something else would make up for a crash.
 */
export async function pushLate(room: Room, { head, steps }: TableNews): Promise<void> {
  // Whatever the batches, a spectator is left at a version that was news, and the next patch starts from there.
  const latest = steps.findLast(({ commit }) => isNews(commit.events));
  if (!latest) return;
  const { state } = latest;
  const { version } = latest.commit;
  const first = at(steps, 0).commit;
  const toRemind = needsRepeating(room, latest) ? playerToAct(state) : undefined;
  const isNew = ({ since }: Watcher) => since > first.time - JUST_SUBSCRIBED_MS;
  const isDue = (watcher: Watcher) =>
    !seatOf(state, watcher.playerId) || watcher.playerId === toRemind || isNew(watcher);
  const watchers = await thoseWhoMayWatch(room, state, (await listWatchers(room, state.id)).filter(isDue));
  if (watchers.length === 0) return;

  // A hand's events can be shown only against that hand, so those of an earlier one are skipped.
  const events = steps.flatMap(({ commit }) =>
    commit.version >= (state.hand?.version ?? 0) ? commit.events : [],
  );
  const isRepeat = (watcher: Watcher) =>
    watcher.patches && seatOf(state, watcher.playerId) && !isNew(watcher);
  const rest = watchers.filter((watcher) => !isRepeat(watcher));

  async function sendSnapshots(): Promise<unknown> {
    const mayPatch =
      first.version > 1 && rest.some(({ patches, playerId }) => patches && !seatOf(state, playerId));
    const [names, before] = await Promise.all([
      room.names.recall(peopleIn(state, events)),
      mayPatch ? room.tables.load(state.id, { upTo: first.version - 1 }) : undefined,
    ]);
    const base = before && patchBase(room, before, events, names);
    const isSpectator = (id: string) => before?.state && !seatOf(before.state, id) && !seatOf(state, id);
    const sendSnapshot = snapshotSender(room, { state, version, secrets: head.secrets }, events, names, base);
    return Promise.all(
      rest.map((watcher) =>
        sendSnapshot({ ...watcher, from: isSpectator(watcher.playerId) ? base?.heldBy(watcher) : undefined }),
      ),
    );
  }

  // A client that had the turn passes over this, and one that missed it sends `watch`.
  const noChange = {
    type: 'patch',
    tableId: state.id,
    version,
    from: version,
    events: [],
    changes: {},
  } as const;
  await Promise.all([
    rest.length > 0 && sendSnapshots(),
    ...watchers
      .filter(isRepeat)
      .map(({ connectionId }) => send(room, connectionId, { ...noChange, serverTime: room.now() })),
  ]);
}

/**
 * A repeat after every move would be a twelfth of the bill. If a move's Lambda crashes, the mover's retry pushes
 * the next turn, and should the mover have gone too, so does the table's timer.
 */
function needsRepeating(room: Room, { state, commit }: Step): boolean {
  if (room.pushed.has(state)) return false;
  const due = dueAt(state);
  if (commit.command.type !== 'act' || due === undefined || state.owed.length > 0) return true;
  return !hasReminderAhead({ stream: streamOf(tableKind, state.id), dueAt: due }, room.now());
}
