import type { Rate, Stats } from '../../../domain/stats/stats.ts';
import { RATES } from '../../../domain/stats/stats.ts';
import { chips, percent } from '../words/format.ts';
import { words } from '../words/language.ts';

export function rateLabel({ times, chances }: Rate): string {
  return chances === 0 ? '–' : percent(times / chances);
}

/** Each figure, with a sentence that says what it counts. */
export function StatsList({ stats }: { readonly stats: Stats }) {
  const { records } = words();
  const { raises, calls } = stats.aggression;
  const figures = [
    ...RATES.map((name) => ({
      title: records.rates[name],
      value: rateLabel(stats[name]),
      sentence:
        stats[name].chances === 0
          ? records.noChance
          : records.sentences[name](stats[name].times, stats[name].chances),
    })),
    {
      title: records.aggression,
      value: `${chips(raises)}\u00a0:\u00a0${chips(calls)}`,
      sentence: records.aggressionSentence(raises, calls),
    },
  ];
  return (
    <dl class="stats-list">
      {figures.map(({ title, value, sentence }) => (
        <div key={title}>
          <dt>{title}</dt>
          <dd class="number">{value}</dd>
          <dd class="hint">{sentence}</dd>
        </div>
      ))}
    </dl>
  );
}
