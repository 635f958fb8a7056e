import { isOperator } from '../../../domain/log/actor.ts';
import type { Page, PageQuery } from '../../../domain/protocol/resources.ts';
import type { TableResult } from '../../../domain/protocol/room/people.ts';
import { resultSchema } from '../../../domain/protocol/room/people.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { isRefusal, refuse } from '../../../domain/refusal.ts';
import { UNKNOWN_TABLE } from '../../../domain/table/seating/access.ts';
import { justAfter } from '../../ports/keys.ts';
import { pageOf } from '../log/cursors.ts';
import { checkWatcher } from '../members/doors.ts';
import { catchUpTally, resultOfRow, resultsOf } from '../projections/tally.ts';
import type { Room } from '../room.ts';
import { csvOf, MAX_CSV_ROWS } from './csv.ts';

/** For whoever may watch the table or has sat there, and for any operator. Leaving a club ends that. */
export async function readResults(
  room: Room,
  readerId: string,
  tableId: string,
  { cursor, limit }: PageQuery,
): Promise<Page<TableResult> | Refusal> {
  const { state, version } = await room.tables.load(tableId);
  if (!state) return UNKNOWN_TABLE;
  if (!(await catchUpTally(room, { state, version })))
    return refuse('unavailable', "This table's results are still being added up. Try again.");

  const pk = resultsOf(tableId);
  const barrier = isOperator(readerId) ? undefined : await checkWatcher(room, state, readerId);
  if (barrier?.reason === 'not-member') return barrier;
  if (barrier && !(await room.store.get({ pk, sk: readerId }))) return barrier;

  const { items, next } = pageOf(
    await room.store.query({ pk, from: cursor && justAfter(cursor), limit: limit + 1 }),
    limit,
  );
  const names = await room.names.read(items.map(({ sk }) => sk));
  return { items: items.map((item) => resultOfRow(item, names)), next };
}

/** All of them, winners first. */
export async function readResultsCsv(
  room: Room,
  readerId: string,
  tableId: string,
): Promise<string | Refusal> {
  const page = await readResults(room, readerId, tableId, { limit: MAX_CSV_ROWS });
  if (isRefusal(page)) return page;
  return csvOf(
    { ...page, items: page.items.toSorted((a, b) => b.net - a.net) },
    Object.keys(resultSchema.shape),
  );
}
