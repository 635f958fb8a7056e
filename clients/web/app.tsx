import { useEffect } from 'preact/hooks';
import { AccountPage } from './account/account-page.tsx';
import { SealAlarmNotice } from './account/seals.tsx';
import { route } from './browser/route.ts';
import { ClubPage } from './clubs/club-page.tsx';
import { ClubsPage } from './clubs/clubs-page.tsx';
import { Desk } from './desk/desk.tsx';
import { LinkPage } from './frame/by-code.tsx';
import { Entrance } from './frame/entrance.tsx';
import { Notices } from './frame/notices.tsx';
import { TopBar } from './frame/top-bar.tsx';
import { TableHistory } from './history/table-history.tsx';
import { InvitationPage } from './lobby/invitation-page.tsx';
import { LobbyPage } from './lobby/lobby-page.tsx';
import { GamesPage } from './records/games-page.tsx';
import { ResultsPage } from './records/results-page.tsx';
import type { Room } from './session/entry.ts';
import { entry } from './session/entry.ts';
import { SessionContext, useSession } from './session/session.ts';
import { TablePage } from './table/table-page.tsx';
import { ClockPage } from './tournaments/event/clock-page.tsx';
import { TournamentPage } from './tournaments/event/tournament-page.tsx';
import { NewTournamentPage } from './tournaments/form/new-tournament-page.tsx';
import { TournamentsPage } from './tournaments/lobby/tournaments-page.tsx';
import { TournamentCalls } from './tournaments/playing/calls.tsx';

export function App() {
  const current = entry.value;
  const here = route.value;
  if (here.page === 'desk') return <Desk route={here} />;
  if (here.page === 'link' && 'room' in current)
    return <LinkPage key={here.code} entry={current} code={here.code} />;
  if (current.stage !== 'inside') return <Entrance entry={current} />;
  return (
    <SessionContext.Provider value={current.session}>
      {here.page !== 'clock' && <TopBar room={current.room} />}
      <Notices isReconnecting={current.session.isReconnecting.value}>
        <SealAlarmNotice />
        <TournamentCalls />
      </Notices>
      <Page room={current.room} />
    </SessionContext.Provider>
  );
}

function Page({ room }: { readonly room: Room }) {
  const session = useSession();
  const here = route.value;
  const tableId = here.page === 'table' || here.page === 'history' ? here.tableId : undefined;
  useEffect(() => {
    const table = tableId === undefined ? undefined : session.table(tableId);
    table?.watch();
    return () => table?.unwatchUnlessJoined();
  }, [session, tableId]);

  switch (here.page) {
    case 'lobby':
      return <LobbyPage variant={here.variant} />;
    case 'invitation':
      return <InvitationPage key={here.code} code={here.code} />;
    case 'table':
      return <TablePage key={here.tableId} live={session.table(here.tableId)} />;
    case 'history':
      return <TableHistory key={here.tableId} live={session.table(here.tableId)} hand={here.hand} />;
    case 'results':
      return <ResultsPage key={here.tableId} tableId={here.tableId} />;
    case 'games':
      return <GamesPage tab={here.tab} />;
    case 'tournaments':
      return <TournamentsPage tab={here.tab} />;
    case 'new-tournament':
      return <NewTournamentPage clubId={here.clubId} />;
    case 'clubs':
      return <ClubsPage />;
    case 'club':
      return <ClubPage key={here.clubId} clubId={here.clubId} tab={here.tab} />;
    case 'tournament':
      return <TournamentPage key={here.tournamentId} tournamentId={here.tournamentId} />;
    case 'clock':
      return <ClockPage key={here.tournamentId} tournamentId={here.tournamentId} />;
    case 'account':
      return <AccountPage room={room} />;
    case 'link':
    case 'desk':
      return null;
  }
}
