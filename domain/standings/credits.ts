import { isOperator } from '../log/actor.ts';
import type { Commit } from '../log/commit.ts';
import { netsIn } from '../roster/nets.ts';
import type { Roster, RosterCommand, RosterEvent } from '../roster/roster.ts';
import { NO_STATS } from '../stats/stats.ts';
import type { TableCommand } from '../table/commands.ts';
import type { TableEvent } from '../table/events.ts';
import type { Table } from '../table/state.ts';
import { outcomesIn } from '../table/view/results.ts';
import type { Tournament } from '../tournament/state.ts';
import { resultOf } from '../tournament/view.ts';
import { pointsByPlace } from './points.ts';
import type { Score } from './score.ts';
import { NO_SCORE } from './score.ts';

/** What a hand or a tournament adds to one player's score. */
export interface Credit {
  readonly playerId: string;
  /** Its place among the credits of its source, by which it is counted once. */
  readonly order: number;
  /** When the hand or the tournament ended. */
  readonly time: number;
  readonly score: Score;
}

function finishScore(place: number, pointUnits: number, net: number): Score {
  return { ...NO_SCORE, pointUnits, tournaments: 1, wins: Number(place === 1), stats: { ...NO_STATS, net } };
}

/** As `outcomesIn`, for a club. `table` is as the commits left it, or later. A sit-and-go counts when it closes. */
export function tableCredits(
  table: Table,
  commits: readonly Commit<TableCommand, TableEvent>[],
): { readonly credits: readonly Credit[]; readonly resumeAt: number | undefined } {
  const { outcomes, resumeAt } = outcomesIn(table, commits);
  const { sitAndGo, seats } = table.settings;
  const cashHands = Number(!sitAndGo && !table.floor);
  const credits = outcomes
    .filter(({ stats }) => stats.hands > 0)
    .map(({ playerId, version, time, stats }) => ({
      playerId,
      order: version,
      time,
      score: { ...NO_SCORE, cashHands, stats },
    }));

  const closing = commits.find(({ events }) => events.some(({ type }) => type === 'tableClosed'));
  if (!closing || !sitAndGo || !table.tournament) return { credits, resumeAt };
  const { finishers } = table.tournament;
  const pointsFor = pointsByPlace(
    seats,
    finishers.map(({ place }) => place),
  );
  const finishes = finishers.map(({ playerId, place, prize }) => ({
    playerId,
    order: closing.version,
    time: closing.time,
    score: finishScore(place, pointsFor(place), prize - sitAndGo.entry),
  }));
  return { credits: [...credits, ...finishes], resumeAt };
}

/** For a tournament that was played and has closed. Returns the credits of one roster, from all its commits. */
export function tournamentCredits(
  tournament: Tournament,
  rosters: readonly Roster[],
): (roster: Roster, commits: readonly Commit<RosterCommand, RosterEvent>[]) => Credit[] {
  const finishersOf = ({ entrants }: Roster) =>
    entrants.flatMap((entrant) => {
      const { place } = resultOf(tournament, entrant);
      return place === null ? [] : { playerId: entrant.playerId, place };
    });
  const pointsFor = pointsByPlace(
    tournament.entries,
    rosters.flatMap(finishersOf).map(({ place }) => place),
  );
  return (roster, commits) => {
    const nets = new Map<string, number>();
    for (const { playerId, net } of netsIn(commits)) nets.set(playerId, (nets.get(playerId) ?? 0) + net);
    return finishersOf(roster).map(({ playerId, place }, index) => ({
      playerId,
      order: index + 1,
      time: tournament.endedAt ?? 0,
      score: finishScore(place, pointsFor(place), nets.get(playerId) ?? 0),
    }));
  };
}

/** What a member added to the pool is chips put in, so that a club's nets still add up to minus its rake. */
export function hostCredits({ creatorId, settings: { addedPrize }, endedAt }: Tournament): Credit[] {
  if (addedPrize === 0 || isOperator(creatorId)) return [];
  const score = { ...NO_SCORE, stats: { ...NO_STATS, net: -addedPrize } };
  return [{ playerId: creatorId, order: 1, time: endedAt ?? 0, score }];
}
