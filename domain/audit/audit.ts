import { idOfStream } from '../log/stream-kind.ts';
import type { LogEnd, LogRecord } from '../protocol/raw-log.ts';
import { sum } from '../sum.ts';
import type { AuditRules } from './audit-rules.ts';
import { rulesFor, unknownKind } from './audit-rules.ts';
import { settleLetters } from './letters.ts';
import { addUp, type Chips, type Fault, found, type HeadHash, NO_CHIPS, type Report } from './report.ts';
import { auditStream, type StreamAudit, type StreamResult, type Surroundings } from './stream-audit.ts';
import { otherTerms } from './terms.ts';
import { chipsInFlight, settleHalves, type Waiting } from './transfers.ts';
import { UnreadableLog } from './unreadable-log.ts';

export interface AuditOptions {
  /** From an earlier audit. The log must still hold each of them. */
  readonly heads?: readonly HeadHash[] | undefined;
}

export interface Audit {
  /** @throws {UnreadableLog} */
  take(record: LogRecord): void;
  finish(end: LogEnd): Report;
}

type Results = ReadonlyMap<string, StreamResult>;

/** Takes a log a record at a time, and holds the state of one stream at a time. */
export function startAudit(kinds: readonly AuditRules[], { heads = [] }: AuditOptions = {}): Audit {
  const saved = new Map(heads.map((head) => [head.stream, head]));
  const surroundings: Surroundings = {
    saved,
    waiting: new Map(),
    letters: new Map(),
    notices: [],
    termsSeen: new Map(),
  };
  const results = new Map<string, StreamResult>();
  let current: StreamAudit | undefined;
  let commits = 0;

  function open({ stream, line }: LogRecord): StreamAudit {
    if (current && stream < current.stream) {
      throw new UnreadableLog(`The log is out of order: ${stream} comes after ${current.stream}.`, line);
    }
    if (current) results.set(current.stream, current.finish());
    const rules = rulesFor(kinds, stream);
    if (rules) return auditStream(rules, stream, surroundings);
    throw unknownKind(stream, line);
  }

  return {
    take(record) {
      if (current?.stream !== record.stream) current = open(record);
      current.take(record);
      commits++;
    },
    finish(end) {
      if (current) results.set(current.stream, current.finish());
      for (const stream of end.emptyStreams ?? []) results.set(stream, emptyStream(stream));
      return reportOn(results, surroundings, commits, end);
    },
  };
}

function emptyStream(stream: string): StreamResult {
  const finding = found('missing-commit', 'The directory lists this stream, and it has no commit to show.');
  return { version: 0, hash: null, hands: 0, chips: NO_CHIPS, fault: { stream, version: 1, ...finding } };
}

function reportOn(results: Results, around: Surroundings, commits: number, end: LogEnd): Report {
  const isAlone =
    results.size === 1 && [...results.keys()].every((stream) => idOfStream(stream) === end.table);
  const waiting = [...around.waiting.values()];
  const extents = new Map(
    [...results].map(([stream, { version, fault }]) => [stream, { version, isBroken: fault !== undefined }]),
  );
  const { inFlight, faults: halves } = settleHalves(isAlone ? [] : waiting, extents);
  const letters = settleLetters(isAlone ? [] : around.letters.values(), extents);
  const chips = [...results.values()].reduce(
    (total, result) => addUp(total, result.chips),
    isAlone
      ? chipsAcrossTheRail(waiting)
      : { ...NO_CHIPS, inPlay: sum(inFlight, chipsInFlight) + letters.chips },
  );
  const placed = [
    ...[...results.values()].flatMap(({ fault }) => fault ?? []),
    ...halves,
    ...letters.faults,
    ...missingHeads(results, around.saved.values()),
  ];
  // Any fault upsets the count or the totals too, so these two are news only on their own.
  const faults = placed.length > 0 ? placed : checkWhole(chips, commits, end).slice(0, 1);
  return {
    ok: faults.length === 0,
    table: (isAlone && end.table) || null,
    streams: results.size,
    commits,
    hands: sum([...results.values()], ({ hands }) => hands),
    chips,
    faults,
    notices: [...around.notices, ...otherTerms(around.termsSeen)],
    inFlight,
    ...(letters.count > 0 && { lettersInFlight: letters.count }),
    heads: [...results].flatMap(([stream, { version, hash }]) => (hash ? [{ stream, version, hash }] : [])),
  };
}

/** With no wallets to go by, what was brought to the table stands for granted, and what left it for wallets. */
function chipsAcrossTheRail(waiting: readonly Waiting[]): Chips {
  const total = (type: string) => sum(waiting, ({ half }) => (half.type === type ? half.transfer.amount : 0));
  return { ...NO_CHIPS, granted: total('chipsReceived'), wallets: total('chipsSent') };
}

function missingHeads(results: Results, saved: Iterable<HeadHash>): Fault[] {
  return [...saved].flatMap(({ stream, version }) => {
    const result = results.get(stream);
    if (result && (result.fault || result.version >= version)) return [];
    const now = result ? `now ends at version ${result.version}` : 'is now missing';
    return [
      { stream, version, ...found('head-missing', `The stream once reached this version, and ${now}.`) },
    ];
  });
}

function checkWhole({ granted, wallets, inPlay, rake }: Chips, commits: number, end: LogEnd): Fault[] {
  const held = wallets + inPlay + rake;
  const findings = [
    commits !== end.commits &&
      found('wrong-count', `The log has ${commits} commits, and its last line counts ${end.commits}.`),
    held !== granted &&
      found('wrong-total', `${granted} chips were granted, and wallets, play and rake hold ${held}.`),
  ];
  return findings.flatMap((finding) => (finding ? [{ stream: null, version: null, ...finding }] : []));
}
