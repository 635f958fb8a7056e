import { stringify } from 'csv-stringify/sync';
import type { Page } from '../../../domain/protocol/resources.ts';
import { isRefusal, type Refusal, refuse } from '../../../domain/refusal.ts';

/** Each row costs a read for its name. */
export const MAX_CSV_ROWS = 2000;

/** A whole list, from its one page. Excel needs the mark to read UTF-8, and would run a name such as `=1+1`. */
export function csvOf(page: Page<object> | Refusal, columns: readonly string[]): string | Refusal {
  if (isRefusal(page)) return page;
  if (page.next !== null) {
    const message = `This list has more than ${MAX_CSV_ROWS} players. Read it as JSON, a page at a time.`;
    return refuse('too-many-rows', message, { limit: MAX_CSV_ROWS });
  }
  return stringify([...page.items], {
    header: true,
    columns,
    bom: true,
    escape_formulas: true,
    // Where the separator is a semicolon, one in an unquoted name would start a cell of its own.
    quoted_match: /;/,
    record_delimiter: 'windows',
  });
}
