import * as z from 'zod';
import type { Card } from '../../../domain/cards/card.ts';
import { isKnown } from '../../../domain/cards/card.ts';
import { cardsOf } from '../../../domain/hand/facts.ts';
import { at } from '../../../domain/invariant.ts';
import type { PlayerRef } from '../../../domain/protocol/fields.ts';
import { NO_NAMES } from '../../../domain/protocol/names.ts';
import type { Page, PageQuery } from '../../../domain/protocol/resources.ts';
import type {
  GameStats,
  HandPlayed,
  HandsQuery,
  NetStep,
  PlayerStats,
  VisitedTable,
} from '../../../domain/protocol/room/people.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import { addStats, NO_STATS } from '../../../domain/stats/stats.ts';
import { runningTotals } from '../../../domain/stats/timeline.ts';
import { latestHand, placeIn } from '../../../domain/table/facts.ts';
import { lobbyEntryOf } from '../../../domain/table/view/lobby.ts';
import { UNKNOWN_PLAYER } from '../../../domain/wallet/decide.ts';
import { tableIdsOf } from '../../../domain/wallet/evolve.ts';
import { KEY_END, padded } from '../../ports/keys.ts';
import type { TableAt } from '../delivery/snapshots.ts';
import { readBackwards } from '../log/cursors.ts';
import { checkVisitor } from '../members/doors.ts';
import { catchUpIndex, findHand, namedHands, playedBy } from '../projections/hand-index.ts';
import { namedTables } from '../projections/lobby-pages.ts';
import type { PlayerRecord } from '../projections/player-record.ts';
import { readRecord } from '../projections/player-record.ts';
import { catchUpTally } from '../projections/tally.ts';
import { tournamentTableIds } from '../projections/tournament-seats.ts';
import { visitedBy } from '../projections/visits.ts';
import type { Room } from '../room.ts';
import { timeOfId } from '../room.ts';
import { readPlayedHand } from '../tables/histories.ts';
import { settingsOf } from '../wallets/ledger.ts';

const pointerSchema = z.object({ tableId: z.string(), number: z.int() });

/** Closed and private ones too, newest first. */
export async function readVisitedTables(
  room: Room,
  playerId: string,
  query: PageQuery,
): Promise<Page<VisitedTable>> {
  const { items, next } = await readBackwards(
    (range) => room.store.query({ pk: visitedBy(playerId), ...range }),
    query,
  );
  const heads = await Promise.all(items.map(({ sk }) => room.tables.load(sk)));
  const tables = await Promise.all(
    heads
      .flatMap(({ state }) => state ?? [])
      .map(async (table) => {
        const entry = { ...lobbyEntryOf(table, NO_NAMES), createdAt: timeOfId(table.id) };
        // Whoever has been shut out of a private table is not told who is there now.
        return table.settings.private && (await checkVisitor(room, table, playerId))
          ? { ...entry, players: [] }
          : entry;
      }),
  );
  return { items: await namedTables(room, tables), next };
}

/** The tables at which a player has chips, whose latest hands the stream may not have reached. */
async function presentTables(room: Room, playerId: string): Promise<TableAt[] | Refusal> {
  const { state: wallet } = await room.wallets.load(playerId);
  if (!wallet) return UNKNOWN_PLAYER;
  const tableIds = [...tableIdsOf(wallet), ...(await tournamentTableIds(room, wallet))];
  const heads = await Promise.all(tableIds.map((id) => room.tables.load(id)));
  return heads.flatMap(({ state, ...head }) => (state ? { ...head, state } : []));
}

/** At any table, newest first. `from` and `to` bound a hand's start, and both count. */
export async function readPlayedHands(
  room: Room,
  playerId: string,
  { from = 0, to, ...query }: HandsQuery,
  { withCards = false } = {},
): Promise<Page<HandPlayed> | Refusal> {
  const present = await presentTables(room, playerId);
  if (isRefusal(present)) return present;
  if (query.cursor === undefined) await Promise.all(present.map(({ state }) => catchUpIndex(room, state)));

  const bounds = { from: padded(from), to: to === undefined ? undefined : `${padded(to)}${KEY_END}` };
  const { items, next } = await readBackwards(
    (range) => room.store.query({ pk: playedBy(playerId), ...range }),
    query,
    bounds,
  );
  const pointers = items.map((item) => pointerSchema.parse(item));
  const tables = await settingsOf(
    room.tables,
    pointers.map(({ tableId }) => tableId),
  );
  const hands = await Promise.all(
    pointers.map(async ({ tableId, number }): Promise<HandPlayed[]> => {
      const [entry, settings] = [await findHand(room, tableId, number), tables.get(tableId)];
      if (!entry || !settings) return [];
      const cards = withCards ? await cardsHeld(room, playerId, tableId, entry.firstVersion) : undefined;
      return [
        {
          ...entry.summary,
          variant: entry.summary.variant ?? settings.variant,
          tableId,
          tableName: settings.name,
          cards,
        },
      ];
    }),
  );
  return { items: await namedHands(room, hands.flat()), next };
}

async function cardsHeld(
  room: Room,
  playerId: string,
  tableId: string,
  firstVersion: number,
): Promise<Card[]> {
  const hand = latestHand((await readPlayedHand(room, tableId, firstVersion)).table);
  return cardsOf(at(hand.play.players, placeIn(hand, playerId) ?? -1)).filter(isKnown);
}

async function presentRecord(room: Room, playerId: string): Promise<PlayerRecord | Refusal> {
  const present = await presentTables(room, playerId);
  if (isRefusal(present)) return present;
  // In turn, since each adds to the same statistics.
  for (const table of present) await catchUpTally(room, table);
  return readRecord(room, playerId);
}

const totalOf = ({ games }: PlayerRecord) => Object.values(games).reduce(addStats, NO_STATS);

export async function readStats(
  room: Room,
  { id: playerId, name }: PlayerRef,
): Promise<PlayerStats | Refusal> {
  const record = await presentRecord(room, playerId);
  return isRefusal(record) ? record : { playerId, name, ...totalOf(record) };
}

/** The most played first. */
export async function readStatsByGame(room: Room, playerId: string): Promise<Page<GameStats> | Refusal> {
  const record = await presentRecord(room, playerId);
  if (isRefusal(record)) return record;
  const items = Object.entries(record.games).map(([variant, stats]) => ({ variant, ...stats }));
  return {
    items: items.sort((a, b) => b.hands - a.hands || a.variant.localeCompare(b.variant, 'en')),
    next: null,
  };
}

export async function readNetOverTime(room: Room, playerId: string): Promise<Page<NetStep> | Refusal> {
  const record = await presentRecord(room, playerId);
  return isRefusal(record)
    ? record
    : { items: runningTotals(record.timeline, totalOf(record).net), next: null };
}
