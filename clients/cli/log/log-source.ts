import { UnreadableLog } from '../../../domain/audit/unreadable-log.ts';
import type { HandHistory } from '../../../domain/protocol/play/hand-history.ts';
import type { RawLog } from '../../../domain/protocol/raw-log.ts';
import { playedHands, unlessDamaged } from '../../../domain/table/audit/steps.ts';
import { AUDITOR } from '../../../domain/table/view/cards.ts';
import { historyFor } from '../../../domain/table/view/history.ts';
import { peopleIn } from '../../../domain/table/view/people.ts';
import { cutLog, type Log } from './cut-log.ts';
import { fileLog } from './events-file.ts';
import { remoteLog } from './remote-room.ts';
import { type TournamentLog, tournamentInFile, tournamentInRoom } from './tournament/source.ts';
import { foldTournament } from './tournament/steps.ts';

/** A data folder, a DynamoDB Local, or a running room with an auditor's token. */
export interface Source {
  readonly data?: string | undefined;
  readonly dynamodb?: string | undefined;
  readonly url?: string | undefined;
  readonly token?: string | undefined;
}

const DEFAULT_DATA_DIR = '.tapis';

async function openRawLog(source: Source): Promise<RawLog & { close(): Promise<void> }> {
  const { data = DEFAULT_DATA_DIR, dynamodb, url, token } = source;
  if (url === undefined) {
    const { openStoredLog } = await import('../operator/stored-log.ts');
    return openStoredLog({ dataDir: data, dynamodbUrl: dynamodb });
  }
  if (token === undefined) throw new UnreadableLog('--url needs --token, from "tapis token --role auditor".');
  return remoteLog(url, token);
}

/** Wherever the log may be: a `Source`, or an events file. */
export interface AnySource extends Source {
  readonly file?: string | undefined;
}

/**
 * Opens the log of a room or of one table for as long as `read` takes. It has no hand in progress.
 * @throws {UnreadableLog}
 */
export async function withLog<Result>(
  source: AnySource,
  table: string | undefined,
  read: (log: Log) => Promise<Result>,
): Promise<Result> {
  if (source.file !== undefined) return read(fileLog(source.file, table));
  const raw = await openRawLog(source);
  try {
    return await read(await cutLog(raw, table));
  } finally {
    await raw.close();
  }
}

/**
 * The same for one tournament. Of a file's tables, only those at which `player` sat can be read.
 * @throws {UnreadableLog}
 */
export async function withTournament<Result>(
  source: AnySource,
  { tournament, player }: { readonly tournament: string; readonly player?: string | undefined },
  read: (log: TournamentLog) => Promise<Result>,
): Promise<Result> {
  if (source.file !== undefined) return read(await tournamentInFile(source.file, tournament, player));
  const raw = await openRawLog(source);
  try {
    return await read(await tournamentInRoom(raw, tournament));
  } finally {
    await raw.close();
  }
}

/** One table, one tournament's tables, or with neither a whole room. */
export interface Scope {
  readonly table?: string | undefined;
  readonly tournament?: string | undefined;
}

async function tablesOf(raw: RawLog, { table, tournament }: Scope): Promise<Pick<Log, 'records' | 'names'>> {
  if (tournament === undefined) return cutLog(raw, table);
  const log = await tournamentInRoom(raw, tournament);
  const { tablesOpened } = await foldTournament(log.records);
  async function* records() {
    for (let number = 1; number <= tablesOpened; number++) yield* log.table(number);
  }
  return { records: records(), names: log.names };
}

/**
 * Finished hands, as the auditor sees them.
 * @throws {UnreadableLog}
 */
export async function* readHistories(source: Source, scope: Scope): AsyncGenerator<HandHistory> {
  const raw = await openRawLog(source);
  try {
    const log = await tablesOf(raw, scope);
    for await (const hand of playedHands(log.records)) {
      const names = await log.names(peopleIn(hand.table));
      const what = `Hand ${hand.table.hand?.number} of table ${hand.table.id}`;
      yield unlessDamaged(what, () => historyFor(AUDITOR, hand, names));
    }
  } finally {
    await raw.close();
  }
}
