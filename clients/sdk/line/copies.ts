import { applyChange } from '../../../domain/protocol/patches/changes.ts';
import { withLongNames } from '../../../domain/protocol/patches/short-names.ts';

/** A patch may start a few versions back, when an answer has overtaken it. */
const KEPT_VERSIONS = 8;
/** The answer to a `watch` makes up for any more than these. */
const KEPT_PATCHES = 32;

interface Update {
  readonly tableId: string;
  readonly version: number;
  readonly replyTo?: string | undefined;
}

/** As they came, with all that this SDK does not know: a later patch may change that too. */
export type RawSnapshot = Update & {
  readonly type: 'snapshot';
  readonly events: unknown;
  readonly table: unknown;
};
export type RawPatch = Update & {
  readonly type: 'patch';
  readonly from: number;
  readonly events: unknown;
  readonly changes: unknown;
};

interface Copy {
  /** By version. */
  readonly views: Map<number, unknown>;
  latest: number;
  /** Those whose `from` has not come. */
  waiting: readonly RawPatch[];
}

/** An answer that has no table to show, because a later version came first. */
interface BareReply {
  readonly type: 'ok';
  readonly replyTo: string;
}

/** The last few versions of each table, from which patches are made whole. */
export class Copies {
  readonly #tables = new Map<string, Copy>();

  /** Returns, in order, all that can now be passed on. */
  take(update: RawSnapshot | RawPatch): (RawSnapshot | BareReply)[] {
    const copy = this.#tables.get(update.tableId) ?? { views: new Map(), latest: 0, waiting: [] };
    this.#tables.set(update.tableId, copy);
    const ready: (RawSnapshot | BareReply)[] = update.type === 'snapshot' ? [keep(copy, update)] : [];
    const patches = update.type === 'patch' ? [...copy.waiting, update] : copy.waiting;
    const waiting: RawPatch[] = [];
    for (const patch of patches.toSorted((a, b) => a.version - b.version)) {
      const snapshot = madeWhole(copy, patch);
      if (snapshot) ready.push(keep(copy, snapshot));
      else waiting.push(patch);
    }
    for (const { version, replyTo } of waiting)
      if (version <= copy.latest && replyTo !== undefined) ready.push({ type: 'ok', replyTo });
    copy.waiting = waiting.filter(({ version }) => version > copy.latest).slice(-KEPT_PATCHES);
    return ready;
  }

  /** The highest version whose patch could not be applied, or 0. A `watch` makes up for it. */
  latestMissed(tableId: string): number {
    return this.#tables.get(tableId)?.waiting.at(-1)?.version ?? 0;
  }

  /** Returns the answers that were waiting. */
  forget(tableId: string): BareReply[] {
    const waiting = this.#tables.get(tableId)?.waiting ?? [];
    this.#tables.delete(tableId);
    return waiting.flatMap(({ replyTo }) => (replyTo === undefined ? [] : { type: 'ok', replyTo }));
  }
}

function keep(copy: Copy, snapshot: RawSnapshot): RawSnapshot {
  copy.views.set(snapshot.version, snapshot.table);
  copy.latest = Math.max(copy.latest, snapshot.version);
  if (copy.views.size > KEPT_VERSIONS) copy.views.delete(Math.min(...copy.views.keys()));
  return snapshot;
}

function madeWhole({ views }: Copy, { from, events, changes, ...rest }: RawPatch): RawSnapshot | undefined {
  if (!views.has(from)) return undefined;
  try {
    const table = applyChange(views.get(from), withLongNames(changes));
    return { ...rest, type: 'snapshot', events: withLongNames(events), table };
  } catch {
    // The room was upgraded between the two, and its views have another shape.
    return undefined;
  }
}
