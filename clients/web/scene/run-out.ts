import type { EventView } from '../../../domain/protocol/play/event-view.ts';
import type { Chance } from './scene.ts';

/** Not an event of the room's, but it is shown, logged and replayed as one. */
export interface ChancesTold {
  readonly type: 'chancesTold';
  readonly chances: readonly Chance[];
}

export type SceneEvent = EventView | ChancesTold;

const DEALING = new Set<SceneEvent['type']>(['burned', 'boardDealt', 'cardsDealt']);

/** The place of each street's first card. */
export function firstDealsIn(events: readonly SceneEvent[]): number[] {
  return events.flatMap(({ type }, start) => {
    if (type !== 'streetStarted') return [];
    const first = events.findIndex((event, index) => index > start && DEALING.has(event.type));
    return first < 0 ? [] : first;
  });
}

/** The stages of a run-out are the hand's last streets. Each is told just before its cards come. */
export function withChances(
  events: readonly EventView[],
  stages: readonly { readonly chances: readonly Chance[] }[] = [],
): SceneEvent[] {
  const deals = firstDealsIn(events);
  const stageAt = new Map(
    deals.map((place, street) => [place, stages[street - deals.length + stages.length]]),
  );
  return events.flatMap((event, place): SceneEvent[] => {
    const stage = stageAt.get(place);
    return stage ? [{ type: 'chancesTold', chances: stage.chances }, event] : [event];
  });
}
