import type { Typed } from '../../../domain/log/stream-kind.ts';
import type { Page, PageQuery } from '../../../domain/protocol/resources.ts';
import type { LedgerEntry } from '../../../domain/protocol/wallet-view.ts';
import { isRefusal, type Refusal } from '../../../domain/refusal.ts';
import { tournamentKind } from '../../../domain/tournament/kind.ts';
import { ledgerEntriesOf } from '../../../domain/wallet/view.ts';
import { parseCountCursor } from '../log/cursors.ts';
import type { Streams } from '../log/streams.ts';
import type { Room } from '../room.ts';

/** Newest first. A page can be short, since a ban is a commit and no entry. */
export async function readLedger(
  room: Room,
  playerId: string,
  { cursor, limit }: PageQuery,
): Promise<Page<LedgerEntry> | Refusal> {
  const to = parseCountCursor(cursor);
  if (isRefusal(to)) return to;
  const commits = await room.wallets.read(playerId, { to, limit, descending: true });
  const oldest = commits.at(-1)?.version ?? 1;
  const entries = commits.flatMap(ledgerEntriesOf);
  const [tables, tournaments] = await Promise.all([
    settingsOf(
      room.tables,
      entries.flatMap(({ tableId }) => tableId ?? []),
    ),
    settingsOf(
      room.streams(tournamentKind),
      entries.flatMap(({ tournamentId }) => tournamentId ?? []),
    ),
  ]);
  return {
    items: entries.map((entry) => ({
      ...entry,
      tableName: tables.get(entry.tableId)?.name,
      tournamentName: tournaments.get(entry.tournamentId ?? null)?.name,
    })),
    next: oldest > 1 ? String(oldest - 1) : null,
  };
}

/** Settings never change, so each stream's first commit is enough. */
export async function settingsOf<Settings>(
  { load }: Pick<Streams<{ readonly settings: Settings }, Typed, Typed>, 'load'>,
  ids: readonly string[],
): Promise<Map<string | null, Settings | undefined>> {
  const heads = await Promise.all([...new Set(ids)].map((id) => load(id, { checkpointAt: 1, upTo: 1 })));
  return new Map(heads.map(({ id, state }) => [id, state?.settings]));
}
