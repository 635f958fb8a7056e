import * as z from 'zod';
import { rosterStream, tournamentIdOfRoster } from '../../../domain/contest/ids.ts';
import type { TableEvent } from '../../../domain/table/events.ts';
import type { Table } from '../../../domain/table/state.ts';
import { idsHeldIn } from '../../../domain/wallet/evolve.ts';
import type { Wallet } from '../../../domain/wallet/wallet.ts';
import { expiresAt, isCurrent, shardOf } from '../../ports/keys.ts';
import type { Write } from '../../ports/store.ts';
import { readShards } from '../log/cursors.ts';
import { write } from '../log/transact.ts';
import type { Room, Stack } from '../room.ts';
import type { TableProjection } from '../table-types.ts';

// A tournament knows only how many sit at each table. Who sits where, and with what, is written by each table in its
// commit's own transaction.

/** An empty table's list is kept for those who have left it and not yet sat down. */
const EMPTY_LIFE_MS = 10 * 60_000;

const CHANGES_THE_STACKS: ReadonlySet<TableEvent['type']> = new Set([
  'handEnded',
  'stackBrought',
  'chipsBought',
  'playerLeft',
]);

const stacksSchema = z.array(z.tuple([z.string(), z.int()]));
const listSchema = z.object({ sk: z.string(), time: z.int(), seated: z.string(), gone: z.string() });

const seatKey = (playerId: string, tournamentId: string) => ({ pk: `seat#${playerId}`, sk: tournamentId });
const stacksIn = (tournamentId: string) => `stacks#${tournamentId}`;

/** The tournaments that a player has created, entered or been invited to. It is also what admits them to a private one. */
export const tournamentsOf = (playerId: string) => `tournaments#${playerId}`;

export function guestWrite(playerId: string, tournamentId: string): Write {
  return { put: { pk: tournamentsOf(playerId), sk: tournamentId } };
}

export async function isGuest({ store }: Room, playerId: string, tournamentId: string): Promise<boolean> {
  return (await store.get({ pk: tournamentsOf(playerId), sk: tournamentId })) !== undefined;
}

function leaversIn(events: readonly TableEvent[]): [string, number][] {
  return events
    .flatMap((event) => (event.type === 'letterSent' ? event.messages : []))
    .flatMap((message): [string, number][] => {
      if (message.type === 'moved') return [[message.playerId, message.luggage.stack]];
      return message.type === 'busted' ? message.players.map(({ playerId }) => [playerId, 0]) : [];
    });
}

function writesFor(
  { id: tableId, floor, seats }: Table,
  arrivals: readonly string[],
  gone: unknown[],
  time: number,
): Write[] {
  if (!floor) return [];
  const seated = seats.map(({ playerId, stack, topUp }) => [playerId, stack + topUp]);
  const list = { time, seated: JSON.stringify(seated), gone: JSON.stringify(gone) };
  const life = seats.length === 0 && { expiresAt: expiresAt(time + EMPTY_LIFE_MS) };
  return [
    { put: { pk: shardOf(stacksIn(floor.tournamentId), tableId), sk: tableId, ...list, ...life } },
    ...arrivals.map((playerId) => ({ put: { ...seatKey(playerId, floor.tournamentId), tableId } })),
  ];
}

export function seatWrites(table: Table, events: readonly TableEvent[], time: number): Write[] {
  if (!table.floor || !events.some(({ type }) => CHANGES_THE_STACKS.has(type))) return [];
  const arrivals = events.flatMap((event) => (event.type === 'playerSat' ? event.playerId : []));
  return writesFor(table, arrivals, leaversIn(events), time);
}

export const tournamentSeats: TableProjection = {
  /** The write has no condition, so it is made again until the table has not moved on meanwhile. */
  async rebuild(room, tableId) {
    for (let written = ''; ; ) {
      const { state } = await room.tables.load(tableId);
      const seats = JSON.stringify(
        state?.seats.map(({ playerId, stack, topUp }) => [playerId, stack + topUp]),
      );
      if (!state?.floor || seats === written) return { upTo: 0 };
      await write(
        room,
        writesFor(
          state,
          state.seats.map(({ playerId }) => playerId),
          [],
          room.now(),
        ),
      );
      written = seats;
    }
  },
};

/** The table that last seated the player, which they may have left since. */
export async function lastTableId(
  { store }: Room,
  playerId: string,
  tournamentId: string,
): Promise<string | undefined> {
  const item = await store.get(seatKey(playerId, tournamentId));
  return item && String(item.tableId);
}

export function tournamentIdsOf(wallet: Wallet): string[] {
  return idsHeldIn(wallet, rosterStream('')).map(tournamentIdOfRoster);
}

/** One for each tournament in which a wallet's owner is playing. */
export async function tournamentTableIds(room: Room, wallet: Wallet): Promise<string[]> {
  const ids = await Promise.all(tournamentIdsOf(wallet).map((id) => lastTableId(room, wallet.player.id, id)));
  return ids.filter((id) => id !== undefined);
}

/** By player, as of each table's last finished hand. It reads an item for each table. */
export async function readStacks({ store, now }: Room, tournamentId: string): Promise<Map<string, Stack>> {
  const lists = (await readShards(store, stacksIn(tournamentId), {}))
    .filter((item) => isCurrent(item, now()))
    .map((item) => listSchema.parse(item))
    .sort((a, b) => a.time - b.time);
  const entriesOf = (text: string, tableId: string | null) =>
    stacksSchema.parse(JSON.parse(text)).map(([playerId, stack]) => [playerId, { stack, tableId }] as const);
  return new Map([
    ...lists.flatMap(({ gone }) => entriesOf(gone, null)),
    ...lists.flatMap(({ seated, sk }) => entriesOf(seated, sk)),
  ]);
}
