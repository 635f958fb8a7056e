import { tableIdAt } from '../../../domain/contest/ids.ts';
import { tableStream } from '../../../domain/log/transfer.ts';
import { sum } from '../../../domain/sum.ts';
import { runningHand, seatOf } from '../../../domain/table/facts.ts';
import { viewFor } from '../../../domain/table/view/table.ts';
import { VARIANTS } from '../../../domain/variants/variants.ts';
import { HOST, NAMED_BY_ID } from '../../support/driven-table.ts';
import { DRY_BOARD, riggedDeck } from '../../support/rigged-deck.ts';
import { accepted, DrivenEvent, TOURNAMENT } from './driven-event.ts';

export { HOUR, MINUTE, SECOND } from '../../support/scripted-table.ts';

/** Best first, on the dry board. */
const HOLDINGS = 'AhAd KhKd QhQd ThTd 8h8d 6h6d 5h5d 4h4d AcKc KsQc'.split(' ');

const streamOf = (number) => tableStream(tableIdAt('e', number));

/** A driven tournament in the words of play. Players are P1, P2 and so on, and tables go by their numbers. */
class ScriptedEvent extends DrivenEvent {
  enter(...names) {
    for (const name of names) {
      const reason = this.ask(name, 'entry');
      if (reason) throw new Error(`${name} could not enter: ${reason}`);
    }
    return this;
  }

  order(order) {
    accepted(this.attempt(TOURNAMENT, HOST, order));
    return this;
  }

  /** A player's command at their own table. */
  tell(name, command) {
    return this.attempt(tableStream(this.tableOf(name).id), name, command);
  }

  /** Moves the clock on with no hand dealt and nobody timed out. */
  skip(ms) {
    this.now += ms;
    this.attempt(TOURNAMENT, null, 'tick');
    return this;
  }

  table(number) {
    return this.stateOf(streamOf(number));
  }

  tableView(number, viewer = 'spectator') {
    return viewFor(viewer, this.table(number), NAMED_BY_ID);
  }

  /** The numbers of the tables that have players. */
  numbers() {
    return this.tables.map(({ floor }) => floor.number);
  }

  /** Largest first. */
  sizes() {
    return this.tables.map(({ seats }) => seats.length).sort((a, b) => b - a);
  }

  /** In seat order. */
  playersAt(number) {
    return this.table(number).seats.map(({ playerId }) => playerId);
  }

  seat(name) {
    return seatOf(this.tableOf(name), name);
  }

  you(name) {
    return this.view(name).you;
  }

  /** Each player's place and prize. */
  results(names) {
    return names.map((name) => this.you(name)).map(({ place, prize }) => [place, prize]);
  }

  /** The tables that will deal without more ado. */
  dueToDeal() {
    return this.tables.filter(({ nextHandAt }) => nextHandAt !== null).map(({ floor }) => floor.number);
  }

  /** As if earlier hands had left these stacks. What is over goes to the table's first player who is not named. */
  given(stacks) {
    const table = this.tableOf(Object.keys(stacks)[0]);
    const over = sum(table.seats, ({ playerId, stack }) => stack - (stacks[playerId] ?? stack));
    const taker = table.seats.find(({ playerId }) => !(playerId in stacks));
    const seats = table.seats.map((seat) => ({
      ...seat,
      stack: seat === taker ? seat.stack + over : (stacks[seat.playerId] ?? seat.stack),
    }));
    this.heads.get(tableStream(table.id)).state = { ...table, seats };
    return this;
  }

  /**
   * Deals a table's next hand. `cards` are as for `riggedDeck`, or a list of players, the best hand first. In hold'em
   * they are otherwise dealt so that the larger stack wins.
   */
  deal(number, cards = undefined) {
    const { nextHandAt, seats, settings } = this.table(number);
    if (nextHandAt === null) throw new Error(`No hand is due at table ${number}.`);
    this.now = Math.max(this.now, nextHandAt);
    const byStack = seats.toSorted((a, b) => b.stack - a.stack).map(({ playerId }) => playerId);
    const wanted = cards ?? (settings.variant === 'holdem' && !settings.mix ? byStack : undefined);
    if (wanted) {
      const { players, rules } = this.decide(streamOf(number), null, { type: 'tick' }).find(
        ({ type }) => type === 'handStarted',
      );
      const named = Array.isArray(wanted)
        ? Object.fromEntries(wanted.map((name, rank) => [name, HOLDINGS[rank]]))
        : wanted;
      const ids = players.map(({ playerId }) => playerId);
      const deck = riggedDeck(VARIANTS[rules.variant], ids, { board: DRY_BOARD, ...named });
      this.riggedDecks.set(streamOf(number), deck);
    }
    this.attempt(streamOf(number), null, 'tick');
    return this;
  }

