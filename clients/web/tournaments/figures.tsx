import type { TournamentView } from '../../sdk/index.ts';
import { chips } from '../words/format.ts';
import { words } from '../words/language.ts';
import type { Figure } from './clock-reading.ts';

export function Figures({
  class: className,
  figures,
}: {
  readonly class: string;
  readonly figures: readonly Figure[];
}) {
  return (
    <dl class={className}>
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function fieldOf(tournament: TournamentView): Figure[] {
  const { tournaments: text, newTable } = words();
  const { clock, endedBy, remaining, entries, averageStack, startingStack } = tournament;
  const pool: Figure = [text.pool, chips(tournament.pool)];
  if (!clock || endedBy)
    return [[text.entries, chips(entries)], [newTable.fields.startingStack, chips(startingStack)], pool];
  return [
    [text.playersLeft, `${chips(remaining)} / ${chips(entries)}`],
    [text.averageStack, chips(averageStack)],
    pool,
  ];
}
