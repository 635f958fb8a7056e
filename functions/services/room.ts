import type { StreamKind, Typed } from '../../domain/log/stream-kind.ts';
import { tableKind } from '../../domain/table/kind.ts';
import type { Table } from '../../domain/table/state.ts';
import { walletKind } from '../../domain/wallet/kind.ts';
import type { Ports } from '../ports/ports.ts';
import type { Runtime } from '../ports/runtime.ts';
import { deckCache } from './deck-cache.ts';
import { boundedCache } from './log/bounded-cache.ts';
import { oneAtATime } from './log/one-at-a-time.ts';
import type { Streams } from './log/streams.ts';
import { streamsOf } from './log/streams.ts';
import { nameCache } from './profiles/names.ts';
import { outcomeCache } from './projections/outcome-cache.ts';

/** What came of having a stream take its letters. */
export interface Attended {
  /** How many it has now taken from that stream. */
  lettersFrom(stream: string): number;
  readonly wroteTo: readonly string[];
}

/** A player's chips in a tournament. `tableId` is null between tables. */
export interface Stack {
  readonly stack: number;
  readonly tableId: string | null;
}

const CACHED_TOURNAMENTS = 20;

/** What every service is given. One is made for each Lambda instance, and holds that instance's caches. */
export function openRoom(ports: Ports) {
  const opened = new Map<StreamKind, unknown>();

  function streams<State, Command extends Typed, Event extends Typed>(
    kind: StreamKind<State, Command, Event>,
  ) {
    if (!opened.has(kind)) opened.set(kind, streamsOf(ports.store, kind));
    // A map cannot say that each value is of its own key's kind.
    return opened.get(kind) as Streams<State, Command, Event>;
  }

  return {
    ...ports,
    streams,
    tables: streams(tableKind),
    wallets: streams(walletKind),
    decks: deckCache(),
    names: nameCache(ports),
    outcomes: outcomeCache(),
    /** Of large tournaments, by player. */
    stacks: boundedCache<{ readonly at: number; readonly stacks: ReadonlyMap<string, Stack> }>(
      CACHED_TOURNAMENTS,
    ),
    attending: oneAtATime<Attended>(),
    /** The states that this instance has pushed to all their players, so that it need not do so again. */
    pushed: new WeakSet<Table>(),
  };
}

export type Room = ReturnType<typeof openRoom>;
export type TableHead = Awaited<ReturnType<Room['tables']['load']>>;
export type WalletHead = Awaited<ReturnType<Room['wallets']['load']>>;

/** Sorts by time of creation, and is safe in a URL. */
export function newId({ now, randomHex }: Runtime): string {
  return `${now().toString(36).padStart(9, '0')}${randomHex(4)}`;
}

export function timeOfId(id: string): number {
  return Number.parseInt(id.slice(0, 9), 36);
}

/** For work that a timer, the stream or the sweep will redo, and whose failure must not stop the rest. */
export async function bestEffort(
  { log }: Pick<Room, 'log'>,
  what: string,
  ids: Readonly<Record<string, string>>,
  work: () => Promise<unknown>,
): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    log.error(`Failed to ${what}.`, { ...ids, error });
    return false;
  }
}