  /** Ends the hand in progress. `choose(name, moves)` may leave a move out, and then it is a fold. */
  play(number, choose = (_name, _moves) => undefined) {
    for (let hand = runningHand(this.table(number)); hand; hand = runningHand(this.table(number))) {
      const name = hand.players[hand.turn.player].playerId;
      const { id: turn, moves } = this.tableView(number, name).you.turn;
      const { type } = moves.find((move) => move.type === 'fold') ?? moves[0];
      accepted(this.tell(name, { type: 'act', turn, move: choose(name, moves) ?? { type } }));
    }
    return this;
  }

  /** Ends the hand in progress, in which these players bet all that they can and the rest fold. */
  allIn(number, names) {
    return this.play(number, (name, moves) => {
      if (!names.includes(name)) return undefined;
      const raise = moves.findLast(({ type }) => type === 'raise');
      return raise
        ? { type: 'raise', to: raise.max }
        : { type: moves.find(({ type }) => type !== 'fold').type };
    });
  }

  /** A hand that is folded round. */
  walk(number) {
    return this.deal(number).play(number);
  }

  /** A hand in which these players are all-in, the best hand first. */
  showdown(...names) {
    const { number } = this.tableOf(names[0]).floor;
    return this.deal(number, names).allIn(number, names);
  }

  /** The shortest stacks lose all to the largest, in the hand in progress or the next. Returns the losers. */
  bust(number, count = 1) {
    if (!runningHand(this.table(number))) this.deal(number);
    const [winner, ...others] = this.table(number)
      .hand.players.toSorted((a, b) => b.startingStack - a.startingStack || a.seat - b.seat)
      .map(({ playerId }) => playerId);
    const losers = others.slice(-count);
    this.allIn(number, [winner, ...losers]);
    return losers;
  }

  /** Busts one player at a time, at a largest table. Returns them in that order. */
  bustDownTo(remaining) {
    const losers = [];
    while (this.state.remaining > remaining && !this.state.endedBy) {
      const [number, ...others] = this.dueToDeal().sort(
        (a, b) => this.table(b).seats.length - this.table(a).seats.length,
      );
      const { handForHand } = this.view();
      losers.push(...this.bust(number));
      for (const other of handForHand ? others : []) this.walk(other);
    }
    return losers;
  }

  /** Of a table's latest hand: who has the button and posted which blind, and everyone from the button's left. */
  lineup(number) {
    const { players, rotation } = this.table(number).hand;
    const dealt = players.map(({ playerId }) => playerId);
    const { events } = this.commits.findLast(
      (commit) =>
        commit.stream === streamOf(number) && commit.events.some(({ type }) => type === 'handStarted'),
    );
    const blinds = events.filter(({ type }) => type === 'blindPosted');
    return {
      button: players.find(({ seat }) => seat === rotation?.button)?.playerId,
      ...Object.fromEntries(blinds.map(({ blind, player }) => [blind, dealt[player]])),
      dealt,
    };
  }
}

export function names(count) {
  return Array.from({ length: count }, (_, index) => `P${index + 1}`);
}

/** No-limit hold'em for an entry of 100, unless told otherwise, with so many registered. */
export function announced(count, { seed = undefined, creatorId = undefined, ...settings } = {}) {
  const given = { ...(!settings.mix && { variant: 'holdem', limit: 'no-limit' }), entry: 100, ...settings };
  return new ScriptedEvent(given, { seed, creatorId }).enter(...names(count));
}

export function started(count, settings = {}) {
  return announced(count, settings).order('start');
}
