import { links } from '../browser/route.ts';
import { backToClub } from '../clubs/use-club.ts';
import { useRead } from '../loading/use-read.ts';
import { useSession } from '../session/session.ts';
import { Sheet } from '../ui/sheet.tsx';
import { tableName } from '../words/format.ts';
import { words } from '../words/language.ts';
import { Results } from './results.tsx';
import { factsOf } from './table-row.tsx';

export function ResultsPage({ tableId }: { readonly tableId: string }) {
  const { client } = useSession();
  const { history, table: text } = words();
  // The heading only: someone whom the host has removed may still read the results.
  const { value: table } = useRead(tableId, () => client.listing(tableId));
  return (
    <Sheet
      title={table ? tableName(table) : text.felt}
      about={table && factsOf(table).join(' · ')}
      back={
        (table?.status === 'closed' && backToClub(table.clubId)) || {
          href: links.table(tableId),
          label: history.backToTable,
        }
      }
    >
      <Results client={client} tableId={tableId} />
    </Sheet>
  );
}
