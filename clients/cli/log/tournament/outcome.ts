import { sum } from '../../../../domain/sum.ts';
import type { Tournament } from '../../../../domain/tournament/state.ts';
import type { Stage } from './journeys.ts';

/** What a player's way has come to so far. */
export interface Outcome {
  readonly status: 'out' | 'registered' | 'playing' | 'finished';
  readonly place: number | null;
  /** Entries, rebuys and the add-on, less what went back. */
  readonly spent: number;
  readonly prize: number;
  readonly bounties: number;
}

const TURNING_POINTS: readonly Stage['type'][] = ['entered', 'reEntered', 'withdrew', 'refunded', 'finished'];

function statusAfter(last: Stage | undefined, { clock }: Tournament): Outcome['status'] {
  if (last?.type === 'finished') return 'finished';
  if (!last || 'refund' in last) return 'out';
  return clock ? 'playing' : 'registered';
}

function bountyIn(stage: Stage): number {
  if (stage.type === 'bountyWon') return stage.paid;
  return stage.type === 'survived' ? stage.bounty : 0;
}

export function outcomeOf(stages: readonly Stage[], tournament: Tournament): Outcome {
  const last = stages.findLast(({ type }) => TURNING_POINTS.includes(type));
  return {
    status: statusAfter(last, tournament),
    place: last?.type === 'finished' ? last.place + tournament.entries - last.entries : null,
    spent: sum(
      stages,
      (stage) => ('cost' in stage ? stage.cost : 0) - ('refund' in stage ? stage.refund : 0),
    ),
    prize: sum(stages, (stage) => ('prize' in stage ? stage.prize : 0)),
    bounties: sum(stages, bountyIn),
  };
}
