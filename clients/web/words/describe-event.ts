import type { EventView } from '../../../domain/protocol/play/event-view.ts';
import type { Step } from '../scene/apply-event.ts';
import { handShown, priceIn, type Scene, seatIn } from '../scene/scene.ts';
import { cardNames, handName, streetName } from './format.ts';
import { words } from './language.ts';
import { nameAmong } from './namesakes.ts';

/** The dealer's line for an event, if it deserves one. `before` is the table as the event found it. */
export function describeEvent(
  { event, before }: Pick<Step, 'event' | 'before'>,
  listed = cardNames,
): string | undefined {
  const line = lineFor(event, before, listed);
  return line && takesAllChips(event, before) ? words().log.allIn(line) : line;
}

function takesAllChips(event: EventView, before: Scene): boolean {
  const seat = 'seat' in event ? seatIn(before, event.seat) : undefined;
  if (!seat || event.type === 'betReturned' || event.type === 'chipsStacked') return false;
  return (
    seat.stack ===
    (event.type === 'raised' ? event.to - seat.bet : 'amount' in event ? event.amount : undefined)
  );
}

function lineFor(event: EventView, before: Scene, listed: typeof cardNames): string | undefined {
  const { log, table } = words();
  const who = (seat: number) => {
    const sitter = seatIn(before, seat);
    return sitter ? nameAmong(sitter, before.seats) : `#${seat + 1}`;
  };
  switch (event.type) {
    case 'playerSat':
      return log.sat(nameAmong(event, before.seats));
    case 'playerLeft':
      return (event.cause === 'moved' ? log.moved : log.left)(who(event.seat));
    case 'chipsStacked':
      return log.stacked(who(event.seat), event.amount);
    case 'satOut':
    case 'satIn':
    case 'folded':
    case 'checked':
    case 'mucked':
    case 'timedOut':
    case 'clockCalled':
      return log[event.type](who(event.seat));
    case 'antePosted':
    case 'broughtIn':
    case 'called':
    case 'betReturned':
      return log[event.type](who(event.seat), event.amount);
    case 'blindPosted':
      return log.posted(who(event.seat), log.blinds[event.blind], event.amount);
    case 'raised':
      return (priceIn(before) === 0 ? log.bet : log.raised)(who(event.seat), event.to);
    case 'handStarted':
      return table.hand(event.number);
    case 'streetStarted':
      return streetName(event.street);
    case 'cardsDealt':
      return event.cards.some(Boolean) ? log.dealt(who(event.seat), listed(event.cards)) : undefined;
    case 'boardDealt':
      return log.board(listed(event.cards));
    case 'discarded':
      return log.drew(who(event.seat), event.cards.length);
    case 'shown':
      return log.shown(who(event.seat), listed(event.cards));
    case 'reshuffled':
      return log.reshuffled;
    case 'showdownStarted':
      return log.showdown;
    case 'potAwarded': {
      const wins = event.awards.map(({ seat, amount, half }) => {
        const hand = handShown(before, seat, half);
        const about = [half && log.halves[half], hand && handName(hand)].filter(Boolean).join(', ');
        return log.wins(who(seat), amount) + (about && ` (${about})`);
      });
      const line = [...wins, ...(event.rake > 0 ? [log.rake(event.rake)] : [])].join(', ');
      const pot = event.awards[0]?.pot ?? 0;
      return pot > 0 ? log.sidePot(pot, line) : before.pots.length > 1 ? log.mainPot(line) : line;
    }
    case 'levelReached':
      return table.level(event.level);
    case 'playerFinished':
      return log.finished(nameAmong(event, before.seats), event.place, event.prize);
    case 'bountyWon': {
      const loser = nameAmong({ playerId: event.loserId, name: event.loserName }, before.seats);
      return log.bountyWon(nameAmong(event, before.seats), loser, event.paid, event.added);
    }
    case 'tournamentStarted':
      return log.started;
    case 'paused':
      return table.paused;
    case 'resumed':
      return log.resumed;
    case 'tableClosed':
      return table.closed;
    case 'burned':
    case 'secondRunAgreed':
    case 'betsCollected':
    case 'handEnded':
      return undefined;
  }
}
