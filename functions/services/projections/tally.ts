import * as z from 'zod';
import { tournamentIdOfRoster } from '../../../domain/contest/ids.ts';
import { at, invariant } from '../../../domain/invariant.ts';
import type { Names } from '../../../domain/protocol/names.ts';
import type { TableResult } from '../../../domain/protocol/room/people.ts';
import { rosterKind } from '../../../domain/roster/kind.ts';
import { netsIn } from '../../../domain/roster/nets.ts';
import type { Roster, RosterCommand, RosterEvent } from '../../../domain/roster/roster.ts';
import { NO_STATS } from '../../../domain/stats/stats.ts';
import { sum } from '../../../domain/sum.ts';
import type { Table } from '../../../domain/table/state.ts';
import type { Outcome } from '../../../domain/table/view/results.ts';
import { tournamentKind } from '../../../domain/tournament/kind.ts';
import type { Item } from '../../ports/store.ts';
import type { TableAt } from '../delivery/snapshots.ts';
import { readRun } from '../log/streams.ts';
import type { Plan } from '../log/transact.ts';
import { replacing, transact } from '../log/transact.ts';
import type { Room } from '../room.ts';
import type { Projection } from '../stream-service.ts';
import type { TableProjection } from '../table-types.ts';
import { readRecord, recordWrite } from './player-record.ts';

// Sums cannot take a record twice, or out of order. So the tally goes through the log in order, from where it
// left off. Each player's row says how far it has got, and is the lock on their statistics.

/** A transaction for each player after each hand would add a tenth to the bill. A reader catches up by itself. */
const HANDS_AT_ONCE = 20;
const COMMITS_AT_ONCE = 500;
const MAX_STRETCHES = 10;

const cursorSchema = z.object({ version: z.int(), resumeAt: z.int() });
const rowSchema = z.object({
  version: z.int(),
  upTo: z.int(),
  hands: z.int(),
  boughtIn: z.int(),
  cashedOut: z.int(),
  net: z.int(),
});
const NEW_ROW = { version: 0, upTo: 0, hands: 0, boughtIn: 0, cashedOut: 0, net: 0 };

export const resultsOf = (tableId: string) => `results#${tableId}`;
const cursorKey = (tableId: string) => ({ pk: `tally#${tableId}`, sk: 'cursor' });

/** Each table's results, and each player's statistics. */
export const tally: TableProjection = {
  async follow(room, { head, steps, events }) {
    room.outcomes.follow(
      head.state,
      steps.map(({ commit }) => commit),
    );
    const isDue = steps.some(({ commit, state }) =>
      commit.events.some(
        ({ type }) =>
          (type === 'tableClosed' && state.floor) ||
          (type === 'handEnded' && (state.hand?.number ?? 0) % HANDS_AT_ONCE === 0),
      ),
    );
    // A player's own reading catches up only the tables at which they have chips.
    const paidOut = events.flatMap((event) => (event.type === 'chipsSent' ? event.playerId : []));
    if (isDue) await catchUpTally(room, head);
    else if (paidOut.length > 0) await countEarly(room, tableSource(room, head.state), head.version, paidOut);
  },

  async rebuild(room, tableId) {
    const { state, version } = await room.tables.load(tableId);
    invariant(state, `table ${tableId} has a commit`);
    return rebuildStretch(room, tableSource(room, state), version);
  },
};

/** What tournaments add to each player's net chips. */
export const rosterTally: Projection<Roster, RosterCommand, RosterEvent> = {
  async follow(room, { head, steps }) {
    if (netsIn(steps.map(({ commit }) => commit)).length > 0)
      await catchUp(room, rosterSource(room, head.id), head.version);
  },

  async rebuild(room, id) {
    return rebuildStretch(room, rosterSource(room, id), (await room.streams(rosterKind).load(id)).version);
  },
};

/** A stream with outcomes in it. `read` is as `outcomesIn`. */
interface Source {
  readonly id: string;
  read(
    from: number,
    to: number,
  ): Promise<{ readonly outcomes: readonly Outcome[]; readonly resumeAt?: number | undefined }>;
}

function tableSource(room: Room, table: Table): Source {
  return {
    id: table.id,
    read: (from, to) => room.outcomes.read(table, from, to, () => readRun(room.tables, table.id, from, to)),
  };
}

