import type { Admin } from '../../sdk/admin.ts';
import type { TapisClient } from '../../sdk/client.ts';
import { links } from '../browser/route.ts';
import { Paged } from '../loading/paged.tsx';
import { usePages } from '../loading/use-pages.ts';
import { useRead, useRevision } from '../loading/use-read.ts';
import { Waiting } from '../loading/waiting.tsx';
import { Results } from '../records/results.tsx';
import { factsOf, TableRow } from '../records/table-row.tsx';
import { Form, TextField } from '../ui/form.tsx';
import { PlayerName } from '../ui/player-name.tsx';
import { Section, Sheet } from '../ui/sheet.tsx';
import { isolated, moment, tableName } from '../words/format.ts';
import { words } from '../words/language.ts';
import { idTag } from '../words/namesakes.ts';
import { ActButton } from './act-button.tsx';

const REFRESH_MS = 5000;

export function OpenTables({ admin }: { readonly admin: Admin }) {
  const { desk } = words();
  const list = usePages('tables', (cursor) => admin.tablesPage({ cursor }), { everyMs: REFRESH_MS });
  const open = (data: FormData) => {
    location.hash = links.desk('tables', encodeURIComponent(String(data.get('id')).trim()));
  };
  return (
    <Sheet title={desk.sections.tables}>
      <Form class="row bottom" onSubmit={open}>
        <TextField name="id" label={desk.tableId} isCode />
        <button type="submit" class="button">
          {desk.find}
        </button>
      </Form>
      <div class="panel stack">
        <Paged list={list} empty={desk.noTables}>
          {(tables) => (
            <ul class="rows">
              {tables.map((table) => (
                <TableRow
                  key={table.id}
                  table={table}
                  href={links.desk('tables', table.id)}
                  note={isolated(table.creator.name)}
                >
                  <span class="number">
                    {table.players.length}/{table.seats}
                  </span>
                </TableRow>
              ))}
            </ul>
          )}
        </Paged>
      </div>
    </Sheet>
  );
}

export function TableFile({ client, tableId }: { readonly client: TapisClient; readonly tableId: string }) {
  const { desk, host, lobby, table: text } = words();
  const [revision, changed] = useRevision();
  const { value: table, error } = useRead(tableId, () => client.listing(tableId), {
    revision,
    everyMs: REFRESH_MS,
  });
  if (!table)
    return (
      <Sheet title={desk.sections.tables}>
        <Waiting error={error} />
      </Sheet>
    );
  const close = (reason: string) => client.admin.closeTable(tableId, reason);
  return (
    <Sheet
      title={tableName(table)}
      about={[...factsOf(table), lobby.status[table.status], tableId].join(' · ')}
      tools={
        <div class="row">
          <a class="button" href={links.deskHistory(tableId)}>
            {text.history}
          </a>
          {table.tournamentId && (
            <a class="button" href={links.desk('tournaments', table.tournamentId)}>
              {lobby.tournament}
            </a>
          )}
          {!table.tournamentId && (table.status === 'open' || table.status === 'paused') && (
            <ActButton title={host.close} warning={host.closeWarning} isGrave act={close} onDone={changed} />
          )}
        </div>
      }
    >
      {!table.tournamentId && (
        <Results
          client={client}
          tableId={tableId}
          playerLink={(playerId) => links.desk('players', playerId)}
        />
      )}
      <KeptChat admin={client.admin} tableId={tableId} />
    </Sheet>
  );
}

function KeptChat({ admin, tableId }: { readonly admin: Admin; readonly tableId: string }) {
  const { desk, table } = words();
  const list = usePages(tableId, (cursor) => admin.chatPage(tableId, { cursor }));
  return (
    <Section title={table.chat}>
      <Paged list={list} empty={desk.noChat}>
        {(lines) => (
          <ol class="rows">
            {lines.map(({ lineId, playerId, name, text, time }) => (
              <li key={lineId}>
                <p class="row-text chat-line">
                  <a href={links.desk('players', playerId)}>
                    <PlayerName name={name} tag={idTag(playerId)} />
                  </a>{' '}
                  <bdi>{text}</bdi>
                </p>
                <span class="hint">{moment(time)}</span>
              </li>
            ))}
          </ol>
        )}
      </Paged>
    </Section>
  );
}
