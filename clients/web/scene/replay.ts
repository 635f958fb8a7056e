import type { EventView } from '../../../domain/protocol/play/event-view.ts';
import type { HandHistory } from '../../sdk/index.ts';
import { type Step, stepsOf } from './apply-event.ts';
import { NO_HAND, NOT_DEALT, type SceneSeat } from './scene.ts';

/** Each of these is shown together with the step before it. */
const MINOR = new Set(['antePosted', 'burned', 'cardsDealt', 'boardDealt', 'handEnded', 'reshuffled']);

/** A history lists these beside its events. */
function aftermathOf({ tournament, players }: HandHistory): EventView[] {
  const nameOf = (id: string) => players.find(({ playerId }) => playerId === id)?.name ?? '';
  const knockouts = (tournament?.knockouts ?? []).map(
    (knockout): EventView => ({
      type: 'bountyWon',
      ...knockout,
      name: nameOf(knockout.playerId),
      loserName: nameOf(knockout.loserId),
    }),
  );
  const finishers = tournament?.finishers ?? [];
  return [...knockouts, ...finishers.map((finisher): EventView => ({ type: 'playerFinished', ...finisher }))];
}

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
  const { variant, limit, stakes } = history;
  return stepsOf({ ...NO_HAND, variant, limit, stakes, seatCount: history.seats, seats }, [
    ...history.events,
    ...aftermathOf(history),
  ]);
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
