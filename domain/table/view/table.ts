import { isKnown } from '../../cards/card.ts';
import { boardsOf, cardsOf, streetOf } from '../../hand/facts.ts';
import { legalMoves } from '../../hand/legal-moves.ts';
import { potsOf } from '../../hand/side-pots.ts';
import type { Writable } from '../../immutable.ts';
import { at, invariant } from '../../invariant.ts';
import { isHouseBot } from '../../protocol/house-bots.ts';
import type { Names } from '../../protocol/names.ts';
import type { SeatView, TableView } from '../../protocol/play/table-view.ts';
import { comingHand, latestGame } from '../dealing/games.ts';
import { isAbsent } from '../dealing/play.ts';
import { preActionsOnOffer } from '../dealing/pre-actions.ts';
import { knownBoards, lastResult } from '../dealing/result.ts';
import { roundIdOf, turnIdOf } from '../dealing/turn-ids.ts';
import { lastRotation, nextHandNumber, placeIn, runningHand, seatOf } from '../facts.ts';
import { formatOf } from '../formats/formats.ts';
import { isHost } from '../seating/access.ts';
import type { HandResult, Seat, Table, TableHand } from '../state.ts';
import { bestHandsOf, ONLOOKER, revealTo } from './cards.ts';
import { viewFloor } from './floor.ts';
import { positionOf } from './position.ts';

export function statusOf(table: Table): TableView['status'] {
  const pausedAt =
    table.status === 'open' && table.floor ? table.floor.orders.clock.pausedAt : table.pausedAt;
  return pausedAt === null ? table.status : 'paused';
}

export function viewFor(viewerId: string, table: Table, names: Names): TableView {
  return viewsOf(table, names)(viewerId);
}

/**
 * Returns the maker of all that a viewer is told of a table. Each field is named here, so new state stays
 * private by default. What an onlooker sees is built once, and every view shares those objects.
 */
export function viewsOf(table: Table, names: Names): (viewerId: string) => TableView {
  const running = runningHand(table);
  const seats = table.seats.map((seat) => viewSeat(ONLOOKER, table, seat, names));
  const creator = { id: table.creator.id, name: names(table.creator.id) };
  const waitlist = table.waitlist.map(({ id }) => ({ id, name: names(id) }));
  const heldSeats = table.holds.map(({ seat, playerId, until }) => ({ seat, playerId, until }));
  const nextDeck = { hand: nextHandNumber(table), commitment: table.nextCommitment };
  const nextHand = viewNextHand(table);
  const hand = running ? viewHand(table, running) : null;
  const lastHand = viewLastHand(table);
  const tournament = table.tournament && {
    level: table.tournament.level,
    stakes: table.tournament.stakes,
    nextLevelAt: table.tournament.nextLevelAt,
    finishers: table.tournament.finishers.map(({ playerId, place, prize }) => ({
      playerId,
      name: names(playerId),
      place,
      prize,
    })),
  };
  const floor = table.floor && viewFloor(table);
  return (viewerId) => {
    const seat = seatOf(table, viewerId);
    return {
      id: table.id,
      creator,
      settings: table.settings,
      status: statusOf(table),
      invitationCode: isHost(table, viewerId) ? table.invitationCode : null,
      seats: seat ? seats.with(table.seats.indexOf(seat), viewSeat(viewerId, table, seat, names)) : seats,
      waitlist,
      heldSeats,
      nextHandAt: table.nextHandAt,
      nextDeck,
      nextHand,
      hand,
      lastHand,
      tournament,
      floor,
      you: seat ? viewOwnSeat(table, seat) : null,
    };
  };
}

function viewSeat(viewerId: string, table: Table, seat: Seat, names: Names): SeatView {
  const hand = runningHand(table);
  const place = placeIn(hand, seat.playerId);
  const view: Writable<SeatView> = {
    seat: seat.seat,
    playerId: seat.playerId,
    name: names(seat.playerId),
    stack: seat.stack,
    bet: 0,
    status: seat.leaving ? 'leaving' : seat.away ? 'sittingOut' : 'waiting',
    sittingOut: seat.away !== null,
    cards: [],
    upCards: [],
    position: null,
    lastAction: null,
    timeBankMs: seat.timeBankMs,
    muted: table.muted.includes(seat.playerId),
  };
  if (isHouseBot(seat.playerId)) view.bot = true;
  if (seat.bounty) view.bounty = seat.bounty;
  if (seat.runsItTwice) view.runsItTwice = true;
  if (!hand || place === undefined) return view;
  const { stack, bet, folded, down, up } = at(hand.play.players, place);
  view.stack = stack;
  view.bet = bet;
  view.status = seat.leaving ? 'leaving' : folded ? 'folded' : stack === 0 ? 'allIn' : 'playing';
  view.cards = revealTo(viewerId, hand, place, down);
  view.upCards = up.filter(isKnown);
  view.position = positionOf(hand, place);
  view.lastAction = at(hand.players, place).lastAction;
  return view;
}

