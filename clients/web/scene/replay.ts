import { chancesOf } from '../../../domain/equity/chances.ts';
import { at } from '../../../domain/invariant.ts';
import type { EventView } from '../../../domain/protocol/play/event-view.ts';
import { VARIANTS } from '../../../domain/variants/variants.ts';
import type { HandHistory } from '../../sdk/index.ts';
import { type Step, stepsOf } from './apply-event.ts';
import { firstDealsIn, withChances } from './run-out.ts';
import { type Chance, NO_HAND, NOT_DEALT, type Scene, type SceneSeat } from './scene.ts';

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
  const start = { ...NO_HAND, variant, limit, stakes, seatCount: history.seats, seats };
  const steps = stepsOf(start, history.events);
  const stages = firstDealsIn(history.events)
    .map((place) => ({ chances: chancesIn(at(steps, place).before) }))
    .filter(({ chances }) => chances.length > 0);
  return stepsOf(start, [...withChances(history.events, stages), ...aftermathOf(history)]);
}

/** The room stores no chances, so they are worked out and rounded as it did. There are none until every hand is face up. */
function chancesIn({ variant, seats, boards }: Scene): Chance[] {
  const live = seats.filter(({ status }) => status !== 'folded');
  if (!live.every(({ hasShown }) => hasShown)) return [];
  const hands = live.map(({ cards, upCards }) => [...cards, ...upCards].filter((card) => card !== null));
  const dead = seats.flatMap(({ status, upCards }) => (status === 'folded' ? upCards : []));
  const shares = chancesOf(VARIANTS[variant], { hands, boards, dead });
  return live.map(({ seat }, place) => ({
    seat,
    share: Math.round(at(shares, place).share * 10_000) / 10_000,
  }));
}

/** A finished hand as moments worth stopping at. Each is named by its `event`, and shows `after`. */
export function replayOf(history: HandHistory): Step[] {
  const moments: Step[] = [];
  for (const step of stepsOfHistory(history)) {
    // Bets stay in front of their players until the next moment.
    if (step.event.type === 'betsCollected') continue;
    // Chances are gone with the next card, so that card is a moment of its own.
    const endsChances = step.before.chances.length > 0 && step.after.chances.length === 0;
    const earlier = MINOR.has(step.event.type) && !endsChances ? moments.pop() : undefined;
    moments.push({ ...(earlier ?? step), after: step.after });
  }
  return moments;
}
