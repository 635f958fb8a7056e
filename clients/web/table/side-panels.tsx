import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { TableView } from '../../sdk/index.ts';
import { RecoveryOffer } from '../account/recovery-code.tsx';
import { links } from '../browser/route.ts';
import { TableStats } from '../clubs/table-stats.tsx';
import { runsIt, useClubOf } from '../clubs/use-club.ts';
import type { LiveTable } from '../session/live-table.ts';
import { useSession } from '../session/session.ts';
import { Tabs } from '../ui/tabs.tsx';
import { useShortcuts } from '../ui/use-shortcuts.ts';
import { words } from '../words/language.ts';
import { CHAT_FIELD_ID, Chat } from './chat.tsx';
import { DealerLog } from './dealer-log.tsx';
import { HostControls } from './host-controls.tsx';
import { Invitation } from './invitation.tsx';
import { LastHand } from './last-hand.tsx';
import { Standings } from './standings.tsx';

export function SidePanels({
  live,
  table,
  children,
}: {
  readonly live: LiveTable;
  readonly table: TableView;
  readonly children: ComponentChildren;
}) {
  const { player } = useSession();
  const { table: text, host } = words();
  const [tab, setTab] = useState<'chat' | 'host'>('chat');
  const club = useClubOf(table.settings);
  const isHosting =
    runsIt({ ...table.settings, creator: table.creator }, player.id, club) &&
    (table.status === 'open' || table.status === 'paused');
  const hasFinished = table.tournament?.finishers.some(({ playerId }) => playerId === player.id) ?? false;
  const [chatCalls, setChatCalls] = useState(0);
  useShortcuts({
    t: () => {
      setTab('chat');
      setChatCalls(chatCalls + 1);
    },
  });
  // Behind the host's tab, the field does not exist until the next drawing.
  useLayoutEffect(() => {
    if (chatCalls > 0) document.getElementById(CHAT_FIELD_ID)?.focus();
  }, [chatCalls]);
  return (
    <div class="side">
      {children}
      {isHosting && !table.floor && table.invitationCode && (
        <Invitation code={table.invitationCode} isLeading={!table.hand && !table.lastHand} />
      )}
      {table.settings.sitAndGo && (
        <Standings
          table={table}
          isLeading={table.tournament !== null && (table.status === 'closed' || hasFinished)}
        />
      )}
      <LastHand live={live} table={table} />
      {club?.sharesStats && table.seats.length > 0 && <TableStats table={table} />}
      {table.you && table.lastHand && <RecoveryOffer />}
      {!table.floor && (
        <a class="button results-link" href={links.results(table.id)}>
          {words().results.title}
        </a>
      )}
      <DealerLog live={live} />
      <div class="panel talk">
        {isHosting ? (
          <Tabs
            label={text.panels}
            tabs={[
              { name: 'chat', title: text.chat },
              { name: 'host', title: host.title },
            ]}
            selected={tab}
            onSelect={setTab}
          >
            {tab === 'chat' ? <Chat live={live} /> : <HostControls live={live} table={table} />}
          </Tabs>
        ) : (
          <>
            <h2>{text.chat}</h2>
            <Chat live={live} />
          </>
        )}
      </div>
    </div>
  );
}
