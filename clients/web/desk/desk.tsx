import type { TapisClient } from '../../sdk/client.ts';
import type { DeskRoute } from '../browser/route.ts';
import { DESK_SECTIONS, links } from '../browser/route.ts';
import { LanguagePicker } from '../frame/language-picker.tsx';
import { Notices } from '../frame/notices.tsx';
import { HistoryPage } from '../history/history-page.tsx';
import { useRead } from '../loading/use-read.ts';
import { PendingPage } from '../loading/waiting.tsx';
import { words } from '../words/language.ts';
import { Acts } from './acts.tsx';
import { DeskDoor, operatorClient, operatorToken } from './desk-door.tsx';
import { Bans, Directory } from './directory.tsx';
import { Integrity } from './integrity/integrity.tsx';
import { closeReport } from './integrity/open-report.ts';
import { PlayerFile } from './player-file.tsx';
import { Reports } from './reports.tsx';
import { Revocation } from './revocation.tsx';
import { OpenTables, TableFile } from './tables.tsx';
import { AllTournaments, TournamentFile } from './tournaments.tsx';
import { Webhooks } from './webhooks.tsx';

/** It needs no player, so an operator does not have to be one. */
export function Desk({ route }: { readonly route: DeskRoute }) {
  const { desk } = words();
  const token = operatorToken.value;
  const { value: client, error } = useRead(token, async () => (token ? operatorClient(token) : undefined));
  if (!token) return <DeskDoor />;
  const leave = () => {
    operatorToken.value = null;
    closeReport();
  };
  return (
    <>
      <header class="top-bar">
        <a class="brand" href={links.lobby()}>
          Tapis
        </a>
        <span class="grow">{desk.title}</span>
        <LanguagePicker />
        <button type="button" class="button" onClick={leave}>
          {desk.leave}
        </button>
      </header>
      <Notices />
      {!route.hands && (
        <nav class="desk-sections" aria-label={desk.title}>
          {DESK_SECTIONS.map((name) => (
            <a key={name} href={links.desk(name)} aria-current={name === route.section}>
              {desk.sections[name]}
            </a>
          ))}
        </nav>
      )}
      {client ? (
        <DeskPage key={`${route.section} ${route.id}`} client={client} route={route} />
      ) : (
        <PendingPage error={error} />
      )}
    </>
  );
}

function DeskPage({
  client,
  route: { section, id, hands },
}: {
  readonly client: TapisClient;
  readonly route: DeskRoute;
}) {
  const { admin } = client;
  switch (section) {
    case 'players':
      return id ? <PlayerFile admin={admin} playerId={id} /> : <Directory admin={admin} />;
    case 'bans':
      return <Bans admin={admin} />;
    case 'reports':
      return <Reports admin={admin} />;
    case 'integrity':
      if (!id || !hands) return <Integrity />;
      return (
        <HistoryPage
          client={client}
          tableId={id}
          hand={hands.shown}
          linkTo={(hand) => links.deskHistory(id, hand, 'integrity')}
          back={{ href: links.desk('integrity'), label: words().integrity.back }}
        />
      );
    case 'tables':
      if (!id) return <OpenTables admin={admin} />;
      if (!hands) return <TableFile client={client} tableId={id} />;
      return (
        <HistoryPage
          client={client}
          tableId={id}
          hand={hands.shown}
          linkTo={(hand) => links.deskHistory(id, hand)}
          back={{ href: links.desk('tables', id), label: words().history.backToTable }}
        />
      );
    case 'tournaments':
      return id ? <TournamentFile client={client} id={id} /> : <AllTournaments client={client} />;
    case 'webhooks':
      return <Webhooks admin={admin} />;
    case 'tokens':
      return <Revocation admin={admin} />;
    case 'record':
      return <Acts admin={admin} />;
  }
}
