import type { GamesTab } from '../browser/route.ts';
import { GAMES_TABS, links, redirect } from '../browser/route.ts';
import { Paged } from '../loading/paged.tsx';
import { usePages } from '../loading/use-pages.ts';
import { useSession } from '../session/session.ts';
import { Sheet } from '../ui/sheet.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { moment } from '../words/format.ts';
import { words } from '../words/language.ts';
import { MyStats } from './my-stats.tsx';
import { PlayedHands } from './played-hands.tsx';
import { TableRow } from './table-row.tsx';

const PAGE = { limit: 20 };

export function GamesPage({ tab }: { readonly tab: GamesTab }) {
  const { records, app } = words();
  return (
    <Sheet title={records.title} back={{ href: links.lobby(), label: app.backToLobby }}>
      <Tabs
        label={records.title}
        tabs={GAMES_TABS.map((name) => ({ name, title: records.tabs[name] }))}
        selected={tab}
        onSelect={(name) => redirect(links.games(name))}
      >
        {tab === 'stats' ? (
          <MyStats />
        ) : (
          <div class="panel stack">{tab === 'tables' ? <MyTables /> : <MyHands />}</div>
        )}
      </Tabs>
    </Sheet>
  );
}

function MyTables() {
  const { client } = useSession();
  const { records, results, table: text } = words();
  const list = usePages('tables', (cursor) => client.myTablesPage({ ...PAGE, cursor }));
  return (
    <Paged list={list} empty={records.noTables}>
      {(tables) => (
        <ul class="rows">
          {tables.map((table) => (
            <TableRow
              key={table.id}
              table={table}
              href={links.table(table.id)}
              note={moment(table.createdAt)}
            >
              <div class="row">
                <a class="button small" href={links.history(table.id)}>
                  {text.history}
                </a>
                <a
                  class="button small"
                  href={table.tournamentId ? links.tournament(table.tournamentId) : links.results(table.id)}
                >
                  {results.title}
                </a>
              </div>
            </TableRow>
          ))}
        </ul>
      )}
    </Paged>
  );
}

function MyHands() {
  const { client, player } = useSession();
  const list = usePages('hands', (cursor) => client.myHandsPage({ ...PAGE, cursor }));
  return <PlayedHands list={list} playerId={player.id} linkTo={links.history} />;
}
