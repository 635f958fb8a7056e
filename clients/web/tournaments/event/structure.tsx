import { gameOfLevel, gamesOf } from '../../../../domain/contest/mix.ts';
import { levelOf, type Period, periodAfter } from '../../../../domain/contest/timetable.ts';
import type { TournamentView } from '../../../sdk/index.ts';
import { MixList } from '../../table/mix-list.tsx';
import { optionsOf } from '../../table/table-options.ts';
import { Section } from '../../ui/sheet.tsx';
import { chips, duration, isolated } from '../../words/format.ts';
import { levelLabel } from '../../words/game-names.ts';
import { words } from '../../words/language.ts';
import type { Figure } from '../clock-reading.ts';
import { Figures } from '../figures.tsx';

/** Even where the creator listed fewer, and the ladder makes the rest. */
const LEAST_LEVELS_SHOWN = 12;

function periodsOf(tournament: TournamentView): Period[] {
  const periods = [levelOf(tournament, 1)];
  const count = Math.max(tournament.levels.length, LEAST_LEVELS_SHOWN, tournament.level + 3);
  while (periods.length < count) periods.push(periodAfter(tournament, periods.at(-1)?.to ?? 0));
  return periods;
}

function termsOf(tournament: TournamentView): Figure[] {
  const { newTournament, newTable, lobby, tournaments: text, host } = words();
  const { addOn, bounty, calledClock } = tournament;
  const counts = ['startingStack', 'addedPrize', 'lateLevels', 'reEntries', 'rebuys', 'maxPlayers'] as const;
  const labels = { ...newTable.fields, ...newTournament.fields };
  const { switches } = optionsOf({
    ...tournament,
    games: gamesOf(tournament),
    isCash: false,
    hasCalledClock: calledClock !== null,
  });
  const terms: (Figure | false | null)[] = [
    [host.title, isolated(tournament.creator.name)],
    [labels.entry, chips(tournament.entry)],
    bounty && [text.bountyKinds[bounty.progressive ? 'progressive' : 'plain'], chips(bounty.amount)],
    ...counts.map((name): Figure | false => tournament[name] > 0 && [labels[name], chips(tournament[name])]),
    addOn && [newTournament.addOn, text.chipsFor(addOn.chips, addOn.cost)],
    [newTournament.seats, chips(tournament.seats)],
    !calledClock && [lobby.clock, lobby.seconds(tournament.turnSeconds)],
    ...switches
      .filter((name) => name !== 'noShortReturn')
      .map((name): Figure | false => Boolean(tournament[name]) && [newTable[name], lobby.yes]),
  ];
  return terms.filter((term) => term !== false && term !== null);
}

export function Structure({ tournament }: { readonly tournament: TournamentView }) {
  const { tournaments: text, newTournament, lobby } = words();
  const { level, clock, endedBy } = tournament;
  return (
    <Section title={newTournament.structure}>
      <MixList settings={tournament} isByLevel />
      <Figures class="rules" figures={termsOf(tournament)} />
      <details>
        <summary>{text.levels}</summary>
        <table class="list ledger ranking">
          <thead>
            <tr>
              <th class="number">{text.columns.level}</th>
              <th>{lobby.stakes}</th>
              <th class="number">{text.columns.length}</th>
            </tr>
          </thead>
          <tbody>
            {periodsOf(tournament).map((period) => (
              <tr
                key={period.from}
                aria-current={!endedBy && period.level === level && period.isBreak === clock?.onBreak}
              >
                <td class="number">{!period.isBreak && period.level}</td>
                <td>
                  {period.isBreak ? text.break : levelLabel(tournament, gameOfLevel(tournament, period))}
                </td>
                <td class="number">{duration(period.to - period.from)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <p class="hint">{text.levelsGoOn}</p>
      </details>
    </Section>
  );
}
