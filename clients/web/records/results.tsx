import type { TableResult } from '../../../domain/protocol/room/people.ts';
import type { TapisClient } from '../../sdk/client.ts';
import { saveFile } from '../browser/save-file.ts';
import { Paged } from '../loading/paged.tsx';
import { usePages } from '../loading/use-pages.ts';
import { useTask } from '../loading/use-task.ts';
import { TaskStatus } from '../loading/waiting.tsx';
import { Icon } from '../ui/icon.tsx';
import { PlayerName } from '../ui/player-name.tsx';
import { Section } from '../ui/sheet.tsx';
import { chips } from '../words/format.ts';
import { words } from '../words/language.ts';
import { tagsAmong } from '../words/namesakes.ts';
import { Net } from './net.tsx';

const REFRESH_MS = 5000;
/** The net comes before these, so that it is never the one that a phone cuts off. */
const COLUMNS = ['boughtIn', 'cashedOut', 'stack', 'hands'] as const;

/** Without it, Excel reads the names in the system's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';

interface ResultsProps {
  readonly client: TapisClient;
  readonly tableId: string;
  readonly playerLink?: (playerId: string) => string;
}

export function Results({ client, tableId, playerLink }: ResultsProps) {
  const { results } = words();
  const task = useTask();
  const list = usePages(tableId, (cursor) => client.resultsPage(tableId, { cursor, limit: 100 }), {
    everyMs: REFRESH_MS,
  });
  const tagOf = tagsAmong(list.items ?? []);
  const download = async () =>
    saveFile(`tapis-${tableId}-results.csv`, BYTE_ORDER_MARK + (await client.resultsCsv(tableId)));

  function nameOf({ playerId, name }: TableResult) {
    const shown = <PlayerName name={name} tag={tagOf(playerId)} />;
    return playerLink ? <a href={playerLink(playerId)}>{shown}</a> : shown;
  }

  return (
    <Section title={results.title} hint={results.hint}>
      <Paged list={list} empty={results.none}>
        {(rows) => (
          <>
            <table class="list ledger results">
              <thead>
                <tr>
                  <th>{results.player}</th>
                  {['net' as const, ...COLUMNS].map((column) => (
                    <th key={column} class="number">
                      {results[column]}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {rows
                  .toSorted((a, b) => b.net - a.net)
                  .map((row) => (
                    <tr key={row.playerId}>
                      <td>{nameOf(row)}</td>
                      <td class="number">
                        <Net amount={row.net} />
                      </td>
                      {COLUMNS.map((column) => (
                        <td key={column} class="number">
                          {chips(row[column])}
                        </td>
                      ))}
                    </tr>
                  ))}
              </tbody>
            </table>
            <button type="button" class="button" aria-busy={task.isBusy} onClick={() => task.run(download)}>
              <Icon name="download" />
              {results.download}
            </button>
            <TaskStatus task={task} />
          </>
        )}
      </Paged>
    </Section>
  );
}
