import type { RoomSettings } from '../../domain/room-settings.ts';
import type { Log } from './log.ts';
import type { Runtime } from './runtime.ts';
import type { Sockets } from './sockets.ts';
import type { Store } from './store.ts';

/** A host that queues its work knows of moves that the room has yet to see. Lambda queues none. */
export interface Backlog {
  /** Moves are waiting to be served. */
  isBusy(): boolean;
  /** The player to act may have answered in time, and so must not be timed out yet. */
  mayHoldMoveAt(tableId: string): boolean;
}

export interface Ports extends Runtime {
  readonly backlog?: Backlog;
  readonly store: Store;
  readonly sockets: Sockets;
  readonly log: Log;
  readonly settings: RoomSettings;
}
