import { useEffect, useRef, useState } from 'preact/hooks';
import { RecoveryOfferOncePlayed } from '../account/recovery-code.tsx';
import { LOBBY_TABS, type LobbyTab, links, redirect } from '../browser/route.ts';
import { OwnClubs } from '../clubs/own-clubs.tsx';
import { usePages } from '../loading/use-pages.ts';
import { useTask } from '../loading/use-task.ts';
import { TaskStatus, Waiting } from '../loading/waiting.tsx';
import { useSession } from '../session/session.ts';
import { TableDetails } from '../table/table-details.tsx';
import { NextTournament } from '../tournaments/lobby/next-tournament.tsx';
import { Toggle } from '../ui/form.tsx';
import { Icon } from '../ui/icon.tsx';
import { Page } from '../ui/page.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { WalletSummary } from '../wallet/wallet.tsx';
import { FORMATS, type Format, formatsOf } from '../words/game-names.ts';
import { words } from '../words/language.ts';
import { NewTableDialog } from './new-table-dialog.tsx';
import { playNow } from './play-now.ts';
import { TableList } from './table-list.tsx';

/** The lobby is not pushed. Each reading is one request, and a hidden tab makes none. */
const REFRESH_MS = 4000;
const PAGE_SIZE = 30;
const ALL = 'all';

export function LobbyPage({ variant }: { readonly variant: LobbyTab | undefined }) {
  const session = useSession();
  const task = useTask();
  const { app, lobby, games, newTable, wallet, records, formats } = words();
  const {
    items: listed,
    more,
    error,
  } = usePages(
    variant,
    (cursor) => session.client.lobbyPage({ order: 'busy', variant, cursor, limit: PAGE_SIZE }),
    { everyMs: REFRESH_MS },
  );
  // The room lists by game alone, so these sift the pages that have been read.
  const [wanted, setWanted] = useState<readonly Format[]>([]);
  const tables = listed?.filter((table) => wanted.every((format) => formatsOf(table).includes(format)));
  const [selectedId, setSelectedId] = useState<string>();
  const [isCreating, setCreating] = useState(false);
  const selected = tables?.find(({ id }) => id === selectedId) ?? tables?.[0];
  const mayCreate = session.room.playersCreateTables !== false;
  const details = useRef<HTMLDivElement>(null);
  // On a narrow screen, the details are below the list.
  useEffect(() => {
    if (selectedId) details.current?.scrollIntoView({ block: 'nearest' });
  }, [selectedId]);
  return (
    <Page class="lobby">
      <div class="row">
        <h1 class="grow">{app.lobby}</h1>
        <button
          type="button"
          class="button primary"
          aria-busy={task.isBusy}
          onClick={() => task.run(() => playNow(session, variant))}
        >
          {lobby.playNow}
        </button>
        {mayCreate && (
          <button type="button" class="button" onClick={() => setCreating(true)}>
            <Icon name="plus" />
            {newTable.title}
          </button>
        )}
      </div>
      <TaskStatus task={task} />
      <RecoveryOfferOncePlayed />
      <div class="lobby-doors">
        <NextTournament />
        <OwnClubs />
      </div>
      <Tabs
        label={lobby.games}
        tabs={[
          { name: ALL, title: lobby.allGames },
          ...LOBBY_TABS.map((name) => ({ name, title: name === 'mix' ? formats.mixes.custom : games[name] })),
        ]}
        selected={variant ?? ALL}
        onSelect={(name) => redirect(links.lobby(name === ALL ? undefined : name))}
      >
        <fieldset class="format-filter">
          <legend class="hint">{formats.filter}</legend>
          {FORMATS.map((format) => (
            <Toggle
              key={format}
              label={formats.names[format]}
              checked={wanted.includes(format)}
              onChange={(on) =>
                setWanted(on ? [...wanted, format] : wanted.filter((other) => other !== format))
              }
            />
          ))}
        </fieldset>
        <div class="panel flush">
          {tables && selected ? (
            <TableList tables={tables} selected={selected} onSelect={setSelectedId} />
          ) : (
            <div class="vacant">
              {tables ? (
                <p>{listed?.length ? formats.noneMatch : mayCreate ? lobby.empty : lobby.noneOpen}</p>
              ) : (
                <Waiting error={error} />
              )}
            </div>
          )}
          {more && (
            <button type="button" class="button more" onClick={more}>
              {lobby.moreTables}
            </button>
          )}
        </div>
        <div class="stack">
          {selected && (
            <div ref={details}>
              <TableDetails table={selected}>
                <a class="button primary" href={links.table(selected.id)}>
                  {lobby.open}
                </a>
              </TableDetails>
            </div>
          )}
          <section class="panel stack">
            <h2>{wallet.title}</h2>
            <WalletSummary />
            <a class="button" href={links.games()}>
              {records.title}
            </a>
          </section>
        </div>
      </Tabs>
      {isCreating && <NewTableDialog variant={variant ?? 'holdem'} onClose={() => setCreating(false)} />}
    </Page>
  );
}
