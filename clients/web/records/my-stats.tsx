import { useState } from 'preact/hooks';
import { addStats, NO_STATS } from '../../../domain/stats/stats.ts';
import { useRead } from '../loading/use-read.ts';
import { Waiting } from '../loading/waiting.tsx';
import { useSession } from '../session/session.ts';
import { Choice } from '../ui/choice.tsx';
import { Section } from '../ui/sheet.tsx';
import { chips, lookUp } from '../words/format.ts';
import { words } from '../words/language.ts';
import { Net } from './net.tsx';
import { NetChart } from './net-chart.tsx';
import { StatsList } from './stats-list.tsx';

const ALL = '';

export function MyStats() {
  const { client } = useSession();
  const { records, results, lobby, games: titles } = words();
  const [variant, setVariant] = useState(ALL);
  // In turn, since each has the room add the latest hands to the same record.
  const { value, error } = useRead('stats', async () => ({
    games: await client.myStatsByGame(),
    steps: await client.myNetOverTime(),
  }));
  if (!value || value.games.length === 0)
    return <div class="panel vacant">{value ? <p>{records.noHands}</p> : <Waiting error={error} />}</div>;

  const { games, steps } = value;
  const total = games.reduce(addStats, NO_STATS);
  const titleOf = (name: string) => (name === ALL ? lobby.allGames : (lookUp(titles, name) ?? name));
  return (
    <div class="stack">
      <Section title={records.overTime} hint={records.overTimeHint}>
        <NetChart steps={steps} />
        <table class="list ledger">
          <thead>
            <tr>
              <th>{records.game}</th>
              <th class="number">{results.hands}</th>
              <th class="number">{results.net}</th>
            </tr>
          </thead>
          <tbody>
            {[...games, ...(games.length > 1 ? [{ variant: ALL, ...total }] : [])].map((game) => (
              <tr key={game.variant}>
                <td>{titleOf(game.variant)}</td>
                <td class="number">{chips(game.hands)}</td>
                <td class="number">
                  <Net amount={game.net} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Section>
      <Section title={records.style}>
        {games.length > 1 && (
          <Choice
            label={records.game}
            values={[ALL, ...games.map((game) => game.variant)]}
            value={variant}
            titleOf={titleOf}
            onChange={setVariant}
          />
        )}
        <StatsList stats={games.find((game) => game.variant === variant) ?? total} />
      </Section>
    </div>
  );
}
