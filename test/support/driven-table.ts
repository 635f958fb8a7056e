import { commitmentOf, decksOf, proverOf } from '../../domain/fairness/deck.ts';
import { HOUSE, playerActor } from '../../domain/log/actor.ts';
import { newTableSchema } from '../../domain/protocol/play/new-table.ts';
import { isRefusal } from '../../domain/refusal.ts';
import { roomSettingsSchema } from '../../domain/room-settings.ts';
import { dueAt } from '../../domain/table/deadlines.ts';
import { decideTable } from '../../domain/table/decide.ts';
import { evolveTable } from '../../domain/table/evolve/table.ts';
import { houseRulesOf } from '../../domain/table/house-rules.ts';
import { tableKind } from '../../domain/table/kind.ts';
import { resolveSettings } from '../../domain/table/settings.ts';
import { eventsFor } from '../../domain/table/view/events.ts';
import { viewFor } from '../../domain/table/view/table.ts';
import { decideWallet } from '../../domain/wallet/decide.ts';
import { evolveWallet } from '../../domain/wallet/evolve.ts';
import { refillRulesOf } from '../../domain/wallet/refill.ts';
import { viewWallet } from '../../domain/wallet/view.ts';

export const HOST = 'host';
export const INVITATION = 'CODE';
export const NAMED_BY_ID = (playerId) => playerId;

/** A test's time limit cannot interrupt a loop that never yields. */
const MAX_DEADLINES_AT_ONCE = 200;

function accepted(decision, command) {
  if (isRefusal(decision)) throw new Error(`${JSON.stringify(command)} was refused: ${decision.message}`);
  return decision;
}

/**
 * One table and its players' wallets, driven through the real deciders on a clock that only the test moves.
 * A player's id is also their name, and their wallet opens when it is first needed.
 */
export class DrivenTable {
  now = 0;
  state = null;
  wallets = new Map();
  /** The table's, as `{ actor, command, events, time, before, after }`. */
  commits = [];
  /** The wallets', as `{ playerId, version, time, events }`. */
  walletCommits = [];
  /** Off, debts wait for `payDebts` or the timer, as they do when a wallet is busy. */
  paysAtOnce = true;
  /** Fixes the high-card draws. */
  salt = undefined;
  rules = tableKind.rules;
  /** Decks in dealing order, by hand number. */
  riggedDecks = new Map();
  onCommit = () => {};
  names = NAMED_BY_ID;
  #shuffles = new Map();

  /** Only with `isProvable` are decks really committed to, which takes a hundred hashes each. */
  constructor(newTable, { room = {}, seed = 'seed', creator = HOST, isProvable = false } = {}) {
    this.isProvable = isProvable;
    this.seed = seed;
    this.room = roomSettingsSchema.parse(room);
    const settings = accepted(resolveSettings(newTableSchema.parse(newTable)), newTable);
    this.send(creator, {
      type: 'create',
      tableId: 't',
      creator: { id: creator },
      settings,
      house: houseRulesOf(this.room),
      invitationCode: settings.private ? INVITATION : null,
    });
  }

  #once(key, work) {
    if (!this.#shuffles.has(key)) this.#shuffles.set(key, work());
    return this.#shuffles.get(key);
  }

  /** What the command would do. Nothing is committed. A null player is the house. */
  decide(playerId, command) {
    const version = this.commits.length + 1;
    return decideTable(this.state, command, {
      actor: playerId === null ? HOUSE : playerActor(playerId),
      time: this.now,
      version,
      rules: this.rules,
      salt: this.salt ?? `${this.seed} ${version}`,
      commitDeck: (hand, cards) =>
        this.isProvable ? commitmentOf(`${this.seed} ${hand}`, 0, cards) : `commitment ${hand}`,
      decksOf: (hand, cut) => {
        const fair = this.#once(`${hand} ${cut}`, () => decksOf(`${this.seed} ${hand}`, cut));
        const rigged = this.riggedDecks.get(hand);
        return { ...fair, order: (deck, cards) => (rigged && deck === 0 ? rigged : fair.order(deck, cards)) };
      },
    });
  }

  /** Commits the command, with the wallet's half of any transfer. Returns its events, or the refusal. */
  attempt(playerId, given) {
    const command = typeof given === 'string' ? { type: given } : given;
    const events = this.decide(playerId, command);
    if (isRefusal(events) || events.length === 0) return events;
    const half = events.find(({ type }) => type === 'chipsReceived' || type === 'chipsSent');
    if (half) {
      const type = half.type === 'chipsReceived' ? 'sendChips' : 'receiveChips';
      const answer = this.tellWallet(half.playerId, { ...half, type, otherVersion: this.commits.length + 1 });
      if (isRefusal(answer)) return answer;
    }
    const before = this.state;
    this.state = events.reduce(evolveTable, before);
    const commit = { actor: playerId, command, events, time: this.now, before, after: this.state };
    this.commits.push(commit);
    this.onCommit(commit);
    if (this.paysAtOnce && command.type !== 'payOut') this.payDebts();
    return events;
  }

  /** Like `attempt`, but a refusal throws. */
  send(playerId, command) {
    return accepted(this.attempt(playerId, command), command);
  }

  payDebts() {
    for (const { playerId } of this.state.owed)
      this.send(null, { type: 'payOut', playerId, walletVersion: 0 });
  }

  tellWallet(playerId, command) {
    const before = command.type === 'open' ? null : this.walletOf(playerId);
    const version = this.walletCommits.length + 1;
    const events = decideWallet(before, command, {
      actor: HOUSE,
      time: this.now,
      version,
      salt: '',
      rules: 1,
    });
    if (isRefusal(events)) return events;
    this.wallets.set(playerId, events.reduce(evolveWallet, before));
    this.walletCommits.push({ playerId, version, time: this.now, events });
    return events;
  }

  walletOf(id) {
    if (!this.wallets.has(id)) {
      this.tellWallet(id, { type: 'open', player: { id }, chips: this.room.startingChips });
    }
    return this.wallets.get(id);
  }

  wallet(playerId) {
    return viewWallet(this.walletOf(playerId), refillRulesOf(this.room), this.now);
  }

  refill(playerId) {
    return this.tellWallet(playerId, { type: 'refill', rules: refillRulesOf(this.room) });
  }

  /** Moves the clock to the table's next deadline and does what a timer would. */
  fireTimer() {
    const due = dueAt(this.state);
    if (due === undefined) throw new Error('The table has no deadline.');
    this.now = Math.max(this.now, due);
    const before = this.state;
    this.payDebts();
    this.send(null, 'tick');
    if (this.state === before) throw new Error(`The deadline at ${due} came and nothing happened.`);
  }

  wait(ms) {
    const until = this.now + ms;
    for (let atOnce = 0; dueAt(this.state) <= until; ) {
      atOnce = dueAt(this.state) > this.now ? 0 : atOnce + 1;
      if (atOnce > MAX_DEADLINES_AT_ONCE)
        throw new Error('The table keeps itself busy while no time passes.');
      this.fireTimer();
    }
    this.now = until;
  }

  view(viewer = 'spectator') {
    return viewFor(viewer, this.state, this.names);
  }

  eventsSeen(viewer, { events, after }) {
    const hand = after.hand?.number;
    const prover = this.#once(`prover ${hand}`, () => proverOf(`${this.seed} ${hand}`));
    return eventsFor(viewer, after, events, { prover, names: this.names });
  }
}
