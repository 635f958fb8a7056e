import type { EventView } from '../../protocol/play/event-view.ts';
import type { HandHistory } from '../../protocol/play/hand-history.ts';
import { sum } from '../../sum.ts';

/** What a seat has behind after these events, before any award. */
export function stackAfter({ players }: HandHistory, events: readonly EventView[], seat: number): number {
  let stack = sum(players, (player) => (player.seat === seat ? player.startingStack : 0));
  let bet = 0;
  for (const event of events) {
    if (event.type === 'betsCollected') bet = 0;
    const added = addedBy(event, seat, bet);
    stack -= added;
    if (event.type !== 'antePosted') bet += added;
  }
  return stack;
}

/** The most that a seat can have in on the round that these events end in. */
export function reachAfter(history: HandHistory, events: readonly EventView[], seat: number): number {
  const roundStart = events.findLastIndex(({ type }) => type === 'betsCollected' || type === 'antePosted');
  return stackAfter(history, events.slice(0, roundStart + 1), seat);
}

/** The total that a player must have in to stay. A short blind or bring-in does not lower it. */
export function priceAfter({ stakes }: HandHistory, events: readonly EventView[]): number {
  return events.reduce((price, event) => {
    if (event.type === 'betsCollected') return 0;
    if (event.type === 'blindPosted') return Math.max(price, event.due);
    if (event.type === 'broughtIn' && 'bringIn' in stakes) return stakes.bringIn;
    return event.type === 'raised' ? event.to : price;
  }, 0);
}

function addedBy(event: EventView, seat: number, bet: number): number {
  if (!('seat' in event) || event.seat !== seat) return 0;
  if (event.type === 'raised') return event.to - bet;
  if (event.type === 'betReturned') return -event.amount;
  return 'amount' in event ? event.amount : 0;
}
