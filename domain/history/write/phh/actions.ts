import type { EventView } from '../../../protocol/play/event-view.ts';
import type { HandHistory } from '../../../protocol/play/hand-history.ts';
import { playerName } from '../../explain.ts';
import { priceAfter, reachAfter } from '../chips.ts';
import { cardsIn, hasGivenUp, heldAfter } from '../facts.ts';

export function actionsOf(history: HandHistory): string[] {
  const events = withWholeDeals(history.events);
  return events.flatMap((event, index) => {
    const action = actionOf(history, events.slice(0, index), event);
    if (action === undefined) return [];
    return events[index - 1]?.type === 'timedOut' ? `${action} # timed out` : action;
  });
}

/**
 * The room serves a player in parts (down and up, or before and after a reshuffle), and shows an all-in
 * hand's last down card as it lands. PHH deals each player once, and PokerKit takes no show until all are served.
 */
function withWholeDeals(events: readonly EventView[]): EventView[] {
  const ordered: EventView[] = [];
  const lateShows: EventView[] = [];
  for (const event of events) {
    if (event.type === 'burned' || event.type === 'reshuffled') continue;
    const last = ordered.at(-1);
    if (event.type === 'shown' && last?.type === 'cardsDealt') lateShows.push(event);
    else if (event.type !== 'cardsDealt') ordered.push(...lateShows.splice(0), event);
    else if (last?.type !== 'cardsDealt' || last.seat !== event.seat) ordered.push(event);
    else ordered.splice(-1, 1, { ...last, cards: [...last.cards, ...event.cards] });
  }
  return ordered;
}

/** Such a raise comes straight back, so a call ends the same, and PokerKit takes only the call. */
function isBeyondEveryone(history: HandHistory, earlier: readonly EventView[], raiser: number): boolean {
  const price = priceAfter(history, earlier);
  return history.players.every(
    ({ seat }) => seat === raiser || hasGivenUp(earlier, seat) || reachAfter(history, earlier, seat) <= price,
  );
}

function actionOf(history: HandHistory, earlier: readonly EventView[], event: EventView): string | undefined {
  const nameOf = (seat: number) => playerName(history.players.findIndex((player) => player.seat === seat));
  switch (event.type) {
    case 'cardsDealt':
      return `d dh ${nameOf(event.seat)} ${cardsIn(event).join('')}`;
    case 'boardDealt':
      return `d db ${event.cards.join('')}`;
    case 'broughtIn':
      return `${nameOf(event.seat)} pb`;
    case 'folded':
      return `${nameOf(event.seat)} f`;
    case 'checked':
    case 'called':
      return `${nameOf(event.seat)} cc`;
    case 'raised':
      return isBeyondEveryone(history, earlier, event.seat)
        ? `${nameOf(event.seat)} cc # raises to ${event.to}, though nobody can put in more than the call`
        : `${nameOf(event.seat)} cbr ${event.to}`;
    case 'discarded':
      return `${nameOf(event.seat)} sd ${cardsIn(event).join('')}`.trimEnd();
    case 'mucked':
      return `${nameOf(event.seat)} sm`;
    case 'shown': {
      const [name, cards] = [nameOf(event.seat), heldAfter(earlier, event.seat).join('')];
      // PokerKit refuses a show from a hand that is out of play, so that one is only remarked on.
      return hasGivenUp(earlier, event.seat) ? `# ${name} shows ${cards}` : `${name} sm ${cards}`;
    }
    default:
      return undefined;
  }
}
