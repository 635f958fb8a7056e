import * as z from 'zod';
import { invariant } from '../../../domain/invariant.ts';
import { NO_NAMES } from '../../../domain/protocol/names.ts';
import { type HandSummary, handSummarySchema } from '../../../domain/protocol/play/hand-history.ts';
import { lastResult } from '../../../domain/table/dealing/result.ts';
import { runningHand } from '../../../domain/table/facts.ts';
import type { Table } from '../../../domain/table/state.ts';
import { summaryOf } from '../../../domain/table/view/history.ts';
import { padded } from '../../ports/keys.ts';
import type { Item, Key } from '../../ports/store.ts';
import type { Room } from '../room.ts';
import type { TableProjection } from '../table-types.ts';

/** How far behind the stream may be before a reader stops making up for it. */
const MAX_CATCH_UP = 20;

const entryItemSchema = z.object({ firstVersion: z.int(), summary: z.string() });

export function handKey(tableId: string, number: number): Key {
  return { pk: `hands#${tableId}`, sk: padded(number) };
}

/** A player's hands at any table, by the time that they started. */
export const playedBy = (playerId: string) => `played#${playerId}`;

/** Where each finished hand starts in its table's stream, with its summary, and a pointer to it for each player. */
export const handIndex: TableProjection = {
  async follow(room, { steps }) {
    const endings = steps.filter(({ commit }) => commit.events.some(({ type }) => type === 'handEnded'));
    await Promise.all(endings.map(({ state }) => indexHand(room, state)));
  },

  /** Indexes the latest hand as of a version, unless it was still running. */
  async rebuild(room, tableId, upTo) {
    const { state, version } = await room.tables.load(tableId, { upTo });
    if (!state?.hand) return { upTo: 0 };
    invariant(state.hand.version <= version, 'a hand starts before it is played');
    const hands = await indexHand(room, state);
    return { upTo: state.hand.number > 1 ? state.hand.version - 1 : 0, hands };
  },
};

export interface HandEntry {
  readonly firstVersion: number;
  readonly summary: HandSummary;
}

function entryOf(item: Item): HandEntry {
  const { firstVersion, summary } = entryItemSchema.parse(item);
  return { firstVersion, summary: handSummarySchema.parse(JSON.parse(summary)) };
}

/**
 * Indexes the table's latest hand if that is over, and counts it. These items never change, so they need no
 * transaction, which would cost twice as much. The entry goes last, since it is what says that the hand is done.
 */
async function indexHand({ store }: Room, table: Table): Promise<0 | 1> {
  const { id: tableId, hand } = table;
  if (!hand || runningHand(table)) return 0;
  const { number, startedAt, version: firstVersion } = hand;
  const sk = `${padded(startedAt)}.${tableId}.${padded(number)}`;
  await Promise.all(
    hand.players.map(({ playerId }) =>
      store.write([{ put: { pk: playedBy(playerId), sk, tableId, number } }]),
    ),
  );
  const summary = JSON.stringify(summaryOf(table, NO_NAMES));
  await store.write([{ put: { ...handKey(tableId, number), firstVersion, summary } }]);
  return 1;
}

export async function namedHands<Hand extends HandSummary>(
  room: Room,
  hands: readonly Hand[],
): Promise<Hand[]> {
  const names = await room.names.read(
    hands.flatMap(({ players }) => players.map(({ playerId }) => playerId)),
  );
  return hands.map((hand) => ({
    ...hand,
    players: hand.players.map((player) => ({ ...player, name: names(player.playerId) })),
  }));
}

/**
 * A hand can be asked for the moment it ends, so a reader first indexes the recent ones that the stream has
 * not reached. Records come out of order, so there may be gaps behind the latest entry too.
 */
export async function catchUpIndex(room: Room, current: Table): Promise<void> {
  const latest = lastResult(current)?.number ?? 0;
  const missing = new Set(Array.from({ length: Math.min(latest, MAX_CATCH_UP) }, (_, back) => latest - back));
  for (const { summary } of await listHands(room, current.id, latest, MAX_CATCH_UP))
    missing.delete(summary.number);
  for (let table: Table | null = current; table?.hand && missing.size > 0; ) {
    if (missing.delete(table.hand.number)) await indexHand(room, table);
    if (missing.size > 0) table = (await room.tables.load(table.id, { upTo: table.hand.version - 1 })).state;
  }
}

export async function findHand(room: Room, tableId: string, number: number): Promise<HandEntry | undefined> {
  const item = await room.store.get(handKey(tableId, number));
  return item && entryOf(item);
}

/** Newest first, from hand `upTo` back. */
export async function listHands(
  room: Room,
  tableId: string,
  upTo: number,
  limit: number,
): Promise<HandEntry[]> {
  const { pk, sk } = handKey(tableId, upTo);
  return (await room.store.query({ pk, to: sk, descending: true, limit })).map(entryOf);
}
