import type { TableResult } from '../../../domain/protocol/room/people.ts';
import type { TapisClient } from '../../sdk/client.ts';
import { Paged } from '../loading/paged.tsx';
import { usePages } from '../loading/use-pages.ts';
import { PlayerName } from '../ui/player-name.tsx';
import { Section } from '../ui/sheet.tsx';
import { chips } from '../words/format.ts';
import { words } from '../words/language.ts';
import { tagsAmong } from '../words/namesakes.ts';
import { CsvButton } from './csv-button.tsx';
import { Net } from './net.tsx';

const REFRESH_MS = 5000;
/** The net comes before these, so that it is never the one that a phone cuts off. */
const COLUMNS = ['boughtIn', 'cashedOut', 'stack', 'hands'] as const;

interface ResultsProps {
  readonly client: TapisClient;
  readonly tableId: string;
  readonly playerLink?: (playerId: string) => string;
}

export function Results({ client, tableId, playerLink }: ResultsProps) {
  const { results } = words();
  const list = usePages(tableId, (cursor) => client.resultsPage(tableId, { cursor, limit: 100 }), {
    everyMs: REFRESH_MS,
  });
  const tagOf = tagsAmong(list.items ?? []);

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
            <CsvButton fileName={`tapis-${tableId}-results.csv`} read={() => client.resultsCsv(tableId)} />
          </>
        )}
      </Paged>
    </Section>
  );
}
