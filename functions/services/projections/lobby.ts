import { isDeepStrictEqual } from 'node:util';
import { invariant } from '../../../domain/invariant.ts';
import { tableStream } from '../../../domain/log/transfer.ts';
import { NO_NAMES } from '../../../domain/protocol/names.ts';
import type { TableEvent } from '../../../domain/table/events.ts';
import type { Table } from '../../../domain/table/state.ts';
import { lobbyEntryOf } from '../../../domain/table/view/lobby.ts';
import { shardsOf } from '../../ports/keys.ts';
import { type Item, StoreUnavailable, type Write, WriteConflict } from '../../ports/store.ts';
import { commitKey } from '../log/keys.ts';
import { write } from '../log/transact.ts';
import type { Room } from '../room.ts';
import type { TableChange, TableNews, TableProjection } from '../table-types.ts';
import { clubListing } from './club-games.ts';
import {
  BUSY_TABLES,
  busyTableKey,
  CROWDS,
  crowdOf,
  hostedBy,
  invitationKey,
  listedTableId,
  OPEN_TABLES,
  openTableKey,
} from './lobby-keys.ts';

const RELIST_ATTEMPTS = 10;

const CHANGES_THE_LOBBY: ReadonlySet<TableEvent['type']> = new Set([
  'playerSat',
  'playerLeft',
  'waitlistJoined',
  'waitlistLeft',
  'seatHeld',
  'holdLapsed',
  'paused',
  'resumed',
  'closingStarted',
  'tournamentStarted',
]);

/** A listing for each open table. */
export const lobby: TableProjection = { follow: updateListing, rebuild: relist, prune: dropStrayListings };

function listingOf(table: Table, version: number): Item {
  const entry = lobbyEntryOf(table, NO_NAMES);
  const crowd = crowdOf(entry);
  return {
    ...openTableKey(entry),
    tableId: table.id,
    version,
    entry: JSON.stringify(entry),
    ...(crowd && { crowd }),
  };
}

/** Puts the table in its one place among the busy ones, and takes it out of the others. */
function busyWrites(table: Table): Write[] {
  const entry = lobbyEntryOf(table, NO_NAMES);
  if (entry.private || table.floor) return [];
  return CROWDS.map((crowd) => {
    const key = busyTableKey(entry, crowd);
    return crowd === crowdOf(entry) ? { put: { ...key, entry: JSON.stringify(entry) } } : { delete: key };
  });
}

/**
 * A table is listed and delisted in its first and last commit's own transaction, so the sweep finds every
 * open table even if the stream has failed.
 */
export function listingWrites({ after, events }: TableChange): Write[] {
  const isCreated = events.some(({ type }) => type === 'tableCreated');
  if (!isCreated && !events.some(({ type }) => type === 'tableClosed')) return [];
  const items = itemsWhileOpen(after.state, after.version);
  if (isCreated) return [...items, ...lastingItems(after.state)].map((item) => ({ put: item, if: 'absent' }));
  return [...items.map(({ pk, sk }) => ({ delete: { pk, sk } })), ...busyWrites(after.state)];
}

function lastingItems(table: Table): Item[] {
  return clubListing(table.floor ? 'floor' : 'table', table);
}

/** The listing, and what else is kept only as long as the table is open. */
function itemsWhileOpen(table: Table, version: number): Item[] {
  const { id: tableId, invitationCode, creator, floor } = table;
  if (floor) return [listingOf(table, version)];
  const invitation = invitationCode === null ? [] : [{ ...invitationKey(invitationCode), tableId }];
  return [
    listingOf(table, version),
    { pk: hostedBy(creator.id), sk: tableId },
    ...invitation,
    ...clubListing('open-table', table),
  ];
}

/** Only a higher version replaces a listing, so a late stream record can neither undo one nor bring one back. */
async function updateListing(room: Room, { head: { state, version }, events }: TableNews): Promise<void> {
  if (state.floor || !events.some(({ type }) => CHANGES_THE_LOBBY.has(type))) return;
  try {
    await room.store.write([
      { put: listingOf(state, version), if: { versionBelow: version } },
      ...busyWrites(state),
    ]);
  } catch (error) {
    if (!(error instanceof WriteConflict && error.failed.length > 0)) throw error;
  }
}

/** A listing lands with its table's first commit, so one with no table is never merely early. */
async function dropStrayListings(room: Room): Promise<void> {
  await Promise.all(
    [OPEN_TABLES, BUSY_TABLES].flatMap(shardsOf).map(async (pk) => {
      for (const listing of await room.store.query({ pk })) {
        const firstCommit = commitKey(tableStream(listedTableId(listing)), 1);
        if (!(await room.store.get(firstCommit))) await write(room, [{ delete: { pk, sk: listing.sk } }]);
      }
    }),
  );
}

/**
 * A damaged listing's version means nothing, so the write has no condition, and may undo a newer listing or
 * bring back a table that has just closed. So the table is read again afterwards, until the two agree.
 */
async function relist(room: Room, tableId: string): Promise<{ upTo: 0; tables: 1 }> {
  let written: { readonly version: number; readonly writes: readonly Write[] } | undefined;
  for (let attempt = 0; attempt < RELIST_ATTEMPTS; attempt++) {
    const { state, version } = await room.tables.load(tableId);
    invariant(state, `table ${tableId} has a commit`);
    const writesAt = (at: number) =>
      itemsWhileOpen(state, at)
        .map(
          (item): Write =>
            state.status === 'closed' ? { delete: { pk: item.pk, sk: item.sk } } : { put: item },
        )
        .concat(
          busyWrites(state),
          lastingItems(state).map((item) => ({ put: item })),
        );
    if (written && isDeepStrictEqual(written.writes, writesAt(written.version)))
      return { upTo: 0, tables: 1 };
    written = { version, writes: writesAt(version) };
    await write(room, written.writes);
  }
  throw new StoreUnavailable(`Table ${tableId} changed ${RELIST_ATTEMPTS} times while it was being listed.`);
}
