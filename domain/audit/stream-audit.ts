import type { Commit } from '../log/commit.ts';
import type { Typed } from '../log/stream-kind.ts';
import type { LogRecord } from '../protocol/raw-log.ts';
import type { AuditRules } from './audit-rules.ts';
import { commitChecker, type Position, START } from './check-commit.ts';
import { firstDifference } from './difference.ts';
import { type LetterEnd, pairLetter } from './letters.ts';
import { halfIn, lettersSentIn, lettersTakenIn } from './outline.ts';
import { addUp, type Chips, type Fault, type Finding, found, type HeadHash, NO_CHIPS } from './report.ts';
import { noteUse, type TermsSeen } from './terms.ts';
import { pairHalf, type Waiting } from './transfers.ts';

/** What the streams of one audit share. */
export interface Surroundings {
  readonly saved: ReadonlyMap<string, HeadHash>;
  readonly waiting: Map<string, Waiting>;
  readonly letters: Map<string, LetterEnd>;
  readonly notices: Fault[];
  readonly termsSeen: TermsSeen;
}

export interface StreamResult {
  /** The last sound commit. */
  readonly version: number;
  readonly hash: string | null;
  readonly hands: number;
  readonly chips: Chips;
  readonly fault: Fault | undefined;
}

export interface StreamAudit {
  readonly stream: string;
  take(record: LogRecord): void;
  finish(): StreamResult;
}

function pairLetters(
  waiting: Map<string, LetterEnd>,
  record: LogRecord,
  { command, events }: Commit<Typed, Typed>,
): Finding | undefined {
  const { version, line, postmarks = [] } = record;
  const ends: LetterEnd[] = lettersSentIn(record, events).map((postmark) => ({ postmark }));
  for (const postmark of lettersTakenIn(record, command)) {
    const wasSeenSent = postmarks.some((seen) => !firstDifference(seen, postmark));
    ends.push({ postmark, takenAt: { version, line, wasSeenSent } });
  }
  return ends.map((end) => pairLetter(waiting, end)).find(Boolean);
}

/** Stops at its first fault, since all that follows rests on that commit. */
export function auditStream<State, Command extends Typed, Event extends Typed>(
  rules: AuditRules<State, Command, Event>,
  stream: string,
  { saved, waiting, letters, notices, termsSeen }: Surroundings,
): StreamAudit {
  const checkCommit = commitChecker(rules);
  let position: Position<State> = START;
  let last: LogRecord | undefined;
  let fault: Fault | undefined;
  let [hands, granted, revision, isMidHand] = [0, 0, 0, false];

  function check(record: LogRecord): Finding | undefined {
    const { version, head, line, otherHalf } = record;
    const checked = checkCommit(position, record);
    if ('code' in checked) return checked;
    if (version > head)
      return found('misplaced-commit', `It lies beyond the stream's head, version ${head}.`);
    const { after, commit } = checked;
    const known = saved.get(stream);
    if (known?.version === version && known.hash !== after.hash) {
      return found(
        'head-changed',
        'Its hash is not the saved one, so it or a commit before it was rewritten.',
      );
    }
    const half = halfIn(record, commit.events);
    const unpaired =
      (half && pairHalf(waiting, { half, time: commit.time, line, otherHalf })) ??
      pairLetters(letters, record, commit);
    if (unpaired) return unpaired;
    // It happens during a deployment or after a rollback. A forger could also use it to undo a rules fix.
    if (commit.rules < revision) {
      const message = `It was decided by rules revision ${commit.rules}, after a commit of revision ${revision}.`;
      notices.push({ stream, version, line, ...found('older-rules', message) });
    }
    revision = commit.rules;
    const terms = rules.terms?.(commit.command);
    if (terms) noteUse(termsSeen, { ...terms, stream, version, line, time: commit.time });
    position = after;
    for (const event of commit.events) {
      if (event.type === rules.hands?.start) isMidHand = true;
      if (event.type === rules.hands?.end) [hands, isMidHand] = [hands + 1, false];
      granted += rules.granted?.(event) ?? 0;
    }
    return undefined;
  }

  function checkEnd({ head, damagedAt, line }: LogRecord): Fault | undefined {
    const { version } = position;
    if (version < head) {
      const message = `The stream stops at version ${version}, short of its head, version ${head}.`;
      return { stream, version: version + 1, line, ...found('missing-commit', message) };
    }
    if (isMidHand) {
      const message = 'The table stops in the middle of a hand, where no log is ever cut.';
      return { stream, version, line, ...found('unfinished-hand', message) };
    }
    if (damagedAt === undefined) return undefined;
    const message = "The commits held back as a hand in progress fail the room's own check here.";
    return { stream, version: damagedAt, ...found('unfinished-hand', message) };
  }

  return {
    stream,
    take(record) {
      if (fault) return;
      const expected = position.version + 1;
      const finding =
        record.version > expected
          ? found(
              'missing-commit',
              `It is missing or out of order: version ${record.version} comes in its place.`,
            )
          : check(record);
      fault = finding && {
        stream,
        version: Math.min(record.version, expected),
        line: record.line,
        ...finding,
      };
      last = record;
    },
    finish() {
      const { version, hash, state } = position;
      const chips = addUp({ ...NO_CHIPS, granted }, (state !== null && rules.holdings?.(state)) || {});
      return { version, hash, hands, chips, fault: fault ?? (last && checkEnd(last)) };
    },
  };
}
