import type { Page, TapisClient, TournamentView } from '../../../sdk/index.ts';
import { links, redirect, TOURNAMENT_TABS, type TournamentTab } from '../../browser/route.ts';
import { Paged } from '../../loading/paged.tsx';
import { usePages } from '../../loading/use-pages.ts';
import { InvitationForm } from '../../lobby/invitation-page.tsx';
import { useSession } from '../../session/session.ts';
import { Icon } from '../../ui/icon.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { words } from '../../words/language.ts';
import { TournamentRow } from './tournament-row.tsx';

const REFRESH_MS = 5000;
const PAGE_SIZE = 20;

async function pageOf(
  client: TapisClient,
  tab: TournamentTab,
  cursor?: string,
): Promise<Page<TournamentView>> {
  const query = { cursor, limit: PAGE_SIZE };
  if (tab === 'mine') return client.listMyTournaments(query);
  const page = await client.listTournaments({ ...query, status: tab });
  if (tab !== 'running' || page.next !== null) return page;
  // To a player, one that is paused is still running. Those are few, and come last.
  const paused = await client.listTournaments({ status: 'paused', limit: 100 });
  return { items: [...page.items, ...paused.items], next: null };
}

export function TournamentsPage({ tab }: { readonly tab: TournamentTab }) {
  const { client, room } = useSession();
  const { app, tournaments: text, newTournament } = words();
  const list = usePages(tab, (cursor) => pageOf(client, tab, cursor), { everyMs: REFRESH_MS });
  return (
    <Sheet
      title={text.title}
      back={{ href: links.lobby(), label: app.backToLobby }}
      tools={
        room.playersCreateTables !== false && (
          <a class="button" href={links.newTournament()}>
            <Icon name="plus" />
            {newTournament.title}
          </a>
        )
      }
    >
      <Tabs
        label={text.title}
        tabs={TOURNAMENT_TABS.map((name) => ({ name, title: text.tabs[name] }))}
        selected={tab}
        onSelect={(name) => redirect(links.tournaments(name))}
      >
        <div class="panel stack">
          <Paged list={list} empty={text.none[tab]}>
            {(tournaments) => (
              <ul class="rows">
                {tournaments.map((each) => (
                  <TournamentRow key={each.id} tournament={each} href={links.tournament(each.id)} />
                ))}
              </ul>
            )}
          </Paged>
        </div>
      </Tabs>
      <InvitationForm />
    </Sheet>
  );
}
