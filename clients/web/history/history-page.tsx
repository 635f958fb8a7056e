import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TapisClient } from '../../sdk/client.ts';
import type { HandCheck } from '../../sdk/events.ts';
import { usePages } from '../loading/use-pages.ts';
import { useRead } from '../loading/use-read.ts';
import { Waiting } from '../loading/waiting.tsx';
import { TableHeading } from '../table/table-heading.tsx';
import { Page } from '../ui/page.tsx';
import { stakesLabel, tableName } from '../words/format.ts';
import { words } from '../words/language.ts';
import { Downloads } from './downloads.tsx';
import { HandList } from './hand-list.tsx';
import { Replayer } from './replayer.tsx';

interface HistoryPageProps {
  readonly client: TapisClient;
  readonly tableId: string;
  readonly hand: number | undefined;
  readonly linkTo: (hand: number) => string;
  readonly back: { readonly href: string; readonly label: string };
  /** These two are for a table that is being watched. */
  readonly latest?: number | undefined;
  readonly checks?: ReadonlyMap<number, HandCheck>;
  /** What may be done about the hand that is shown. */
  readonly actsFor?: (hand: number) => ComponentChildren;
}

export function HistoryPage(props: HistoryPageProps) {
  const { client, tableId, hand, linkTo, back, latest, checks, actsFor } = props;
  const { app, games, limits, table, history: text } = words();

  const {
    items,
    more,
    error: listError,
  } = usePages(tableId, (cursor) => client.handsPage(tableId, { cursor, limit: 20 }), { revision: latest });
  // Fixed once known, so that the end of another hand does not snatch away the one being watched.
  const [opening, setOpening] = useState(latest);
  const newest = latest ?? items?.[0]?.number;
  useEffect(() => setOpening((first) => first ?? newest), [newest]);
  const number = hand ?? opening;
  const { value: sealed, error } = useRead(number, async () =>
    number === undefined ? undefined : client.seals.hand(tableId, number),
  );
  const history = sealed?.history;
  // On a phone the list is below the felt, and the hand that was tapped would be out of sight.
  useEffect(() => void scrollTo(0, 0), [hand]);
  const facts = history
    ? [
        games[history.variant],
        limits[history.limit],
        history.tournament && table.level(history.tournament.level),
        stakesLabel(history.stakes, history.limit),
        history.bombPot && words().formats.bombPot,
        table.hand(history.number),
      ]
    : [];

  return (
    <Page class="table-page">
      <TableHeading
        name={history ? tableName({ name: history.tableName, variant: history.variant }) : table.history}
        facts={facts}
        back={back}
      >
        {sealed && <Downloads sealed={sealed} />}
      </TableHeading>
      {sealed && history ? (
        <Replayer
          key={history.number}
          history={history}
          seal={sealed.status}
          check={checks?.get(history.number)}
        />
      ) : (
        <div class="floor vacant">
          {items && number === undefined ? <p>{text.none}</p> : <Waiting error={error ?? listError} />}
        </div>
      )}
      <div class="side">
        {history && actsFor?.(history.number)}
        <nav class="panel past-hands" aria-label={text.hands}>
          <h2>{text.hands}</h2>
          <HandList linkTo={linkTo} hands={items ?? []} shown={history?.number} />
          {more && (
            <button type="button" class="button" onClick={more}>
              {app.older}
            </button>
          )}
        </nav>
      </div>
    </Page>
  );
}
