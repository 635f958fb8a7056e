import { useMemo, useState } from 'preact/hooks';
import type { TapisClient } from '../../sdk/client.ts';
import { links } from '../browser/route.ts';
import { Paged } from '../loading/paged.tsx';
import { usePages } from '../loading/use-pages.ts';
import { PendingPage } from '../loading/waiting.tsx';
import { LiveTournament } from '../session/live-tournament.ts';
import { HostPanel } from '../tournaments/event/host-panel.tsx';
import { Progress } from '../tournaments/event/progress.tsx';
import { Standings } from '../tournaments/event/standings.tsx';
import { TablesInPlay } from '../tournaments/event/tables-in-play.tsx';
import { TournamentRow } from '../tournaments/lobby/tournament-row.tsx';
import { factsOf } from '../tournaments/tournament-words.ts';
import { useTournament } from '../tournaments/use-tournament.ts';
import { Toggle } from '../ui/form.tsx';
import { Sheet } from '../ui/sheet.tsx';
import { isolated, tableName } from '../words/format.ts';
import { words } from '../words/language.ts';

const REFRESH_MS = 5000;

export function AllTournaments({ client }: { readonly client: TapisClient }) {
  const { desk } = words();
  const [isPrivate, setPrivate] = useState(false);
  const list = usePages(isPrivate, (cursor) => client.listTournaments({ cursor, private: isPrivate }), {
    everyMs: REFRESH_MS,
  });
  return (
    <Sheet title={desk.sections.tournaments}>
      <Toggle label={desk.privateTournaments} checked={isPrivate} onChange={setPrivate} />
      <div class="panel stack">
        <Paged list={list} empty={desk.noTournaments}>
          {(tournaments) => (
            <ul class="rows">
              {tournaments.map((each) => (
                <TournamentRow key={each.id} tournament={each} href={links.desk('tournaments', each.id)} />
              ))}
            </ul>
          )}
        </Paged>
      </div>
    </Sheet>
  );
}

export function TournamentFile({ client, id }: { readonly client: TapisClient; readonly id: string }) {
  const live = useMemo(() => new LiveTournament(client, id), [client, id]);
  const { tournament, error } = useTournament(live);
  if (!tournament) return <PendingPage error={error} />;
  return (
    <Sheet
      title={tableName(tournament)}
      about={[...factsOf(tournament), isolated(tournament.creator.name), id].join(' · ')}
    >
      <Progress tournament={tournament} />
      <HostPanel client={client} tournament={tournament} take={(answer) => live.take(answer)} />
      <Standings client={client} tournament={tournament} />
      <TablesInPlay
        client={client}
        tournament={tournament}
        linkTo={(tableId) => links.desk('tables', tableId)}
      />
    </Sheet>
  );
}
