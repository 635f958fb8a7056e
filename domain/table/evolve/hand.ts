import { isKnown } from '../../cards/card.ts';
import type { HandEvent } from '../../hand/events.ts';
import { evolveHand, initialHand } from '../../hand/evolve.ts';
import type { Hand } from '../../hand/state.ts';
import { at, invariant } from '../../invariant.ts';
import type { LastAction } from '../../protocol/play/table-parts.ts';
import { lastResult } from '../dealing/result.ts';
import type { EventOf, TurnEvent } from '../events.ts';
import { lastRotation, latestHand, placeIn, seatAt } from '../facts.ts';
import type { DealtPlayer, Table, TableHand } from '../state.ts';
import { changeSeat } from './seats.ts';

export function handStarted(table: Table, event: EventOf<'handStarted'>): Table {
  const { number, version, rotation, cut, rules, mix } = event;
  // Whoever owes a big blind still does after a hand that has none, if the blinds are to come back.
  const isInterlude = rules.bombPot || (mix && !rotation);
  const seats = table.seats.map((seat) => {
    const away = seat.away && { ...seat.away, hands: seat.away.hands + 1 };
    const dealt = event.players.find((player) => player.seat === seat.seat);
    if (!dealt) return { ...seat, away, entropy: null };
    return {
      ...seat,
      away,
      entropy: null,
      ...(!isInterlude && { owesBigBlind: false, waitsForBigBlind: false }),
      timeBankMs: dealt.timeBankMs,
    };
  });
  const players = event.players.map(({ seat, playerId, stack, bounty }) => ({
    seat,
    playerId,
    startingStack: stack,
    ...(bounty !== undefined && { bounty }),
    dealt: [],
    lastAction: null,
    preAction: null,
  }));
  const play = initialHand(
    rules,
    event.players.map(({ stack }) => stack),
  );
  const hand = {
    number,
    version,
    ...(mix && { mix }),
    rotation,
    startedAt: event.at,
    commitment: table.nextCommitment,
    cut,
    players,
    play,
    turns: 0,
    turn: null,
    showOrder: [],
  };
  const round = table.floor?.orders.round;
  const permitUsed = round && table.floor && { floor: { ...table.floor, dealtRound: round.number } };
  const parkedRotation = isInterlude && lastRotation(table);
  return {
    ...table,
    seats,
    hand,
    earlierResult: lastResult(table),
    nextHandAt: null,
    ...permitUsed,
    ...(parkedRotation && { parkedRotation }),
    ...(rules.bombPot && { lastBombPot: number }),
  };
}

export function evolvePlay(table: Table, event: HandEvent): Table {
  const before = latestHand(table);
  const hand = { ...before, play: evolveHand(before.play, event) };
  switch (event.type) {
    case 'folded':
    case 'checked':
    case 'called':
    case 'broughtIn':
    case 'raised':
    case 'discarded': {
      const lastAction = lastActionOf(event, before.play);
      return { ...table, hand: { ...changePlayer(hand, event.player, { lastAction }), turn: null } };
    }
    case 'betsCollected': {
      const players = hand.players.map((player) => ({
        ...player,
        lastAction: player.lastAction?.type === 'fold' ? player.lastAction : null,
        preAction: null,
      }));
      return { ...table, hand: { ...hand, players } };
    }
    case 'cardsDealt': {
      const dealt = [...at(hand.players, event.player).dealt, ...sourcesOf(event)];
      return { ...table, hand: changePlayer(hand, event.player, { dealt }) };
    }
    case 'shown':
      return { ...table, hand: { ...hand, showOrder: [...new Set([...hand.showOrder, event.player])] } };
    case 'handEnded':
      return handEnded(table, hand);
    default:
      return { ...table, hand };
  }
}

export function evolveTurn(table: Table, event: TurnEvent): Table {
  const hand = latestHand(table);
  switch (event.type) {
    case 'turnStarted':
      return { ...table, hand: { ...hand, turn: turnOf(event), turns: hand.turns + 1 } };
    case 'turnRestarted':
      return { ...table, hand: { ...hand, turn: { ...turnOf(event), restarted: true } } };
    case 'clockCalled': {
      invariant(hand.turn, 'the clock is called during a turn');
      const { houseCallsAt: _, ...clock } = hand.turn;
      const { seat, clockCalls } = seatAt(table, at(hand.players, event.player).seat);
      const turn = { ...clock, deadline: event.deadline, bankFrom: event.deadline };
      return { ...changeSeat(table, seat, { clockCalls: clockCalls + 1 }), hand: { ...hand, turn } };
    }
    case 'timedOut':
      return table;
    case 'preActionSet': {
      const { type: _, player, ...preAction } = event;
      return { ...table, hand: changePlayer(hand, player, { preAction }) };
    }
    case 'preActionEnded':
      return { ...table, hand: changePlayer(hand, event.player, { preAction: null }) };
  }
}

function turnOf({
  player,
  at: startedAt,
  turnMs,
  bankMs,
  houseMs,
}: EventOf<'turnStarted' | 'turnRestarted'>) {
  const bankFrom = startedAt + turnMs;
  const houseCall = houseMs !== undefined && { houseCallsAt: startedAt + houseMs };
  return { player, startedAt, bankFrom, deadline: bankFrom + bankMs, ...houseCall };
}

function changePlayer(hand: TableHand, place: number, change: Partial<DealtPlayer>): TableHand {
  return { ...hand, players: hand.players.with(place, { ...at(hand.players, place), ...change }) };
}

function sourcesOf({ cards, from }: EventOf<'cardsDealt'>): DealtPlayer['dealt'] {
  invariant(from, 'a table deals from a committed deck');
  return cards
    .filter(isKnown)
    .map((card, index) => ({ card, deck: from.deck, position: at(from.positions, index) }));
}

function lastActionOf(
  event: EventOf<'folded' | 'checked' | 'called' | 'broughtIn' | 'raised' | 'discarded'>,
  before: Hand,
): LastAction {
  switch (event.type) {
    case 'folded':
      return { type: 'fold' };
    case 'checked':
      return { type: 'check' };
    case 'called':
      return { type: 'call', amount: at(before.players, event.player).bet + event.amount };
    case 'broughtIn':
      return { type: 'bringIn', amount: event.amount };
    case 'raised':
      return { type: before.round.price === 0 ? 'bet' : 'raise', amount: event.to };
    case 'discarded':
      return { type: 'draw', amount: event.cards.length };
  }
}

function handEnded(table: Table, hand: TableHand): Table {
  const seats = table.seats.map((seat) => {
    const place = placeIn(hand, seat.playerId);
    return place === undefined ? seat : { ...seat, stack: at(hand.play.players, place).stack };
  });
  return { ...table, seats, hand, rake: table.rake + hand.play.rake };
}
