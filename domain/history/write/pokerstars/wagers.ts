import type { Blind } from '../../../hand/events.ts';
import type { EventView } from '../../../protocol/play/event-view.ts';
import { priceAfter, stackAfter } from '../chips.ts';
import type { Script } from './script.ts';

const BLIND_WORDS: Readonly<Record<Blind, string>> = {
  small: 'small blind',
  big: 'big blind',
  straddle: 'straddle',
  entry: 'big blind',
};

/** `event` must be one of the history's own, since its place there decides the price and the stack. */
export function wagerLine({ history, nameOf }: Script, event: EventView): string | undefined {
  const earlier = history.events.slice(0, history.events.indexOf(event));
  const pays = (seat: number, words: string) =>
    `${nameOf(seat)}: ${words}${stackAfter(history, [...earlier, event], seat) === 0 ? ' and is all-in' : ''}`;
  switch (event.type) {
    case 'antePosted':
      return pays(event.seat, `posts the ante ${event.amount}`);
    case 'blindPosted': {
      const blind = history.buttonBlind ? 'button blind' : BLIND_WORDS[event.blind];
      return event.amount > 0 ? pays(event.seat, `posts ${blind} ${event.amount}`) : undefined;
    }
    case 'broughtIn':
      return pays(event.seat, `brings in for ${event.amount}`);
    case 'called':
      return pays(event.seat, `calls ${event.amount}`);
    case 'raised': {
      const price = priceAfter(history, earlier);
      return pays(event.seat, price === 0 ? `bets ${event.to}` : `raises ${event.to - price} to ${event.to}`);
    }
    case 'checked':
      return `${nameOf(event.seat)}: checks`;
    case 'folded':
      return `${nameOf(event.seat)}: folds`;
    case 'betReturned':
      return `Uncalled bet (${event.amount}) returned to ${nameOf(event.seat)}`;
    default:
      return undefined;
  }
}
