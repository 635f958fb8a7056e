import { useState } from 'preact/hooks';
import { isWithin } from '../../../domain/club/club.ts';
import { isManaging } from '../../../domain/club/pass.ts';
import type { ClubStanding } from '../../../domain/protocol/clubs/club.ts';
import { Paged } from '../loading/paged.tsx';
import { usePages } from '../loading/use-pages.ts';
import { CsvButton } from '../records/csv-button.tsx';
import { Net } from '../records/net.tsx';
import { StatsList } from '../records/stats-list.tsx';
import { roomTime } from '../session/room-clock.ts';
import { useSession } from '../session/session.ts';
import { Choice } from '../ui/choice.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { PlayerName } from '../ui/player-name.tsx';
import { Section } from '../ui/sheet.tsx';
import { chips, isolated } from '../words/format.ts';
import { words } from '../words/language.ts';
import { tagsAmong } from '../words/namesakes.ts';
import type { ClubProps } from './club-props.ts';
import { REFRESH_MS } from './club-props.ts';
import { Seasons, spanOf } from './seasons.tsx';

const ALL_TIME = '';
const COLUMNS = ['tournaments', 'wins', 'hands'] as const;

export function ClubStandings({ club, changed }: ClubProps) {
  const { client } = useSession();
  const { clubs: text } = words();
  const { seasons = [] } = club;
  const [chosenId, choose] = useState(
    () => seasons.find((each) => isWithin(each, roomTime()))?.id ?? ALL_TIME,
  );
  const season = seasons.find(({ id }) => id === chosenId);
  const [isComplete, setComplete] = useState(true);
  const list = usePages(
    season?.id,
    async (cursor) => {
      const page = await client.clubs.standingsPage(club.id, { season: season?.id, cursor, limit: 100 });
      setComplete(page.complete);
      return page;
    },
    { everyMs: REFRESH_MS },
  );

  return (
    <div class="stack">
      <Section title={text.tabs.standings} hint={text.standingsHint}>
        <div class="row bottom wrap">
          <Choice
            label={text.season}
            values={[ALL_TIME, ...seasons.map(({ id }) => id)]}
            value={season?.id ?? ALL_TIME}
            titleOf={(id) => seasons.find((each) => each.id === id)?.name ?? text.allTime}
            onChange={choose}
          />
          {season && <p class="hint season-span">{spanOf(season)}</p>}
        </div>
        {!isComplete && <p role="status">{text.counting}</p>}
        <Paged list={list} empty={text.noMembers}>
          {(rows) => <StandingsTable rows={rows} />}
        </Paged>
        <CsvButton
          fileName={`tapis-${season?.id ?? club.id}-standings.csv`}
          read={() => client.clubs.standingsCsv(club.id, season?.id)}
        />
      </Section>
      {isManaging(club.role) && <Seasons club={club} changed={changed} onAdded={choose} />}
    </div>
  );
}

function StandingsTable({ rows }: { readonly rows: readonly ClubStanding[] }) {
  const { player } = useSession();
  const { clubs: text, results } = words();
  const [shown, show] = useState<ClubStanding>();
  const tagOf = tagsAmong(rows);
  return (
    <>
      <table class="list ledger club-standings">
        <thead>
          <tr>
            <th class="number">{text.columns.rank}</th>
            <th>{results.player}</th>
            <th class="number">{text.columns.points}</th>
            <th class="number">{results.net}</th>
            {COLUMNS.map((column) => (
              <th key={column} class="number detail">
                {text.columns[column]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.playerId} class={row.playerId === player.id ? 'selected' : undefined}>
              <td class="number">{rankIn(rows, row)}</td>
              <td>
                <button type="button" class="name-button" onClick={() => show(row)}>
                  <PlayerName name={row.name} tag={tagOf(row.playerId)} />
                </button>
              </td>
              <td class="number">{chips(row.points)}</td>
              <td class="number">
                <Net amount={row.net} />
              </td>
              {COLUMNS.map((column) => (
                <td key={column} class="number detail">
                  {chips(row[column])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {shown && (
        <Dialog title={isolated(shown.name)} onClose={() => show(undefined)}>
          <dl class="figures thirds">
            {COLUMNS.map((column) => (
              <div key={column}>
                <dt>{text.columns[column]}</dt>
                <dd>{chips(shown[column])}</dd>
              </div>
            ))}
          </dl>
          {shown.stats ? <StatsList stats={shown.stats} /> : <p class="hint">{text.statsHidden}</p>}
        </Dialog>
      )}
    </>
  );
}

/** Equal results share a rank, and somebody who has not played has none. */
function rankIn(rows: readonly ClubStanding[], { points, net, tournaments, hands }: ClubStanding): string {
  if (tournaments + hands === 0) return '–';
  return chips(1 + rows.findIndex((row) => row.points === points && row.net === net));
}
