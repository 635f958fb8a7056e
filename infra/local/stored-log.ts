import { UnreadableLog } from '../../domain/audit/unreadable-log.ts';
import { AUDITED_KINDS } from '../../domain/kinds.ts';
import type { RawLog } from '../../domain/protocol/raw-log.ts';
import { StoreUnavailable } from '../../functions/ports/store.ts';
import { rawLogOf } from '../../functions/services/log/raw-log.ts';
import { readPlayers } from '../../functions/services/profiles/profile.ts';
import { readKeys } from '../../functions/services/seals/keys.ts';
import { type DataPlace, openToRead } from './room-data.ts';
import { SetupError } from './setup-error.ts';

function unreadable(error: unknown): never {
  const isExpected = error instanceof SetupError || error instanceof StoreUnavailable;
  throw isExpected ? new UnreadableLog(error.message) : error;
}

/** What the auditor's routes would answer, with no server. It is safe beside a running one. */
export async function openStoredLog(place: DataPlace): Promise<RawLog & { close(): Promise<void> }> {
  const data = await openToRead(place).catch(unreadable);
  const log = rawLogOf(data, AUDITED_KINDS);
  return {
    streams: (query) => log.streams(query).catch(unreadable),
    commits: (query) => log.commits(query).catch(unreadable),
    otherHalf: (query) => log.otherHalf(query).catch(unreadable),
    names: ({ ids }) => readPlayers(data, ids).catch(unreadable),
    keys: () => readKeys(data).catch(unreadable),
    close: () => data.close(),
  };
}
