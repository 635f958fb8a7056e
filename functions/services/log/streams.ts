import { hashText } from '../../../domain/fairness/hash.ts';
import { at, invariant } from '../../../domain/invariant.ts';
import { CHECKPOINT_INTERVAL, type Commit } from '../../../domain/log/commit.ts';
import type { StreamKind, Typed } from '../../../domain/log/stream-kind.ts';
import { streamOf } from '../../../domain/log/stream-kind.ts';
import type { Item, Store } from '../../ports/store.ts';
import { boundedCache } from './bounded-cache.ts';
import { commitRange, versionOf } from './keys.ts';
import { commitItemSchema, readCommit, type Secrets } from './stored-commit.ts';

const CACHED_STREAMS = 10_000;
/** A stream record can be a few commits behind what its reader has seen. */
const HEADS_EACH = 3;

/** A stream as of one version. */
export interface Head<State, Command, Event> {
  readonly id: string;
  /** 0, with a null state, for a stream that does not exist. */
  readonly version: number;
  readonly state: State | null;
  readonly hash: string | null;
  /** The commits from the latest checkpoint's on. */
  readonly tail: readonly Commit<Command, Event>[];
  readonly secrets: Secrets;
}

export interface Bounds {
  /** A version believed to carry a checkpoint. A wrong guess costs a round trip and nothing else. */
  readonly checkpointAt?: number | undefined;
  readonly upTo?: number;
}

/** All the streams of one kind. */
export interface Streams<State, Command extends Typed, Event extends Typed> {
  readonly kind: StreamKind<State, Command, Event>;
  /** One round trip given the checkpoint's place or a cached head, and otherwise at most two. */
  load(id: string, bounds?: Bounds): Promise<Head<State, Command, Event>>;
  /** The stream as of each of some commits, oldest first. One that follows a known head costs no round trip. */
  loadAtEach(id: string, items: readonly Item[]): Promise<Head<State, Command, Event>[]>;
  read(
    id: string,
    range: { from?: number; to?: number; limit?: number; descending?: boolean },
  ): Promise<Commit<Command, Event>[]>;
  /** Commits never change, so a cached head can be behind but never wrong. */
  remember(head: Head<State, Command, Event>): void;
}

export function streamsOf<State, Command extends Typed, Event extends Typed>(
  store: Store,
  kind: StreamKind<State, Command, Event>,
): Streams<State, Command, Event> {
  type ThisHead = Head<State, Command, Event>;
  /** Newest first. */
  const cache = boundedCache<readonly ThisHead[]>(CACHED_STREAMS);

  function remember(head: ThisHead): void {
    const known = cache.get(head.id) ?? [];
    if (head.version > (known[0]?.version ?? 0))
      cache.set(head.id, [head, ...known.slice(0, HEADS_EACH - 1)]);
  }

  function cached(id: string, upTo = Number.POSITIVE_INFINITY): ThisHead {
    return cache.get(id)?.find(({ version }) => version <= upTo) ?? emptyHead(id);
  }

  /** Folds newest-first items from the latest checkpoint among them, or else on from `base`, if they join it. */
  function fold(base: ThisHead, items: readonly Item[]): ThisHead | undefined {
    const latest = items.findIndex((item) => item.checkpoint !== undefined);
    const joinsBase = versionOf(at(items, items.length - 1)) === base.version + 1;
    if (latest < 0 && !joinsBase) return undefined;
    let { state, tail, secrets, version } = base;
    let lastBody = '';
    for (const item of (latest < 0 ? items : items.slice(0, latest + 1)).toReversed()) {
      const { commit, body, checkpoint } = readCommit(kind, item);
      invariant(
        checkpoint || commit.version === version + 1,
        `${item.pk} has no gap before ${commit.version}`,
      );
      state = checkpoint?.state ?? commit.events.reduce(kind.evolve, state);
      tail = checkpoint ? [commit] : [...tail, commit];
      secrets = checkpoint?.secrets ?? secrets;
      [version, lastBody] = [commit.version, body];
    }
    return { id: base.id, version, state, hash: hashText(lastBody), tail, secrets };
  }

  async function loadOnto(base: ThisHead, { checkpointAt = 0, upTo }: Bounds): Promise<ThisHead> {
    if (base.version === upTo) return base;
    const newest = (from: number, limit: number) =>
      store.query({ ...commitRange(streamOf(kind, base.id), from, upTo), descending: true, limit });
    const from = Math.max(base.version + 1, checkpointAt);
    const isBlind = base.version === 0 && checkpointAt === 0;
    const items = await newest(from, isBlind ? 1 : CHECKPOINT_INTERVAL);
    const [last] = items;
    if (!last) return from === base.version + 1 ? base : loadOnto(base, { upTo });
    const head = fold(base, items);
    if (head) return head;
    const actual = commitItemSchema.parse(last).checkpointAt;
    invariant(actual !== checkpointAt, `${last.pk} has a checkpoint at ${actual}`);
    return loadOnto(base, { checkpointAt: actual, upTo });
  }

  async function load(id: string, bounds: Bounds = {}): Promise<ThisHead> {
    const head = await loadOnto(cached(id, bounds.upTo), bounds);
    remember(head);
    return head;
  }

  return {
    kind,
    remember,
    load,
    async loadAtEach(id, items) {
      const heads: ThisHead[] = [];
      for (const item of items) {
        const upTo = versionOf(item);
        const known = cached(id, upTo);
        const head =
          (known.version === upTo ? known : fold(heads.at(-1) ?? known, [item])) ??
          (await load(id, { checkpointAt: commitItemSchema.parse(item).checkpointAt, upTo }));
        remember(head);
        heads.push(head);
      }
      return heads;
    },
    async read(id, { from = 1, to, ...order }) {
      const items = await store.query({ ...commitRange(streamOf(kind, id), from, to), ...order });
      return items.map(({ checkpoint: _, ...item }) => readCommit(kind, item).commit);
    },
  };
}

export function emptyHead(id: string): Head<never, never, never> {
  return { id, version: 0, state: null, hash: null, tail: [], secrets: {} };
}

/** Every commit from one version to another, both of which exist. */
export async function readRun<Command extends Typed, Event extends Typed>(
  streams: Pick<Streams<unknown, Command, Event>, 'read'>,
  id: string,
  from: number,
  to: number,
): Promise<Commit<Command, Event>[]> {
  const commits = await streams.read(id, { from, to });
  invariant(commits.length === to + 1 - from, `${id} has no gap before ${to}`);
  return commits;
}
