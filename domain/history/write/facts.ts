import { type MaybeCard, UNKNOWN } from '../../cards/card.ts';
import type { EventView } from '../../protocol/play/event-view.ts';
import type { HandHistory } from '../../protocol/play/hand-history.ts';
import { sum } from '../../sum.ts';

export type Seen<Type extends EventView['type']> = EventView & { readonly type: Type };

export function eventsOfType<Type extends EventView['type']>(
  events: readonly EventView[],
  ...types: readonly Type[]
): Seen<Type>[] {
  return events.filter((event): event is Seen<Type> => types.some((type) => type === event.type));
}

export function startOf({ events }: HandHistory): Seen<'handStarted'> | undefined {
  return eventsOfType(events, 'handStarted')[0];
}

export function cardsIn({ cards }: Seen<'cardsDealt' | 'discarded'>): MaybeCard[] {
  return cards.map((card) => card ?? UNKNOWN);
}

/** What a seat holds after these events, in the order dealt, which is how both formats list a stud hand. */
export function heldAfter(events: readonly EventView[], seat: number): MaybeCard[] {
  const held: MaybeCard[] = [];
  for (const event of eventsOfType(events, 'cardsDealt', 'discarded')) {
    if (event.seat !== seat) continue;
    if (event.type === 'cardsDealt') held.push(...cardsIn(event));
    else for (const card of cardsIn(event)) held.splice(held.indexOf(card), 1);
  }
  return held;
}

export function hasGivenUp(events: readonly EventView[], seat: number): boolean {
  return eventsOfType(events, 'folded', 'mucked').some((event) => event.seat === seat);
}

/** After the rake, and without an uncalled bet. */
export function winningsOf({ awards }: Pick<HandHistory, 'awards'>, seat: number): number {
  return sum(awards, (award) => (award.seat === seat ? award.amount : 0));
}
