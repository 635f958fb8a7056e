import { stringify } from 'csv-stringify/sync';
import { FOR_SPREADSHEETS } from '../../../domain/protocol/csv.ts';
import type { Page } from '../../../domain/protocol/resources.ts';
import { isRefusal, type Refusal, refuse } from '../../../domain/refusal.ts';

/** Each row costs a read for its name. */
export const MAX_CSV_ROWS = 2000;

/** A whole list, from its one page. */
export function csvOf(
  page: Page<object> | Refusal,
  columns: readonly string[],
  limit = MAX_CSV_ROWS,
): string | Refusal {
  if (isRefusal(page)) return page;
  if (page.next !== null) {
    const message = `This list has more than ${limit} players. Read it as JSON, a page at a time.`;
    return refuse('too-many-rows', message, { limit });
  }
  return stringify([...page.items], { ...FOR_SPREADSHEETS, columns });
}
