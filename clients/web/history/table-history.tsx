import { links } from '../browser/route.ts';
import type { LiveTable } from '../session/live-table.ts';
import { useSession } from '../session/session.ts';
import { words } from '../words/language.ts';
import { HistoryPage } from './history-page.tsx';
import { ReportButton } from './report-button.tsx';

/** A table's past hands as its player sees them, kept up with the table. */
export function TableHistory({
  live,
  hand,
}: {
  readonly live: LiveTable;
  readonly hand: number | undefined;
}) {
  return (
    <HistoryPage
      client={useSession().client}
      tableId={live.id}
      hand={hand}
      linkTo={(number) => links.history(live.id, number)}
      back={{ href: links.table(live.id), label: words().history.backToTable }}
      latest={live.view.value?.lastHand?.number}
      checks={live.checks.value}
      actsFor={(number) => <ReportButton key={number} tableId={live.id} hand={number} />}
    />
  );
}
