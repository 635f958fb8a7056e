import { drawHighCards } from '../../domain/table/high-card.ts';
import { viewFor } from '../../domain/table/view/table.ts';
import { VARIANTS } from '../../domain/variants/variants.ts';
import { DrivenTable } from './driven-table.ts';
import { riggedDeck, saltFavouring } from './rigged-deck.ts';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;

export const STUD = { variant: 'stud', limit: 'fixed-limit', stakes: { ante: 1, bringIn: 2, smallBet: 5 } };
export const DRAW = { variant: 'five-card-draw' };

const LETTERS = [...'ABCDEFGHIJ'];

export function cardsIn(value) {
  return [...new Set(JSON.stringify(value).match(/(?<=")[2-9TJQKA][cdhs](?=")/g))].sort();
}

/** A driven table in the words of play. Players are letters, and A's seat is 0 unless a test says otherwise. */
class ScriptedTable extends DrivenTable {
  trySit(name, buyIn, options = {}) {
    const seat = LETTERS.indexOf(name);
    return this.attempt(name, { type: 'sit', buyIn, seat, walletVersion: 0, ...options });
  }

  sit(name, buyIn = 200, options = {}) {
    const { message } = this.trySit(name, buyIn, options);
    if (message) throw new Error(`${name} could not sit: ${message}`);
  }

  addChips(name, amount) {
    return this.attempt(name, { type: 'addChips', amount, walletVersion: 0 });
  }

  /** Waits for the next hand. The first button goes to the lowest seat. */
  deal(cards) {
    const { nextHandAt, hand, seats, settings } = this.state;
    if (nextHandAt === null) throw new Error('No hand is due.');
    if (!hand) {
      const ready = seats.filter(({ away }) => settings.sitAndGo || !away).map(({ seat }) => seat);
      this.salt = saltFavouring(ready[0], ready);
    }
    this.now = Math.max(this.now, nextHandAt);
    if (cards) {
      const { number, players, rules } = this.decide(null, { type: 'tick' }).find(
        ({ type }) => type === 'handStarted',
      );
      const ids = players.map(({ playerId }) => playerId);
      this.riggedDecks.set(number, riggedDeck(VARIANTS[rules.variant], ids, cards));
    }
    this.send(null, 'tick');
    return this;
  }

  tryMove(name, move) {
    return this.attempt(name, { type: 'act', turn: this.view(this.toAct()).you.turn.id, move });
  }

  /** Such as "A raise 40, B call, C draw 2c3d". */
  play(script) {
    for (const step of script.split(', ')) {
      const [name, type, detail = ''] = step.split(' ');
      const details = { raise: { to: Number(detail) }, draw: { discard: detail.match(/../g) ?? [] } };
      const { message } = this.tryMove(name, { type, ...details[type] });
      if (message) throw new Error(`"${step}" was refused: ${message}`);
    }
    return this;
  }

  #finish(preferred) {
    for (let name = this.toAct(); name; name = this.toAct()) {
      const offered = this.moves(name).map(({ type }) => type);
      this.play(`${name} ${preferred.find((type) => offered.includes(type))}`);
    }
    return this;
  }

  foldAround() {
    return this.#finish(['fold', 'bringIn', 'draw']);
  }

  checkDown() {
    return this.#finish(['check', 'call', 'bringIn', 'draw']);
  }

  /** Deals hands that are folded round, and returns what `observe` saw at the start of each. */
  walks(count, observe = () => this.blinds()) {
    return Array.from({ length: count }, () => {
      this.deal();
      const seen = observe();
      this.foldAround();
      return seen;
    });
  }

  preAct(name, choice, amount) {
    return this.attempt(name, { type: 'preAct', round: this.view().hand.round, choice, amount });
  }

  #nameAt(seat) {
    return this.state.seats.find((taken) => taken.seat === seat)?.playerId;
  }

  toAct() {
    return this.#nameAt(this.view().hand?.turn.seat);
  }

  moves(name) {
    return this.view(name).you.turn?.moves;
  }

  seat(name) {
    return this.view().seats.find((seat) => seat.name === name);
  }

  /** One field of every seat, by player. */
  each(field) {
    return Object.fromEntries(this.view().seats.map((seat) => [seat.name, seat[field]]));
  }

  stacks() {
    return this.each('stack');
  }

  balances(names) {
    return Object.fromEntries([...names].map((name) => [name, this.wallet(name).balance]));
  }

  events(type) {
    return this.commits.flatMap(({ events }) => events).filter((event) => event.type === type);
  }

  /** In dealing order. */
  dealtIn() {
    return this.state.hand.players.map(({ playerId }) => playerId).join('');
  }

  /** Of the latest hand, such as "button A, small B, big C, entry E". A dead button is "(A)". */
  blinds() {
    const { events } = this.commits.findLast((commit) =>
      commit.events.some(({ type }) => type === 'handStarted'),
    );
    const { players, rotation } = this.state.hand;
    const button =
      players.find(({ seat }) => seat === rotation.button)?.playerId ?? `(${LETTERS[rotation.button]})`;
    const posted = events.filter(({ type }) => type === 'blindPosted');
    return [
      `button ${button}`,
      ...posted.map(({ blind, player }) => `${blind} ${players[player].playerId}`),
    ].join(', ');
  }

  /** Those who showed in the last hand, in order. */
  shown() {
    return this.view().lastHand.shown.map(({ seat }) => LETTERS[seat]);
  }

  /** Every snapshot's table and events, as they would have been sent to the viewer. */
  sentTo(viewer) {
    return this.commits.map((commit) => [
      viewFor(viewer, commit.after, this.names),
      this.eventsSeen(viewer, commit),
    ]);
  }
}

/** No-limit hold'em at 5/10 with no rake, unless told otherwise. `room` holds the operator's settings. */
export function emptyTable({ room, seed, creator, isProvable, ...settings } = {}) {
  const { variant = 'holdem' } = settings;
  const usual = settings.mix
    ? { seats: 6 }
    : { variant, limit: 'no-limit', seats: VARIANTS[variant].maxSeats };
  const cash = settings.sitAndGo ? {} : { stakes: { bigBlind: 10 }, buyIn: { min: 1, max: 1600 } };
  return new ScriptedTable(
    { ...usual, ...cash, ...settings },
    { room: { rakePercent: 0, ...room }, seed, creator, isProvable },
  );
}

/** `players` is `{ A: 100, B: 500 }`, or "ABC" for 200 each. */
export function tableOf(players, settings) {
  const table = emptyTable(settings);
  const stacks = typeof players === 'string' ? [...players].map((name) => [name]) : Object.entries(players);
  for (const [name, stack] of stacks) table.sit(name, stack);
  return table;
}

/** A full sit-and-go with an entry of 100, whose draw leaves the players in letter order. */
export function sitAndGoOf(seats, { sitAndGo, ...settings } = {}) {
  const table = emptyTable({ seats, sitAndGo: { entry: 100, ...sitAndGo }, ...settings });
  table.salt = 'seat draw';
  const { order } = drawHighCards([...Array(seats).keys()], table.salt);
  for (const [index, seat] of order.entries())
    table.sit(LETTERS[index], table.state.settings.buyIn.min, { seat });
  return table;
}
