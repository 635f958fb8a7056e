import type { HandHistory } from '../../sdk/index.ts';
import { type Step, stepsOf } from './apply-event.ts';
import { NO_HAND, NOT_DEALT, type SceneSeat } from './scene.ts';

/** Each of these is shown together with the step before it. */
const MINOR = new Set(['antePosted', 'burned', 'cardsDealt', 'boardDealt', 'handEnded', 'reshuffled']);

export function stepsOfHistory(history: HandHistory): Step[] {
  const seats = history.players.map(
    ({ seat, playerId, name, startingStack }, index): SceneSeat => ({
      ...NOT_DEALT,
      seat,
      playerId,
      name,
      stack: startingStack,
      status: 'playing',
      bounty: history.tournament?.bounties[index],
    }),
  );
  return stepsOf({ ...NO_HAND, variant: history.variant, seatCount: history.seats, seats }, history.events);
}

/** A finished hand as moments worth stopping at. Each is named by its `event`, and shows `after`. */
export function replayOf(history: HandHistory): Step[] {
  const moments: Step[] = [];
  for (const step of stepsOfHistory(history)) {
    // Bets stay in front of their players until the next moment.
    if (step.event.type === 'betsCollected') continue;
    const earlier = MINOR.has(step.event.type) ? moments.pop() : undefined;
    moments.push({ ...(earlier ?? step), after: step.after });
  }
  return moments;
}
