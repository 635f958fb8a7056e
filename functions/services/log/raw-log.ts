import type { AuditRules, HandMarks } from '../../../domain/audit/audit-rules.ts';
import { rulesFor, unknownKind } from '../../../domain/audit/audit-rules.ts';
import {
  eventsIn,
  halfIn,
  lettersSentIn,
  lettersTakenIn,
  otherStreamOf,
  outlineOf,
} from '../../../domain/audit/outline.ts';
import type { Half, Postmark, RawCommit, RawLog, StreamHead } from '../../../domain/protocol/raw-log.ts';
import type { Page } from '../../../domain/protocol/resources.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import type { Store } from '../../ports/store.ts';
import { parseCountCursor } from './cursors.ts';
import { isListed, listStreams } from './directory.ts';
import { commitKey, commitRange } from './keys.ts';
import type { Cut } from './raw-commits.ts';
import { cutOf, rawCommitOf } from './raw-commits.ts';
import { damageIn } from './withheld.ts';

const STREAMS_PER_PAGE = 100;
const COMMITS_PER_QUERY = 100;
/** Lambda escapes a response once more, which can double it, and allows 6 MB. */
const PAGE_BYTES = 1_000_000;

/** Every answer makes its own cut, so no query can reach into a hand in progress. */
export function rawLogOf(store: Store, kinds: readonly AuditRules[]): Omit<RawLog, 'names' | 'keys'> {
  const handsOf = (stream: string) => rulesFor(kinds, stream)?.hands;

  /** A kind that this Tapis does not know may hold cards, so none of it is given out. */
  async function cutAt(stream: string): Promise<Cut> {
    const rules = rulesFor(kinds, stream);
    return rules ? cutOf(store, stream, rules.hands) : { head: 0, withheld: [] };
  }

  async function headOf(stream: string): Promise<StreamHead> {
    const rules = rulesFor(kinds, stream);
    if (!rules) throw unknownKind(stream);
    const cut = await cutAt(stream);
    return { stream, head: cut.head, damagedAt: await damageIn(store, rules, stream, cut) };
  }
  return {
    async streams({ cursor, stream }) {
      if (stream !== undefined) {
        return { items: (await isListed(store, stream)) ? [await headOf(stream)] : [], next: null };
      }
      const names = await listStreams(store, cursor, STREAMS_PER_PAGE);
      const items = await Promise.all(names.map(headOf));
      return { items, next: names[STREAMS_PER_PAGE - 1] ?? null };
    },
    async commits({ stream, cursor, to = Number.POSITIVE_INFINITY }) {
      const from = parseCountCursor(cursor) ?? 1;
      if (isRefusal(from)) return from;
      return readPage(store, stream, handsOf(stream), { from, to: Math.min(to, (await cutAt(stream)).head) });
    },
    async otherHalf({ stream, version }) {
      const commit =
        version <= (await cutAt(stream)).head ? await commitAt(store, stream, version) : undefined;
      if (!commit) return { half: null };
      const [half = null, postmarks] = await Promise.all([
        findOtherHalf(store, commit),
        findPostmarks(store, commit),
      ]);
      return postmarks.length > 0 ? { half, postmarks } : { half };
    },
  };
}

async function readPage(
  store: Store,
  stream: string,
  hands: HandMarks | undefined,
  { from: first, to }: { readonly from: number; readonly to: number },
): Promise<Page<RawCommit>> {
  const items: RawCommit[] = [];
  let bytes = 0;
  for (let from = first; from <= to; ) {
    const found = await store.query({ ...commitRange(stream, from, to), limit: COMMITS_PER_QUERY });
    for (const commit of found.map((item) => rawCommitOf(item, hands))) {
      bytes += Buffer.byteLength(JSON.stringify(commit));
      if (bytes > PAGE_BYTES && items.length > 0) return { items, next: String(commit.version) };
      items.push(commit);
      from = commit.version + 1;
    }
    if (found.length < COMMITS_PER_QUERY) break;
  }
  return { items, next: null };
}

/**
 * Both halves land in one transaction, so once one has been read the other is there to be found. A stream
 * that the directory still does not list was not made since: it was hidden.
 */
async function findOtherHalf(store: Store, commit: RawCommit): Promise<Half | undefined> {
  const half = halfIn(commit);
  const other = half && (await listedCommitAt(store, otherStreamOf(half), half.otherVersion));
  return other && halfIn(other);
}

/** The letters that a commit takes, as their senders record them. A postmark tells nothing of a hand in progress. */
async function findPostmarks(store: Store, commit: RawCommit): Promise<Postmark[]> {
  const found = lettersTakenIn(commit, outlineOf(commit.body)?.command).map(
    async ({ from, to, version, number }) => {
      const sender = await listedCommitAt(store, from, version);
      const sent = sender ? lettersSentIn(sender, eventsIn(sender.body) ?? []) : [];
      return sent.filter((postmark) => postmark.to === to && postmark.number === number);
    },
  );
  return (await Promise.all(found)).flat();
}

async function listedCommitAt(store: Store, stream: string, version: number): Promise<RawCommit | undefined> {
  return (await isListed(store, stream)) ? commitAt(store, stream, version) : undefined;
}

async function commitAt(store: Store, stream: string, version: number): Promise<RawCommit | undefined> {
  const item = await store.get(commitKey(stream, version));
  return item && rawCommitOf(item);
}
