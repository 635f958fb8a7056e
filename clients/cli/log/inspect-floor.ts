import type { FromTable, Orders } from '../../../domain/table/floor/messages.ts';
import type { FloorEvent } from '../../../domain/table/floor/stored.ts';
import { counted } from '../io/counted.ts';

export const SALE_WORDS = { rebuy: 'a rebuy', addOn: 'an add-on' };

/** How the rest of the telling names people and times. */
export interface Wording {
  seat(seat: number): string;
  player(playerId: string): string;
  time(time: number): string;
}

function ordersText({ clock, keep, waitsForPlayers, round, isSelling, isFinal, isEnding }: Orders): string {
  const orders = [
    isEnding && 'the tournament is ending',
    clock.pausedAt !== null && 'paused',
    keep !== null && (keep === 0 ? 'give up every player' : `keep ${counted(keep, 'player')}`),
    waitsForPlayers && 'wait for players',
    round && `hand-for-hand round ${round.number}, ${round.isPermitted ? 'deal one hand' : 'do not deal'}`,
    isSelling && 'the prizes are not yet fixed',
    isFinal && 'final table',
  ];
  return orders.filter(Boolean).join('; ') || 'play on';
}

function reportText(message: FromTable, words: Wording): string {
  switch (message.type) {
    case 'busted':
      return `${message.players.map(({ playerId }) => words.player(playerId)).join(' and ')} bust`;
    case 'moved':
      return `${words.player(message.playerId)} left with ${counted(message.luggage.stack, 'chip')}`;
    case 'sold': {
      const sale = `${SALE_WORDS[message.kind]}${message.declined ? ` (${message.declined})` : ''}`;
      return `${words.player(message.playerId)} was ${message.declined ? 'refused' : 'sold'} ${sale}`;
    }
    case 'rested':
      return `round ${message.round} of hand-for-hand is over here`;
    case 'attendance':
      return message.isDeserted ? 'everyone here is away' : 'someone is back';
    case 'dealAgreed':
      return 'a deal is agreed';
    case 'closed':
      return 'the table is closing';
  }
}

/** An event that only a tournament's table has. */
export function floorText(event: FloorEvent, words: Wording): string {
  switch (event.type) {
    case 'floorJoined':
      return `The table opens as number ${event.number} of tournament ${event.tournamentId}`;
    case 'letterTaken':
      return `Letter ${event.number} comes from the tournament`;
    case 'letterSent':
      return `Letter ${event.number} tells the tournament: ${event.messages.map((message) => reportText(message, words)).join('; ')}`;
    case 'ordersReceived':
      return `Orders: ${ordersText(event.orders)}`;
    case 'stackBrought':
      return `${words.seat(event.seat)} brings ${counted(event.stack, 'chip')}${event.bounty > 0 ? ` and a bounty of ${event.bounty}` : ''}`;
    case 'chipsBought':
      return `${words.seat(event.seat)} buys ${SALE_WORDS[event.kind]} of ${counted(event.amount, 'chip')}`;
    case 'rebuyOffered':
    case 'rebuyOfferRestarted':
      return `The table waits for rebuys until ${words.time(event.until)}`;
    case 'rebuyOfferEnded':
      return 'The wait for rebuys is over';
    case 'bountyWon': {
      const added = event.added > 0 ? `, and ${event.added} joins their own bounty` : '';
      return `${words.player(event.playerId)} wins ${event.paid} for knocking out ${words.player(event.loserId)}${added}`;
    }
    case 'dealProposed':
      return `${words.player(event.playerId)} proposes a deal`;
    case 'talksOpened':
      return `The table is held for a deal until ${words.time(event.until)}`;
    case 'dealAccepted':
      return `${words.player(event.playerId)} accepts the deal`;
    case 'talksEnded':
      return `The talks end: ${event.cause}`;
  }
}
