import { isKnown } from '../cards/card.ts';
import type { HandEvent } from '../hand/events.ts';
import { type Replayed, replayHands } from '../history/replay.ts';
import { writePhh } from '../history/write/phh/hand.ts';
import { at } from '../invariant.ts';
import type { EventView } from '../protocol/play/event-view.ts';
import type { HandHistory } from '../protocol/play/hand-history.ts';
import { EngineError } from './error.ts';
import type { Hand } from './hand.ts';
import { eventsOf, playOf } from './play.ts';

/** The room's writer also says where, when and by whom a hand was played, and this one was played nowhere. */
const SETTING =
  /^(?:venue|time|time_zone|day|month|year|hand|seats|seat_count|table|players|_table_id|_player_ids) = .*\n/gm;

/** Plays each hand of a .phh or .phhs file. A bad hand is a result, never an exception. */
export function replayPhh(text: string): Replayed[] {
  return [...replayHands(text)];
}

/** A finished hand as a .phh file, with every player's cards. */
export function toPhh(hand: Hand): string {
  if (hand.turn) throw new EngineError('not-available', 'The hand is not over.');
  return writePhh(historyOf(hand)).replace(SETTING, '');
}

function historyOf(hand: Hand): HandHistory {
  const { settings, rules } = playOf(hand).game;
  const { boards: _, ...game } = settings;
  const { boards, bombPot } = rules;
  const deck = { commitment: '', hashes: [], entropy: [] };
  const start: EventView = {
    type: 'handStarted',
    number: 1,
    button: null,
    seats: [],
    ...deck,
    boards,
    bombPot,
  };
  return {
    ...game,
    boards: undefined,
    number: 1,
    startedAt: 0,
    tableId: '',
    tableName: '',
    sitAndGo: null,
    button: null,
    viewerSeat: null,
    seesAllCards: true,
    players: hand.players.map(({ stack }, seat) => ({
      seat,
      playerId: '',
      name: '',
      startingStack: at(hand.setup.stacks, seat),
      finishingStack: stack,
    })),
    board: hand.board,
    rake: 0,
    awards: hand.awards.map(({ player, ...award }) => ({ ...award, seat: player })),
    events: [start, ...eventsOf(hand).flatMap((event) => seen(event) ?? [])],
  };
}

/** The events that PHH is written from. Each player sits in the seat of their own index. */
function seen(event: HandEvent): EventView | undefined {
  switch (event.type) {
    case 'antePosted':
    case 'blindPosted':
    case 'broughtIn':
    case 'folded':
    case 'checked':
    case 'called':
    case 'raised':
    case 'betReturned':
    case 'mucked':
      return { ...event, seat: event.player };
    case 'cardsDealt':
    case 'shown':
      return { ...event, seat: event.player, cards: event.cards.filter(isKnown), proofs: [] };
    case 'discarded':
      return { ...event, seat: event.player, cards: event.cards.filter(isKnown) };
    case 'boardDealt':
      return { ...event, cards: event.cards.filter(isKnown), proofs: [] };
    case 'streetStarted':
    case 'secondRunAgreed':
    case 'betsCollected':
    case 'showdownStarted':
    case 'handEnded':
      return event;
    case 'reshuffled':
    case 'burned':
    case 'bettingOpened':
    case 'potAwarded':
      return undefined;
  }
}
