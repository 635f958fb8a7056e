import type { Standing, TapisClient, TournamentView } from '../../../sdk/index.ts';
import { Paged } from '../../loading/paged.tsx';
import { usePages } from '../../loading/use-pages.ts';
import { CsvButton } from '../../records/csv-button.tsx';
import { BotMark } from '../../ui/bot-mark.tsx';
import { PlayerName } from '../../ui/player-name.tsx';
import { Section } from '../../ui/sheet.tsx';
import { chips } from '../../words/format.ts';
import { words } from '../../words/language.ts';
import { tagsAmong } from '../../words/namesakes.ts';
import { isOver, refreshMsOf } from '../use-tournament.ts';

const PAGE_SIZE = 25;

interface StandingsProps {
  readonly client: TapisClient;
  readonly tournament: TournamentView;
  readonly playerId?: string;
}

export function Standings({ client, tournament, playerId }: StandingsProps) {
  const { tournaments: text, results, lobby } = words();
  const { id, status, bounty, you } = tournament;
  const list = usePages(id, (cursor) => client.listStandings(id, { cursor, limit: PAGE_SIZE }), {
    everyMs: refreshMsOf(tournament),
    revision: `${status} ${you?.status}`,
  });
  if (status === 'cancelled') return null;
  const tagOf = tagsAmong(list.items ?? []);
  const hasStarted = status !== 'registering';
  const isPlayed = hasStarted && !isOver(tournament);
  const columns = [
    ...(isPlayed ? (['stack'] as const) : []),
    ...(hasStarted ? (['prize'] as const) : []),
    ...(hasStarted && bounty ? (['bounties'] as const) : []),
  ];

  const row = (standing: Standing, index: number) => (
    <tr
      key={standing.playerId}
      aria-current={standing.playerId === playerId}
      class={isPlayed && standing.place !== null ? 'out' : undefined}
    >
      {hasStarted && <td class="number">{chips(standing.place ?? index + 1)}</td>}
      <td class="who">
        <span class="row">
          <PlayerName name={standing.name} tag={tagOf(standing.playerId)} />
          <BotMark playerId={standing.playerId} />
        </span>
      </td>
      {columns.map((column) => (
        <td key={column} class={column === 'stack' ? 'number' : 'number gain'}>
          {column === 'stack' && standing.place !== null
            ? text.out
            : standing[column] > 0 && chips(standing[column])}
        </td>
      ))}
    </tr>
  );

  return (
    <Section title={hasStarted ? text.standings : lobby.players} hint={isPlayed ? results.hint : undefined}>
      <Paged list={list} empty={text.nobody}>
        {(standings) => (
          <table class="list ledger ranking">
            <thead>
              <tr>
                {hasStarted && <th class="number">{text.columns.place}</th>}
                <th>{results.player}</th>
                {columns.map((column) => (
                  <th key={column} class="number">
                    {text.columns[column]}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>{standings.map(row)}</tbody>
          </table>
        )}
      </Paged>
      {Boolean(list.items?.length) && (
        <CsvButton fileName={`tapis-${id}-standings.csv`} read={() => client.getStandingsCsv(id)} />
      )}
    </Section>
  );
}
