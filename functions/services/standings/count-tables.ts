import { at } from '../../../domain/invariant.ts';
import { tableCredits } from '../../../domain/standings/credits.ts';
import type { TableEvent } from '../../../domain/table/events.ts';
import { runningHand } from '../../../domain/table/facts.ts';
import { readRun } from '../log/streams.ts';
import { accepted, transact } from '../log/transact.ts';
import type { Room, TableHead } from '../room.ts';
import { timeOfId } from '../room.ts';
import type { TableProjection } from '../table-types.ts';
import type { Book, Mark } from './books.ts';
import { ALL_COUNTED, booksOpen, planCredits, readMark, UNMARKED } from './books.ts';

const COMMITS_AT_ONCE = 200;
const MAX_STRETCHES = 10;

/** Counts each hand at a club's table as it ends, so that reading the standings never has to. */
export const tableStandings: TableProjection = {
  async follow(room, { head, steps, events }) {
    const { clubId } = head.state.settings;
    const has = (type: TableEvent['type']) => events.some((event) => event.type === type);
    if (clubId === undefined || !(has('handEnded') || has('tableClosed'))) return;
    // The close makes up for any record that was lost, in the seasons that have ended since too.
    const since = has('tableClosed') ? timeOfId(head.id) : at(steps, 0).commit.time;
    const books = await booksOpen(room, clubId, since, lastTimeOf(head));
    await Promise.all(
      books.map(async (book) => {
        for (let stretch = 0; stretch < MAX_STRETCHES; stretch++)
          if (await countTable(room, book, head)) return;
      }),
    );
  },

  async rebuild(room, tableId) {
    const head = await room.tables.load(tableId);
    const clubId = head.state?.settings.clubId;
    const books =
      clubId === undefined ? [] : await booksOpen(room, clubId, timeOfId(tableId), lastTimeOf(head));
    const done = await Promise.all(books.map((book) => countTable(room, book, head)));
    return { upTo: done.every(Boolean) ? 0 : head.version };
  },
};

function lastTimeOf({ tail }: TableHead): number {
  return tail.at(-1)?.time ?? 0;
}

/** One stretch of a table's log. True if the book now has all of it, up to that head. */
export async function countTable(room: Room, book: Book, head: TableHead): Promise<boolean> {
  const { id, state, version } = head;
  if (!state || lastTimeOf(head) < book.startsAt) return true;
  const counted = await transact(room, async () => {
    const from = (await readMark(room, book, id)) ?? (await firstMark(room, book, head));
    if (from.upTo >= version) return { writes: [], result: from.upTo };
    const last = Math.min(version, from.upTo + COMMITS_AT_ONCE);
    const commits = await readRun(room.tables, id, from.resumeAt, last);
    const { credits, resumeAt = last + 1 } = tableCredits(state, commits);
    const isPast = at(commits, commits.length - 1).time >= book.endsAt;
    return planCredits(room, book, id, {
      credits,
      from,
      to: { upTo: isPast ? ALL_COUNTED : last, resumeAt },
    });
  });
  return accepted(counted) >= version;
}

/** A table may have dealt for years before a season starts, so the place is found by halving. */
async function firstMark(room: Room, { startsAt }: Book, { id, version }: TableHead): Promise<Mark> {
  if (timeOfId(id) >= startsAt) return UNMARKED;
  let [before, within] = [0, version];
  while (within - before > 1) {
    const middle = Math.floor((before + within) / 2);
    if (at(await readRun(room.tables, id, middle, middle), 0).time < startsAt) before = middle;
    else within = middle;
  }
  if (before === 0) return UNMARKED;
  const { state } = await room.tables.load(id, { upTo: before });
  return { ...UNMARKED, upTo: before, resumeAt: (state && runningHand(state)?.version) ?? within };
}
