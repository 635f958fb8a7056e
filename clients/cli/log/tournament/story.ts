import { tableSteps } from '../../../../domain/table/audit/steps.ts';
import { seatOf } from '../../../../domain/table/facts.ts';
import type { Tournament } from '../../../../domain/tournament/state.ts';
import type { Stage } from './journeys.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import type { TournamentLog } from './source.ts';

/** One player's way through a tournament. */
export interface Story extends Outcome {
  /** The finished hands that they were dealt into. */
  readonly hands: number;
  /** Of a player who is still in, as of their table's last finished hand. */
  readonly stack: number | null;
  readonly steps: readonly Stage[];
}

/** What a table knows of a player, and its tournament does not. */
interface Visits {
  /** One for each time that they sat down. */
  readonly seats: number[];
  /** The latest hand at each version that sent a letter. */
  readonly handAt: Map<number, number | undefined>;
  hands: number;
  stack?: number | undefined;
}

async function visitsTo(log: TournamentLog, number: number, playerId: string): Promise<Visits> {
  const visits: Visits = { seats: [], handAt: new Map(), hands: 0 };
  for await (const { commit, table } of tableSteps(log.table(number))) {
    for (const event of commit.events) {
      if (event.type === 'playerSat' && event.playerId === playerId) visits.seats.push(event.seat);
      if (event.type === 'letterSent') visits.handAt.set(commit.version, table.hand?.number);
      if (event.type === 'handStarted' && event.players.some((dealt) => dealt.playerId === playerId))
        visits.hands++;
    }
    visits.stack = seatOf(table, playerId)?.stack;
  }
  return visits;
}

export async function storyOf(
  log: TournamentLog,
  tournament: Tournament,
  playerId: string,
  stages: readonly Stage[],
): Promise<Story> {
  const tables = new Map<number, Visits>();
  const steps: Stage[] = [];
  let [hands, stack]: [number, number | null] = [0, null];
  for (const stage of stages) {
    if (!('table' in stage)) {
      steps.push(stage);
      continue;
    }
    const visits = tables.get(stage.table) ?? (await visitsTo(log, stage.table, playerId));
    if (!tables.has(stage.table)) hands += visits.hands;
    tables.set(stage.table, visits);
    if ('seat' in stage) {
      const seat = visits.seats.shift() ?? null;
      steps.push({ ...stage, seat });
      stack = seat === null ? stage.stack : (visits.stack ?? null);
    } else steps.push({ ...stage, hand: visits.handAt.get(stage.version) ?? null });
  }
  const outcome = outcomeOf(stages, tournament);
  return { ...outcome, hands, stack: outcome.status === 'playing' ? stack : null, steps };
}
