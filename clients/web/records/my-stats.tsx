import { useRead } from '../loading/use-read.ts';
import { Waiting } from '../loading/waiting.tsx';
import { useSession } from '../session/session.ts';
import { chips, percent } from '../words/format.ts';
import { words } from '../words/language.ts';
import { Net } from './net.tsx';

const RATES = ['vpip', 'pfr', 'threeBet', 'wentToShowdown', 'wonAtShowdown'] as const;

export function MyStats() {
  const { client } = useSession();
  const { records, results } = words();
  const { value: stats, error } = useRead('stats', () => client.myStats());
  if (!stats)
    return (
      <div class="vacant">
        <Waiting error={error} />
      </div>
    );
  if (stats.hands === 0) return <p class="vacant">{records.noHands}</p>;
  return (
    <>
      <dl class="figures">
        <div>
          <dt>{results.hands}</dt>
          <dd>{chips(stats.hands)}</dd>
        </div>
        <div>
          <dt>{results.net}</dt>
          <dd>
            <Net amount={stats.net} />
          </dd>
        </div>
      </dl>
      <dl class="rules">
        {RATES.map((name) => {
          const { times, chances } = stats[name];
          return (
            <div key={name}>
              <dt>{records.rates[name]}</dt>
              <dd>
                {chances === 0 ? '–' : `${percent(times / chances)} (${chips(times)}/${chips(chances)})`}
              </dd>
            </div>
          );
        })}
        <div>
          <dt>{records.aggression}</dt>
          <dd>
            {chips(stats.aggression.raises)} : {chips(stats.aggression.calls)}
          </dd>
        </div>
      </dl>
    </>
  );
}
