import type { Card } from '../../../domain/cards/card.ts';
import type { EventView } from '../../../domain/protocol/play/event-view.ts';
import type { LastAction } from '../../../domain/protocol/play/table-parts.ts';
import { sum } from '../../../domain/sum.ts';
import type { SceneEvent } from './run-out.ts';
import { NO_HAND, NOT_DEALT, type Pot, priceIn, type Scene, type SceneSeat } from './scene.ts';

export interface Step {
  readonly event: SceneEvent;
  readonly before: Scene;
  readonly after: Scene;
}

export function stepsOf(start: Scene, events: readonly SceneEvent[]): Step[] {
  let scene = start;
  return events.map((event) => {
    const before = scene;
    scene = applyEvent(before, event);
    return { event, before, after: scene };
  });
}

/** Events state outcomes, so this moves cards and chips and decides nothing. */
function applyEvent(scene: Scene, event: SceneEvent): Scene {
  switch (event.type) {
    case 'handStarted': {
      const seats = scene.seats.map(
        (seat): SceneSeat => ({
          ...seat,
          ...NOT_DEALT,
          status: event.seats.includes(seat.seat) ? 'playing' : seat.status,
        }),
      );
      const { number, button, boards = 1, bombPot = false } = event;
      const empty = Array.from({ length: boards }, () => []);
      return { ...scene, ...NO_HAND, hand: number, button, seats, boards: empty, isBombPot: bombPot };
    }
    case 'streetStarted':
    case 'showdownStarted': {
      const seats = scene.seats.map((seat) => ({ ...seat, lastAction: null }));
      return { ...scene, seats, isShowdown: event.type === 'showdownStarted' };
    }
    case 'secondRunAgreed':
      return { ...scene, boards: [...scene.boards, ...scene.boards], isRunTwice: true };
    case 'chancesTold':
      return { ...scene, chances: event.chances };
    case 'antePosted': {
      const [{ amount, seats } = { amount: 0, seats: [] }] = scene.pots;
      const pots = [{ amount: amount + event.amount, seats: [...seats, event.seat] }];
      return change({ ...scene, pots }, event.seat, (seat) => ({
        ...wager(seat, event.amount),
        bet: seat.bet,
      }));
    }
    case 'blindPosted':
      return change(scene, event.seat, (seat) => wager(seat, event.amount));
    case 'broughtIn':
      return change(scene, event.seat, (seat) => wager(seat, event.amount, 'bringIn'));
    case 'called':
      return change(scene, event.seat, (seat) => wager(seat, event.amount, 'call'));
    case 'raised':
      return change(scene, event.seat, (seat) =>
        wager(seat, event.to - seat.bet, priceIn(scene) === 0 ? 'bet' : 'raise'),
      );
    case 'betReturned':
      return change(scene, event.seat, (seat) => wager(seat, -event.amount));
    case 'checked':
      return change(scene, event.seat, () => ({ lastAction: { type: 'check' } }));
    case 'folded':
    case 'mucked':
      return change(scene, event.seat, () => ({ status: 'folded', lastAction: { type: 'fold' } }));
    case 'betsCollected':
      return collectBets(scene);
    case 'cardsDealt':
      return change({ ...scene, chances: [] }, event.seat, ({ cards, upCards }) =>
        event.face === 'down'
          ? { cards: [...cards, ...event.cards] }
          : { upCards: [...upCards, ...event.cards.filter((card) => card !== null)] },
      );
    case 'boardDealt': {
      const boards = scene.boards.map((cards, board) =>
        board === (event.board ?? 0) ? [...cards, ...event.cards] : cards,
      );
      return { ...scene, boards, chances: [] };
    }
    case 'discarded':
      return change(scene, event.seat, ({ cards }) => ({
        cards: without(cards, event.cards),
        lastAction: { type: 'draw', amount: event.cards.length },
      }));
    case 'shown':
      return change(scene, event.seat, (seat) => showing(seat, event.cards));
    case 'potAwarded':
      return award(scene, event);
    case 'bountyWon':
      return passBounty(scene, event);
    default:
      return scene;
  }
}

export function showing({ upCards }: SceneSeat, cards: readonly Card[]): Partial<SceneSeat> {
  return { cards: cards.filter((card) => !upCards.includes(card)), hasShown: true };
}

function change(scene: Scene, seat: number, changes: (seat: SceneSeat) => Partial<SceneSeat>): Scene {
  return {
    ...scene,
    seats: scene.seats.map((taken) => (taken.seat === seat ? { ...taken, ...changes(taken) } : taken)),
  };
}

function wager(seat: SceneSeat, amount: number, type?: LastAction['type']): Partial<SceneSeat> {
  const [stack, bet] = [seat.stack - amount, seat.bet + amount];
  const status = seat.status === 'folded' ? 'folded' : stack === 0 ? 'allIn' : 'playing';
  return { stack, bet, status, lastAction: type ? { type, amount: bet } : seat.lastAction };
}

/** A hidden discard takes any one hidden card. */
function without(cards: readonly (Card | null)[], discards: readonly (Card | null)[]) {
  return discards.reduce((kept, card) => kept.toSpliced(Math.max(0, kept.indexOf(card)), 1), cards);
}

/** Each size of live bet closes a layer. A layer joins the last pot if the same players contest both. */
function collectBets(scene: Scene): Scene {
  const live = scene.seats.filter(({ status }) => status !== 'folded');
  const levels = [...new Set(live.map(({ bet }) => bet))].filter((bet) => bet > 0).sort((a, b) => a - b);
  const pots: Pot[] = [...scene.pots];
  for (const [index, level] of levels.entries()) {
    const [floor, ceiling] = [levels[index - 1] ?? 0, index === levels.length - 1 ? Infinity : level];
    const amount = sum(scene.seats, ({ bet }) => Math.max(0, Math.min(bet, ceiling) - floor));
    const seats = live.filter(({ bet }) => bet >= level).map(({ seat }) => seat);
    const isOpen =
      pots.length > 0 && live.every(({ seat }) => seats.includes(seat) || !pots.at(-1)?.seats.includes(seat));
    pots.push({ amount: amount + (isOpen ? (pots.pop()?.amount ?? 0) : 0), seats });
  }
  const swept = scene.seats.filter(({ bet }) => bet > 0).map(({ seat, bet }) => ({ seat, amount: bet }));
  return { ...scene, pots, swept, seats: scene.seats.map((seat) => ({ ...seat, bet: 0 })) };
}

function passBounty(
  scene: Scene,
  { playerId, loserId, added }: Extract<EventView, { type: 'bountyWon' }>,
): Scene {
  const seats = scene.seats.map((seat) => {
    if (seat.playerId === playerId) return { ...seat, bounty: (seat.bounty ?? 0) + added };
    return seat.playerId === loserId ? { ...seat, bounty: undefined } : seat;
  });
  return { ...scene, seats };
}

/** On two boards, a pot is paid in two parts. */
function award(scene: Scene, { awards, rake }: Extract<EventView, { type: 'potAwarded' }>): Scene {
  const seats = scene.seats.map((seat) => ({
    ...seat,
    stack: seat.stack + sum(awards, (won) => (won.seat === seat.seat ? won.amount : 0)),
  }));
  const paid = { ...scene, seats, awards: [...scene.awards, ...awards] };
  const [pot, ...later] = scene.pots;
  const left = (pot?.amount ?? 0) - rake - sum(awards, ({ amount }) => amount);
  return pot && left > 0 && awards[0]?.board === 0
    ? { ...paid, pots: [{ ...pot, amount: left }, ...later] }
    : { ...paid, pots: later, potsPaid: scene.potsPaid + 1 };
}
