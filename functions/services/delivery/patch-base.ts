import { playerIdOf } from '../../../domain/log/actor.ts';
import type { Names } from '../../../domain/protocol/names.ts';
import type { TableView } from '../../../domain/protocol/play/table-view.ts';
import type { TableEvent } from '../../../domain/table/events.ts';
import { isNews } from '../../../domain/table/view/events.ts';
import { viewsOf } from '../../../domain/table/view/table.ts';
import type { Room, TableHead } from '../room.ts';
import { JUST_SUBSCRIBED_MS, type Watcher } from './connections.ts';

// Nothing records what a socket was sent. Every Lambda pushes by the same rules, so the log says what it holds.

/** A table as its watchers last saw it. */
export interface PatchBase {
  /** The version that a watcher holds, or undefined if they are to be sent a whole snapshot. */
  heldBy(watcher: Watcher): number | undefined;
  viewFor(viewerId: string): TableView;
}

/** No name is this, so a patch from it carries the name. */
const UNKNOWN_NAME = '';

/** This mends a stand-in that was pushed when a name could not be read. */
const NAMES_EVERY_HANDS = 5;

/** `events` are those that follow `head`. */
export function patchBase(
  room: Room,
  { state, version, tail }: TableHead,
  events: readonly TableEvent[],
  names: Names,
): PatchBase | undefined {
  const news = tail.findLast((commit) => isNews(commit.events));
  if (!state || !news) return undefined;
  // Each of these was pushed to its actor alone, and changed nobody else's view.
  const unseen = tail.filter((commit) => commit.version > news.version);
  const sendsNames = events.some(
    (event) => event.type === 'handStarted' && event.number % NAMES_EVERY_HANDS === 0,
  );
  const heldName = (id: string) =>
    !sendsNames && room.names.wasKnownAt(id, news.time) ? names(id) : UNKNOWN_NAME;
  let views: PatchBase['viewFor'] | undefined;
  return {
    heldBy({ playerId, since, patches }) {
      if (!patches) return undefined;
      const held = unseen.findLast(({ actor }) => playerIdOf(actor) === playerId) ?? news;
      const mayHaveReadLater = held.version < version && since > held.time - JUST_SUBSCRIBED_MS;
      return mayHaveReadLater ? undefined : held.version;
    },
    viewFor(viewerId) {
      views ??= viewsOf(state, heldName);
      return views(viewerId);
    },
  };
}
