import { sum } from '../../../../domain/sum.ts';
import type { Ending, Tournament } from '../../../../domain/tournament/state.ts';
import type { Journeys, Stage } from './journeys.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import type { TournamentStep } from './steps.ts';

const PLAYERS_LISTED = 10;

type Turn =
  | { readonly type: 'created' | 'paused' | 'resumed' | 'closed' }
  | { readonly type: 'started'; readonly players: number; readonly tables: number }
  | { readonly type: 'prizesFixed'; readonly pool: number; readonly places: number }
  | { readonly type: 'handForHand' | 'finalTable'; readonly players: number }
  | { readonly type: 'ended'; readonly cause: Ending };

export type Milestone = { readonly time: number } & Turn;

/** A whole tournament in brief. */
export interface Account {
  readonly milestones: readonly Milestone[];
  readonly entries: number;
  readonly rebuys: number;
  readonly addOns: number;
  readonly moves: number;
  readonly pool: number;
  /** As far as they have been won. */
  readonly prizes: number;
  readonly bounties: number;
  readonly remaining: number;
  /** The best placed of those who have finished. */
  readonly finishers: readonly ({ readonly playerId: string } & Outcome)[];
}

function turnOf({ event, tournament }: TournamentStep): Turn | undefined {
  const { remaining: players, pool, tablesOpened } = tournament;
  switch (event.type) {
    case 'tournamentCreated':
      return { type: 'created' };
    case 'playStarted':
      return { type: 'started', players, tables: event.tables };
    case 'paused':
    case 'resumed':
      return { type: event.type };
    case 'prizesFixed':
      return { type: 'prizesFixed', pool, places: event.payouts.filter((prize) => prize > 0).length };
    case 'roundSet':
      return event.round ? { type: 'handForHand', players } : undefined;
    case 'letterSent': {
      const isFinal = event.messages.some((message) => message.type === 'orders' && message.orders.isFinal);
      return isFinal && tablesOpened > 1 ? { type: 'finalTable', players } : undefined;
    }
    case 'endingStarted':
      return { type: 'ended', cause: event.cause };
    case 'tournamentClosed':
      return { type: 'closed' };
    default:
      return undefined;
  }
}

/** Adds the step's milestone, if it has one. Only a pause and its end are news more than once. */
export function noteMilestone(milestones: Milestone[], step: TournamentStep): void {
  const turn = turnOf(step);
  if (!turn) return;
  const mayRecur = turn.type === 'paused' || turn.type === 'resumed';
  if (mayRecur || milestones.every(({ type }) => type !== turn.type))
    milestones.push({ time: step.commit.time, ...turn });
}

export function accountOf(
  tournament: Tournament,
  milestones: readonly Milestone[],
  { all }: Journeys,
): Account {
  const { entries, pool, remaining, isClosed } = tournament;
  const stages = [...all.values()].flat();
  const count = (wanted: Stage['type']) => stages.filter(({ type }) => type === wanted).length;
  const outcomes = [...all].map(([playerId, own]) => ({ playerId, ...outcomeOf(own, tournament) }));
  return {
    milestones,
    entries,
    rebuys: count('rebuy'),
    addOns: count('addOn'),
    moves: count('moved'),
    pool,
    prizes: sum(outcomes, ({ prize }) => prize),
    bounties: sum(outcomes, ({ bounties }) => bounties),
    remaining: isClosed ? 0 : remaining,
    finishers: outcomes
      .filter(({ place }) => place !== null)
      .sort((a, b) => Number(a.place) - Number(b.place))
      .slice(0, PLAYERS_LISTED),
  };
}
