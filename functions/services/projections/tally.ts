import * as z from 'zod';
import { at, invariant } from '../../../domain/invariant.ts';
import type { Names } from '../../../domain/protocol/names.ts';
import type { TableResult } from '../../../domain/protocol/room/people.ts';
import { addStats, NO_STATS, statsSchema } from '../../../domain/stats/stats.ts';
import { sum } from '../../../domain/sum.ts';
import type { Table } from '../../../domain/table/state.ts';
import type { Outcome } from '../../../domain/table/view/results.ts';
import { outcomesIn } from '../../../domain/table/view/results.ts';
import type { Item } from '../../ports/store.ts';
import type { TableAt } from '../delivery/snapshots.ts';
import type { Plan } from '../log/transact.ts';
import { replacing, transact } from '../log/transact.ts';
import type { Room } from '../room.ts';
import type { TableProjection } from '../table-types.ts';

// Sums cannot take a record twice, or out of order. So the tally ignores what the stream delivers, and reads the log
// itself from where it left off. Each player's row says how far it has got, and is the lock on their statistics.

/** A transaction for each player after each hand would add a tenth to the bill. A reader catches up by itself. */
const HANDS_AT_ONCE = 10;
const COMMITS_AT_ONCE = 200;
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

const statsItemSchema = z.object({ version: z.int(), games: z.string() });
const gamesSchema = z.record(z.string(), statsSchema);

export const resultsOf = (tableId: string) => `results#${tableId}`;
const cursorKey = (tableId: string) => ({ pk: `tally#${tableId}`, sk: 'cursor' });
const statsKey = (playerId: string) => ({ pk: `stats#${playerId}`, sk: 'games' });

/** Each table's results, and each player's statistics. */
export const tally: TableProjection = {
  async follow(room, { head, steps }) {
    const isDue = steps.some(({ commit, state }) =>
      commit.events.some(
        ({ type }) =>
          type === 'chipsSent' ||
          (type === 'tableClosed' && state.floor) ||
          (type === 'handEnded' && (state.hand?.number ?? 0) % HANDS_AT_ONCE === 0),
      ),
    );
    if (isDue) await catchUpTally(room, head);
  },

  async rebuild(room, tableId) {
    const { state, version } = await room.tables.load(tableId);
    invariant(state, `table ${tableId} has a commit`);
    const reached = await tallyStretch(room, state, version);
    return { upTo: reached < version ? reached : 0 };
  },
};

/** False if the table is still behind, as a long one is until its first rebuild. */
export async function catchUpTally(
  room: Room,
  { state, version }: Pick<TableAt, 'state' | 'version'>,
): Promise<boolean> {
  for (let stretch = 0; stretch < MAX_STRETCHES; stretch++)
    if ((await tallyStretch(room, state, version)) >= version) return true;
  return false;
}

/** Returns the version that is now counted. */
async function tallyStretch(room: Room, table: Table, head: number): Promise<number> {
  const stored = await room.store.get(cursorKey(table.id));
  const cursor = stored ? cursorSchema.parse(stored) : { version: 0, resumeAt: 1 };
  if (cursor.version >= head) return cursor.version;

  const version = Math.min(head, cursor.version + COMMITS_AT_ONCE);
  const commits = await room.tables.read(table.id, { from: cursor.resumeAt, to: version });
  invariant(
    commits.length === version + 1 - cursor.resumeAt,
    `table ${table.id} has no gap before ${version}`,
  );
  const { outcomes, resumeAt = version + 1 } = outcomesIn(table, commits);
  await Promise.all(
    [...new Set(outcomes.map(({ playerId }) => playerId))].map((playerId) =>
      transact(room, () => planCount(room, table.id, playerId, outcomes)),
    ),
  );
  // A slower run may put this back, which costs only a second reading.
  await room.store.write([{ put: { ...cursorKey(table.id), version, resumeAt } }]);
  return version;
}

async function planCount(
  room: Room,
  tableId: string,
  playerId: string,
  all: readonly Outcome[],
): Promise<Plan<null>> {
  const key = { pk: resultsOf(tableId), sk: playerId };
  const [item, stats] = await Promise.all([room.store.get(key), readGames(room, playerId)]);
  const row = item ? rowSchema.parse(item) : NEW_ROW;
  const fresh = all.filter((outcome) => outcome.playerId === playerId && outcome.version > row.upTo);
  if (fresh.length === 0) return { writes: [], result: null };

  const games = { ...stats.games };
  for (const outcome of fresh)
    games[outcome.variant] = addStats(games[outcome.variant] ?? NO_STATS, outcome.stats);
  const sums = {
    upTo: at(fresh, fresh.length - 1).version,
    hands: row.hands + sum(fresh, (outcome) => outcome.stats.hands),
    boughtIn: row.boughtIn + sum(fresh, (outcome) => outcome.boughtIn),
    cashedOut: row.cashedOut + sum(fresh, (outcome) => outcome.cashedOut),
    net: row.net + sum(fresh, (outcome) => outcome.stats.net),
  };
  const writes = [
    replacing(row.version, { ...key, ...sums }),
    replacing(stats.version, { ...statsKey(playerId), games: JSON.stringify(games) }),
  ];
  return { writes, result: null };
}

export async function readGames({ store }: Room, playerId: string) {
  const item = await store.get(statsKey(playerId));
  const { version, games } = item ? statsItemSchema.parse(item) : { version: 0, games: '{}' };
  return { version, games: gamesSchema.parse(JSON.parse(games)) };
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
