import type { Step } from '../scene/apply-event.ts';
import type { SceneEvent } from '../scene/run-out.ts';
import { boardWon, handShown, priceIn, type Scene, seatIn } from '../scene/scene.ts';
import { boardName, cardNames, chanceLabel, handName, streetName } from './format.ts';
import { gameLabel } from './game-names.ts';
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

function takesAllChips(event: SceneEvent, before: Scene): boolean {
  const seat = 'seat' in event ? seatIn(before, event.seat) : undefined;
  if (!seat || event.type === 'betReturned' || event.type === 'chipsStacked') return false;
  return (
    seat.stack ===
    (event.type === 'raised' ? event.to - seat.bet : 'amount' in event ? event.amount : undefined)
  );
}

function lineFor(event: SceneEvent, before: Scene, listed: typeof cardNames): string | undefined {
  const { log, table, formats } = words();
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
      return [
        table.hand(event.number),
        event.variant && gameLabel(before),
        event.bombPot && formats.bombPot,
        event.boards && formats.names.twoBoards,
      ]
        .filter(Boolean)
        .join(' · ');
    case 'streetStarted':
      return event.board
        ? formats.about(boardName(before, event.board), streetName(event.street))
        : streetName(event.street);
    case 'secondRunAgreed':
      return formats.secondRunAgreed;
    case 'chancesTold':
      return formats.about(
        formats.chances,
        event.chances.map(({ seat, share }) => `${who(seat)} ${chanceLabel(share)}`).join(', '),
      );
    case 'cardsDealt':
      return event.cards.some(Boolean) ? log.dealt(who(event.seat), listed(event.cards)) : undefined;
    case 'boardDealt':
      return before.boards.length > 1
        ? formats.about(boardName(before, event.board ?? 0), listed(event.cards))
        : log.board(listed(event.cards));
    case 'discarded':
      return log.drew(who(event.seat), event.cards.length);
    case 'shown':
      return log.shown(who(event.seat), listed(event.cards));
    case 'reshuffled':
      return log.reshuffled;
    case 'showdownStarted':
      return log.showdown;
    case 'potAwarded': {
      const wins = event.awards.map((award) => {
        const { seat, amount, half } = award;
        const hand = handShown(before, award);
        const about = [half && log.halves[half], hand && handName(hand)].filter(Boolean).join(', ');
        return log.wins(who(seat), amount) + (about && ` (${about})`);
      });
      const line = [...wins, ...(event.rake > 0 ? [log.rake(event.rake)] : [])].join(', ');
      const { pot = 0, ...part } = event.awards[0] ?? {};
      const board = boardWon(before, part);
      const ofPot = pot > 0 ? log.sidePot(pot, line) : before.pots.length > 1 ? log.mainPot(line) : line;
      if (board === undefined) return ofPot;
      return ofPot === line
        ? formats.about(boardName(before, board), line)
        : `${boardName(before, board)} · ${ofPot}`;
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
    case 'betsCollected':
    case 'handEnded':
      return undefined;
  }
}
