import type { Prover } from '../../fairness/deck.ts';
import { at } from '../../invariant.ts';
import type { Names } from '../../protocol/names.ts';
import type { EventView } from '../../protocol/play/event-view.ts';
import type { DoorEvent, TableEvent } from '../events.ts';
import { latestHand } from '../facts.ts';
import type { FloorEvent } from '../floor/stored.ts';
import type { Table } from '../state.ts';
import { viewCardEvent } from './card-events.ts';
import { ONLOOKER, ownsCards, type Viewer } from './cards.ts';

/** What a view needs that is kept outside the log. */
interface EventSources {
  readonly prover: Prover;
  readonly names: Names;
}

export function eventsFor(
  viewer: Viewer,
  table: Table,
  events: readonly TableEvent[],
  sources: EventSources,
): EventView[] {
  return eventViewsOf(table, events, sources)(viewer);
}

/**
 * Returns the maker of the events that a viewer may see, rebuilt field by field. Those of a hand must be from
 * the latest hand of `table`. A type that is not listed is never sent: pre-actions and transfers among them.
 * Only a viewer's own cards are built for them alone. The rest is an onlooker's view, built when first needed.
 */
export function eventViewsOf(table: Table, events: readonly TableEvent[], sources: EventSources) {
  const shared: (EventView | undefined)[] = [];
  return (viewer: Viewer): EventView[] =>
    events
      .map((event, index) => {
        if (isOwn(viewer, table, event)) return viewEvent(viewer, table, event, sources);
        shared[index] ??= viewEvent(ONLOOKER, table, event, sources);
        return shared[index];
      })
      .filter((view) => view !== undefined);
}

function isOwn(viewer: Viewer, table: Table, event: TableEvent): boolean {
  const mayBeHidden = event.type === 'cardsDealt' || event.type === 'discarded';
  return mayBeHidden && ownsCards(viewer, latestHand(table), event.player);
}

/** These change nothing that anyone but their actor can see. */
const UNSEEN: ReadonlySet<TableEvent['type']> = new Set([
  'preActionSet',
  'preActionEnded',
  'straddleChosen',
  'entropyAdded',
  'chipsReceived',
  'chipsSent',
  'invitationAccepted',
  'invitationLapsed',
  'houseRulesChanged',
]);

/** A push for an unseen commit would cost a message each, and tell the table that somebody has pre-acted. */
export function isNews(events: readonly TableEvent[]): boolean {
  return events.some(({ type }) => !UNSEEN.has(type));
}

/** A new type of event does not compile until it is given a view, or is listed here. */
type Unsent =
  | 'tableCreated'
  | 'houseRulesChanged'
  | 'deckCommitted'
  | 'nextHandScheduled'
  | 'buttonDrawn'
  | 'closingStarted'
  | 'bigBlindMissed'
  | 'straddleChosen'
  | 'runItTwiceChosen'
  | 'runOutTimed'
  | 'entropyAdded'
  | 'timeBankUsed'
  | 'leavingStarted'
  | 'chipsReceived'
  | 'payoutOwed'
  | 'chipsSent'
  | 'turnStarted'
  | 'turnRestarted'
  | 'timeLost'
  | 'sitOutRestarted'
  | 'preActionSet'
  | 'preActionEnded'
  | 'bettingOpened'
  | DoorEvent['type']
  | Exclude<FloorEvent['type'], 'bountyWon'>;

function viewEvent(
  viewer: Viewer,
  table: Table,
  event: TableEvent,
  { prover, names }: EventSources,
): EventView | undefined {
  const seatOf = (player: number) => at(latestHand(table).players, player).seat;
  switch (event.type) {
    case 'playerSat':
      return { type: event.type, seat: event.seat, playerId: event.playerId, name: names(event.playerId) };
    case 'playerLeft':
      return { type: event.type, seat: event.seat, playerId: event.playerId, cause: event.cause };
    case 'chipsStacked':
      return { type: event.type, seat: event.seat, amount: event.amount };
    case 'satOut':
    case 'satIn':
      return { type: event.type, seat: event.seat };
    case 'folded':
    case 'checked':
    case 'mucked':
    case 'timedOut':
      return { type: event.type, seat: seatOf(event.player) };
    case 'antePosted':
    case 'broughtIn':
    case 'called':
    case 'betReturned':
      return { type: event.type, seat: seatOf(event.player), amount: event.amount };
    case 'blindPosted':
      return {
        type: event.type,
        seat: seatOf(event.player),
        blind: event.blind,
        amount: event.amount,
        due: event.due,
      };
    case 'raised':
      return { type: event.type, seat: seatOf(event.player), to: event.to };
    case 'streetStarted':
      return { type: event.type, street: event.street, ...(event.board ? { board: event.board } : {}) };
    case 'handStarted':
    case 'reshuffled':
    case 'burned':
    case 'cardsDealt':
    case 'boardDealt':
    case 'discarded':
    case 'shown':
      return viewCardEvent(viewer, latestHand(table), event, prover);
    case 'clockCalled':
      return { type: event.type, seat: seatOf(event.player), by: event.by };
    case 'potAwarded': {
      const awards = event.shares.map(({ player, amount, half }) => ({
        seat: seatOf(player),
        amount,
        pot: event.pot,
        half,
        ...(latestHand(table).play.otherBoards && { board: event.board }),
      }));
      return { type: event.type, rake: event.rake, awards };
    }
    case 'levelReached':
      return { type: event.type, level: event.level, stakes: event.stakes };
    case 'playerFinished':
      return {
        type: event.type,
        playerId: event.playerId,
        name: names(event.playerId),
        place: event.place,
        prize: event.prize,
      };
    case 'bountyWon': {
      const { type, playerId, loserId, paid, added } = event;
      return { type, playerId, name: names(playerId), loserId, loserName: names(loserId), paid, added };
    }
    case 'betsCollected':
    case 'secondRunAgreed':
    case 'showdownStarted':
    case 'handEnded':
    case 'tournamentStarted':
    case 'paused':
    case 'resumed':
    case 'tableClosed':
      return { type: event.type };
    default:
      event.type satisfies Unsent;
      return undefined;
  }
}