function rosterSource(room: Room, id: string): Source {
  return {
    id,
    async read(from, to) {
      const [commits, { state }] = await Promise.all([
        readRun(room.streams(rosterKind), id, from, to),
        room.streams(tournamentKind).load(tournamentIdOfRoster(id)),
      ]);
      invariant(state, `roster ${id} has a tournament`);
      const common = { variant: state.settings.variant, boughtIn: 0, cashedOut: 0 };
      return {
        outcomes: netsIn(commits).map(({ net, ...when }) => ({
          ...when,
          ...common,
          stats: { ...NO_STATS, net },
        })),
      };
    },
  };
}

async function rebuildStretch(room: Room, source: Source, head: number): Promise<{ upTo: number }> {
  const reached = await tallyStretch(room, source, head);
  return { upTo: reached < head ? reached : 0 };
}

/** False if the table is still behind, as a long one is until its first rebuild. */
export function catchUpTally(
  room: Room,
  { state, version }: Pick<TableAt, 'state' | 'version'>,
): Promise<boolean> {
  return catchUp(room, tableSource(room, state), version);
}

async function catchUp(room: Room, source: Source, head: number): Promise<boolean> {
  for (let stretch = 0; stretch < MAX_STRETCHES; stretch++)
    if ((await tallyStretch(room, source, head)) >= head) return true;
  return false;
}

async function readCursor(room: Room, { id }: Source) {
  const stored = await room.store.get(cursorKey(id));
  return stored ? cursorSchema.parse(stored) : { version: 0, resumeAt: 1 };
}

/** Returns the version that is now counted. */
async function tallyStretch(room: Room, source: Source, head: number): Promise<number> {
  const cursor = await readCursor(room, source);
  if (cursor.version >= head) return cursor.version;

  const version = Math.min(head, cursor.version + COMMITS_AT_ONCE);
  const { outcomes, resumeAt = version + 1 } = await source.read(cursor.resumeAt, version);
  await count(room, source, outcomes);
  // A slower run may put this back, which costs only a second reading.
  await room.store.write([{ put: { ...cursorKey(source.id), version, resumeAt } }]);
  room.outcomes.forgetBefore(source.id, resumeAt);
  return version;
}

/** Counts some players ahead of the rest, for whom the cursor stays where it is. */
async function countEarly(
  room: Room,
  source: Source,
  head: number,
  playerIds: readonly string[],
): Promise<unknown> {
  const cursor = await readCursor(room, source);
  if (cursor.version >= head) return;
  if (head > cursor.version + COMMITS_AT_ONCE) return catchUp(room, source, head);
  const { outcomes } = await source.read(cursor.resumeAt, head);
  return count(
    room,
    source,
    outcomes.filter(({ playerId }) => playerIds.includes(playerId)),
  );
}

function count(room: Room, { id }: Source, outcomes: readonly Outcome[]): Promise<unknown> {
  const playerIds = new Set(outcomes.map(({ playerId }) => playerId));
  return Promise.all(
    [...playerIds].map((playerId) => transact(room, () => planCount(room, id, playerId, outcomes))),
  );
}

async function planCount(
  room: Room,
  sourceId: string,
  playerId: string,
  all: readonly Outcome[],
): Promise<Plan<null>> {
  const key = { pk: resultsOf(sourceId), sk: playerId };
  const [item, record] = await Promise.all([room.store.get(key), readRecord(room, playerId)]);
  const row = item ? rowSchema.parse(item) : NEW_ROW;
  const fresh = all.filter((outcome) => outcome.playerId === playerId && outcome.version > row.upTo);
  if (fresh.length === 0) return { writes: [], result: null };

  const sums = {
    upTo: at(fresh, fresh.length - 1).version,
    hands: row.hands + sum(fresh, (outcome) => outcome.stats.hands),
    boughtIn: row.boughtIn + sum(fresh, (outcome) => outcome.boughtIn),
    cashedOut: row.cashedOut + sum(fresh, (outcome) => outcome.cashedOut),
    net: row.net + sum(fresh, (outcome) => outcome.stats.net),
  };
  const writes = [replacing(row.version, { ...key, ...sums }), recordWrite(record, fresh)];
  return { writes, result: null };
}

export function resultOfRow(item: Item, names: Names): TableResult {
  const { hands, boughtIn, cashedOut, net } = rowSchema.parse(item);
  const playerId = item.sk;
  return {
    playerId,
    name: names(playerId),
    hands,
    boughtIn,
    cashedOut,
    stack: boughtIn + net - cashedOut,
    net,
  };
}
