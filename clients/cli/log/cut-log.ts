import { setTimeout as sleep } from 'node:timers/promises';
import { halfIn, lettersTakenIn, otherStreamOf, outlineOf } from '../../../domain/audit/outline.ts';
import { UnreadableLog } from '../../../domain/audit/unreadable-log.ts';
import { idOfStream } from '../../../domain/log/stream-kind.ts';
import { tableStream } from '../../../domain/log/transfer.ts';
import type { Names } from '../../../domain/protocol/names.ts';
import { standInName } from '../../../domain/protocol/names.ts';
import type { LogEnd, LogRecord, RawCommit, RawLog, StreamHead } from '../../../domain/protocol/raw-log.ts';
import type { Page } from '../../../domain/protocol/resources.ts';
import { MAX_NAMES_ASKED } from '../../../domain/protocol/room/operators.ts';
import type { SealKey } from '../../../domain/protocol/room/seals.ts';
import { isRefusal, type Refusal } from '../../../domain/refusal.ts';
import { sum } from '../../../domain/sum.ts';

/** Most streams are one short page, so without this a distant room costs a round trip for each in turn. */
const STREAMS_AHEAD = 4;
/** DynamoDB can show one item of a transaction a moment before the others. */
const LANDING_MS = 250;

/** One reading of a log: streams in order of name, and each one's commits in order of version. */
export interface Log {
  readonly records: AsyncIterable<LogRecord>;
  /** How many records to expect, if that is known beforehand. */
  readonly size?: number;
  /** Known once the records have been read. */
  end(): LogEnd;
  /** The public keys of the room's seals. A file's are known once the records have been read. */
  keys(): Promise<readonly SealKey[]>;
  /** A room gives today's names. A file has only those that format 1 recorded, as far as it has been read. */
  names(playerIds: readonly string[]): Promise<Names>;
}

function namesFrom(raw: RawLog): Log['names'] {
  const known = new Map<string, string>();
  return async (playerIds) => {
    const missing = [...new Set(playerIds)].filter((id) => !known.has(id));
    while (missing.length > 0) {
      const { players } = await raw.names({ ids: missing.splice(0, MAX_NAMES_ASKED) });
      for (const { id, name } of players) known.set(id, name);
    }
    return (id) => known.get(id) ?? standInName(id);
  };
}

function accepted<Answer>(answer: Answer | Refusal): Answer {
  if (isRefusal(answer)) throw new UnreadableLog(answer.message);
  return answer;
}

async function fixHeads(raw: RawLog, stream: string | undefined): Promise<StreamHead[]> {
  const heads: StreamHead[] = [];
  let cursor: string | undefined;
  do {
    const page = accepted(await raw.streams({ cursor, stream }));
    heads.push(...page.items);
    cursor = page.next ?? undefined;
  } while (cursor !== undefined);
  return heads;
}

/** Asks for the first page at once, and for each later one when it is needed. */
function startReading(raw: RawLog, { stream, head }: StreamHead): AsyncIterable<RawCommit> {
  let asked: Promise<Page<RawCommit> | Refusal> | undefined = raw.commits({ stream, to: head });
  // A failure is thrown where the page is awaited, if it ever is.
  asked.catch(() => {});
  return (async function* () {
    while (asked) {
      const { items, next }: Page<RawCommit> = accepted(await asked);
      yield* items;
      asked = next === null ? undefined : raw.commits({ stream, to: head, cursor: next });
    }
  })();
}

/** Fixes every stream's head, and only then reads, so that play can go on meanwhile. */
export async function cutLog(raw: RawLog, table?: string): Promise<Log> {
  if (table === undefined) return readCut(raw, await fixHeads(raw, undefined), undefined);
  const log = await cutStream(raw, tableStream(table));
  if (!log) throw new UnreadableLog(`There is no table ${table}.`);
  return log;
}

/** One stream alone, without the other ends of its transfers and letters. Undefined if there is no such stream. */
export async function cutStream(raw: RawLog, stream: string): Promise<Log | undefined> {
  const listed = await fixHeads(raw, stream);
  return listed.length > 0 ? readCut(raw, listed, idOfStream(stream)) : undefined;
}

async function readCut(raw: RawLog, listed: readonly StreamHead[], table: string | undefined): Promise<Log> {
  const heads = listed.filter(({ head }) => head > 0);
  const cuts = new Map(heads.map(({ stream, head }) => [stream, head]));
  const emptyStreams: string[] = [];
  let commits = 0;
  // One wait is enough for every transaction that was under way when the heads were fixed.
  let landing: Promise<void> | undefined;
  const allLanded = () => {
    landing ??= sleep(LANDING_MS);
    return landing;
  };

  for (const { stream } of listed.filter(({ head }) => head === 0)) {
    await allLanded();
    if (!accepted(await raw.streams({ stream })).items[0]?.head) emptyStreams.push(stream);
  }

  /** Only a half or a letter that is really there is in flight. A dropped tail or stream has none to show. */
  async function beyondCut(
    commit: RawCommit,
  ): Promise<Pick<LogRecord, 'otherHalf' | 'postmarks'> | undefined> {
    const outline = table === undefined ? outlineOf(commit.body) : undefined;
    if (!outline) return undefined;
    const isBeyond = (stream: string, version: number) => version > (cuts.get(stream) ?? 0);
    const half = halfIn(commit, outline.events);
    const lacksHalf = half !== undefined && isBeyond(otherStreamOf(half), half.otherVersion);
    const letters = lettersTakenIn(commit, outline.command);
    if (!lacksHalf && !letters.some(({ from, version }) => isBeyond(from, version))) return undefined;
    const look = () => raw.otherHalf({ stream: commit.stream, version: commit.version });
    const first = await look();
    const isWhole = lacksHalf ? first.half : first.postmarks?.length === letters.length;
    const { half: otherHalf, postmarks } = isWhole ? first : await allLanded().then(look);
    return { ...(otherHalf && { otherHalf }), ...(postmarks && { postmarks }) };
  }

  async function* records(): AsyncGenerator<LogRecord> {
    const ahead = heads.slice(0, STREAMS_AHEAD).map((head) => startReading(raw, head));
    for (const [index, { head, damagedAt }] of heads.entries()) {
      const later = heads[index + STREAMS_AHEAD];
      if (later) ahead.push(startReading(raw, later));
      for await (const commit of ahead.shift() ?? []) {
        const seenBeyond = await beyondCut(commit);
        const isDamaged = damagedAt !== undefined && commit.version === head;
        commits++;
        yield { ...commit, head, ...(isDamaged && { damagedAt }), ...seenBeyond };
      }
    }
  }

  return {
    records: records(),
    names: namesFrom(raw),
    keys: () => raw.keys(),
    size: sum(heads, ({ head }) => head),
    end: () => ({ commits, table, ...(emptyStreams.length > 0 && { emptyStreams }) }),
  };
}