/** A view has no clock, so until the next hand is scheduled it goes by the level of the last. */
function viewNextHand(table: Table): TableView['nextHand'] {
  const { settings, status, nextHandAt, hand, floor } = table;
  if (!(settings.mix ?? settings.bombPots) || status !== 'open') return undefined;
  return comingHand(table, nextHandAt ?? hand?.startedAt ?? floor?.orders.clock.startedAt ?? 0);
}

function viewHand(table: Table, hand: TableHand): TableView['hand'] {
  const { turn, play } = hand;
  invariant(turn, 'a running hand is waiting for somebody');
  const seatAtPlace = (place: number) => at(hand.players, place).seat;
  return {
    number: hand.number,
    variant: play.rules.variant,
    limit: play.rules.limit,
    bombPot: play.rules.bombPot ?? false,
    boards: knownBoards(play),
    ...(hand.mix && { stakes: latestGame(table).stakes }),
    street: streetOf(play).name,
    round: roundIdOf(hand),
    button: hand.rotation?.button ?? null,
    board: play.board.filter(isKnown),
    price: play.round.price,
    pots: potsOf(play).map(({ amount, players }) => ({
      amount,
      seats: players.map(seatAtPlace).sort((a, b) => a - b),
    })),
    turn: {
      seat: seatAtPlace(turn.player),
      startedAt: turn.startedAt,
      bankFrom: turn.bankFrom,
      deadline: turn.deadline,
      clockCalled: table.settings.calledClock !== null && turn.houseCallsAt === undefined,
      ...(turn.restarted && { restarted: true }),
    },
  };
}

/** A result stays on show all through the next hand, and its hands are ranked once. */
const viewedResults = new WeakMap<HandResult, TableView['lastHand']>();

function viewLastHand(table: Table): TableView['lastHand'] {
  const result = lastResult(table);
  if (!result) return null;
  const view = viewedResults.get(result) ?? viewResult(table, result);
  viewedResults.set(result, view);
  return view;
}

function viewResult(table: Table, result: HandResult): TableView['lastHand'] {
  const { number, bombPot = false, board, boards = [board], rake, awards } = result;
  const { variant, limit } = result.game ?? table.settings;
  const shown = result.shown.map(({ seat, cards }) => ({
    seat,
    cards,
    ...bestHandsOf(variant, cards, boards),
  }));
  return { number, variant, limit, bombPot, boards, board, rake, awards, shown };
}

function viewOwnSeat(table: Table, seat: Seat): TableView['you'] {
  const hasSitInFee =
    !table.settings.buttonBlind && formatOf(table).hasSitInFee && lastRotation(table) !== undefined;
  const view: Writable<NonNullable<TableView['you']>> = {
    seat: seat.seat,
    best: null,
    topUp: seat.topUp,
    owesBigBlind: hasSitInFee && seat.owesBigBlind,
    straddles: seat.straddles,
    entropy: seat.entropy,
    preAction: null,
    preActions: [],
    turn: null,
  };
  const hand = runningHand(table);
  const place = placeIn(hand, seat.playerId);
  if (!hand || place === undefined) return view;
  const player = at(hand.play.players, place);
  const cards = cardsOf(player);
  if (!player.folded && cards.length > 0)
    Object.assign(view, bestHandsOf(hand.play.rules.variant, cards, boardsOf(hand.play)));
  view.preAction = at(hand.players, place).preAction;
  if (hand.turn?.player === place) view.turn = { id: turnIdOf(hand), moves: legalMoves(hand.play) };
  else if (!isAbsent(seat)) view.preActions = preActionsOnOffer(hand.play, place);
  return view;
}
