import * as z from 'zod';
import { tooManySockets } from '../../../domain/limits.ts';
import type { ServerMessage } from '../../../domain/protocol/messages.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { expiresAt, isCurrent } from '../../ports/keys.ts';
import type { Write } from '../../ports/store.ts';
import { write } from '../log/transact.ts';
import { bestEffort, type Room } from '../room.ts';

/** API Gateway ends a connection after two hours, and `$disconnect` is not sure to come. */
const ROW_LIFE_MS = 125 * 60 * 1000;

/** A direct push read its list of watchers at most about this long before it committed. */
export const JUST_SUBSCRIBED_MS = 2000;

const connectionsOf = (playerId: string) => `connections#${playerId}`;
export const watchersOf = (tableId: string) => `watchers#${tableId}`;
const watchedBy = (connectionId: string) => `watched#${connectionId}`;

export type Registry = Pick<Room, 'store' | 'now' | 'randomHex' | 'sleep'>;

export interface Connection {
  readonly connectionId: string;
  readonly playerId: string;
}

export interface Watcher extends Connection {
  /** When it subscribed. */
  readonly since: number;
  readonly protocol: number;
  readonly patches: boolean;
}

const watcherSchema = z.object({
  sk: z.string(),
  playerId: z.string(),
  since: z.number(),
  protocol: z.number().default(1),
  patches: z.number().optional().transform(Boolean),
});

/** False if the player has too many. It writes before it counts, so connections made at once cannot all pass. */
export async function connect(
  registry: Registry,
  { connectionId, playerId, since, protocol }: Watcher,
  limit: number,
): Promise<boolean> {
  const key = { pk: connectionsOf(playerId), sk: connectionId };
  await registry.store.write([
    { put: { ...key, since, protocol, expiresAt: expiresAt(registry.now() + ROW_LIFE_MS) } },
  ]);
  const isAllowed = (await listConnections(registry, playerId)).length <= limit;
  if (!isAllowed) await registry.store.write([{ delete: key }]);
  return isAllowed;
}

/** Rows outlive a crash or a lost `$disconnect`, so each is tried, and those that have gone are removed. */
async function countOpen(room: Room, playerId: string, connectionIds: readonly string[]): Promise<number> {
  const probe = JSON.stringify({ type: 'ok' } satisfies ServerMessage);
  const outcomes = await Promise.all(
    connectionIds.map((id) => room.sockets.send(id, probe).catch(() => 'sent')),
  );
  const gone = connectionIds.filter((_, index) => outcomes[index] === 'gone');
  await Promise.all(gone.map((connectionId) => disconnect(room, { connectionId, playerId })));
  return connectionIds.length - gone.length;
}

export async function checkMayConnect(room: Room, playerId: string): Promise<Refusal | undefined> {
  const { socketsPerPlayer } = room.settings;
  const connectionIds = await listConnections(room, playerId);
  const hasRoom =
    connectionIds.length < socketsPerPlayer ||
    (await countOpen(room, playerId, connectionIds)) < socketsPerPlayer;
  return hasRoom ? undefined : tooManySockets(room.settings);
}

export async function isConnected(room: Room, playerId: string): Promise<boolean> {
  return (await countOpen(room, playerId, await listConnections(room, playerId))) > 0;
}

export async function disconnect(registry: Registry, { connectionId, playerId }: Connection): Promise<void> {
  const watched = await registry.store.query({ pk: watchedBy(connectionId) });
  await Promise.all([
    registry.store.write([{ delete: { pk: connectionsOf(playerId), sk: connectionId } }]),
    ...watched.map(({ sk: tableId }) => write(registry, unsubscription(tableId, connectionId))),
  ]);
}

/** Two rows: one for the table's pushes, and one by which `$disconnect` finds it. */
export function subscription(
  { now }: Registry,
  tableId: string,
  { connectionId, playerId, protocol, patches }: Omit<Watcher, 'since'>,
): Write[] {
  const since = now();
  const life = { expiresAt: expiresAt(since + ROW_LIFE_MS) };
  return [
    {
      put: {
        pk: watchersOf(tableId),
        sk: connectionId,
        playerId,
        since,
        protocol,
        ...(patches && { patches: 1 }),
        ...life,
      },
    },
    { put: { pk: watchedBy(connectionId), sk: tableId, ...life } },
  ];
}

export function unsubscription(tableId: string, connectionId: string): Write[] {
  return [
    { delete: { pk: watchersOf(tableId), sk: connectionId } },
    { delete: { pk: watchedBy(connectionId), sk: tableId } },
  ];
}

export async function listWatchers({ store, now }: Registry, tableId: string): Promise<Watcher[]> {
  const rows = await store.query({ pk: watchersOf(tableId) });
  return rows
    .filter((row) => isCurrent(row, now()))
    .map((row) => {
      const { sk: connectionId, ...watcher } = watcherSchema.parse(row);
      return { connectionId, ...watcher };
    });
}

/** With `before`, only those opened with a token from before that time. With `protocol`, only those that speak it. */
async function listConnections(
  { store, now }: Registry,
  playerId: string,
  { before = Number.POSITIVE_INFINITY, protocol = 1 } = {},
): Promise<string[]> {
  const rows = await store.query({ pk: connectionsOf(playerId) });
  return rows
    .filter(
      (row) =>
        isCurrent(row, now()) && Number(row.since ?? 0) < before && Number(row.protocol ?? 1) >= protocol,
    )
    .map(({ sk }) => sk);
}

/** What a player's connections of that protocol, or a later one, are subscribed to. */
export async function listWatched(registry: Registry, playerId: string, protocol: number) {
  const lists = (await listConnections(registry, playerId, { protocol })).map(async (connectionId) =>
    (await registry.store.query({ pk: watchedBy(connectionId) })).map(({ sk }) => ({
      connectionId,
      tableId: sk,
    })),
  );
  return (await Promise.all(lists)).flat();
}

/** Unlike `isConnected`, this sends nothing, and so takes a row that has outlived its socket for an open one. */
export async function hasConnection(registry: Registry, playerId: string): Promise<boolean> {
  return (await listConnections(registry, playerId)).length > 0;
}

export function send(room: Room, connectionId: string, message: ServerMessage): Promise<boolean> {
  return sendJson(room, connectionId, JSON.stringify(message), 'tableId' in message ? message.tableId : null);
}

/**
 * Resolves false on a failure and never rejects, so that one recipient cannot fail the rest. A table's watcher
 * who has gone is unsubscribed.
 */
export function sendJson(
  room: Room,
  connectionId: string,
  text: string,
  tableId: string | null,
): Promise<boolean> {
  return bestEffort(room, 'push a message', { connectionId }, async () => {
    const outcome = await room.sockets.send(connectionId, text);
    // A connection also looks gone until `$connect` has returned, but it cannot have subscribed by then.
    if (outcome === 'gone' && tableId !== null) await write(room, unsubscription(tableId, connectionId));
  });
}

export async function sendToPlayer(
  room: Room,
  playerId: string,
  message: ServerMessage,
  protocol = 1,
): Promise<void> {
  await Promise.all(
    (await listConnections(room, playerId, { protocol })).map((connectionId) =>
      send(room, connectionId, message),
    ),
  );
}

export async function closeConnections(room: Room, playerId: string, before?: number): Promise<void> {
  await Promise.all(
    (await listConnections(room, playerId, { before })).map((connectionId) =>
      room.sockets.close(connectionId),
    ),
  );
}
