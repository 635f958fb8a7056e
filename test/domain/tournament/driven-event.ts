import { rosterStream, tournamentStream } from '../../../domain/contest/ids.ts';
import { decksOf } from '../../../domain/fairness/deck.ts';
import { actorOf, HOUSE, isOperator } from '../../../domain/log/actor.ts';
import { isLetterSent } from '../../../domain/log/letters.ts';
import { isOfKind } from '../../../domain/log/stream-kind.ts';
import { newTournamentSchema } from '../../../domain/protocol/tournaments/new-tournament.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import { roomSettingsSchema } from '../../../domain/room-settings.ts';
import { decideRoster } from '../../../domain/roster/decide.ts';
import { rosterKind } from '../../../domain/roster/kind.ts';
import { entrantOf } from '../../../domain/roster/roster.ts';
import { decideTable } from '../../../domain/table/decide.ts';
import { seatOf } from '../../../domain/table/facts.ts';
import { houseRulesOf } from '../../../domain/table/house-rules.ts';
import { tableKind } from '../../../domain/table/kind.ts';
import { priceOf } from '../../../domain/tournament/chips/requests.ts';
import { hasWorkLeft } from '../../../domain/tournament/deadlines.ts';
import { decideTournament } from '../../../domain/tournament/decide.ts';
import { rosterIdOf } from '../../../domain/tournament/facts.ts';
import { tournamentKind } from '../../../domain/tournament/kind.ts';
import { resolveTournament } from '../../../domain/tournament/settings.ts';
import { viewTournament } from '../../../domain/tournament/view.ts';
import { HOST, NAMED_BY_ID } from '../../support/driven-table.ts';

export const TOURNAMENT = tournamentStream('e');

const DECIDERS = [
  { kind: tableKind, decide: decideTable },
  { kind: rosterKind, decide: decideRoster },
  { kind: tournamentKind, decide: decideTournament },
];

export function accepted(decision) {
  if (isRefusal(decision)) throw new Error(`Refused: ${decision.message}`);
  return decision;
}

/**
 * A tournament with its rosters and tables, driven through the real deciders on a clock that only the test moves.
 * Letters arrive in the order in which they were sent, and debts are paid at once.
 */
export class DrivenEvent {
  now = 0;
  /** By stream, as `{ state, version }`. */
  heads = new Map();
  /** As `{ stream, command, events, time }`. */
  commits = [];
  /** Letters that are on their way. */
  mail = [];
  /** The letters that this picks stay on their way. */
  delays = (_letter) => false;
  /** What each wallet has gained or lost. */
  net = {};
  /** The deck of each table's latest hand, in dealing order, by stream. Without one it is shuffled. */
  riggedDecks = new Map();

  constructor(given, { seed = 'seed', creatorId = HOST } = {}) {
    this.seed = seed;
    const settings = accepted(resolveTournament(newTournamentSchema.parse(given), this.now));
    this.commit(TOURNAMENT, creatorId, {
      type: 'create',
      tournamentId: 'e',
      creatorId,
      settings,
      house: houseRulesOf(roomSettingsSchema.parse({})),
      invitationCode: null,
      secret: seed,
      walletVersion: isOperator(creatorId) ? undefined : 0,
    });
  }

  stateOf(stream) {
    return this.heads.get(stream)?.state ?? null;
  }

  get state() {
    return this.stateOf(TOURNAMENT);
  }

  /** What the command would do. Nothing is committed. A null actor is the house. */
  decide(stream, actorId, command) {
    const { kind, decide } = DECIDERS.find((each) => isOfKind(each.kind, stream));
    const version = (this.heads.get(stream)?.version ?? 0) + 1;
    const rigged = this.riggedDecks.get(stream);
    return decide(this.stateOf(stream), command, {
      actor: actorId === null ? HOUSE : actorOf(actorId),
      time: this.now,
      version,
      rules: kind.rules,
      salt: `${this.seed} ${stream} ${version}`,
      commitDeck: (hand) => `commitment ${hand}`,
      decksOf: (hand, cut) => ({
        ...decksOf(`${this.seed} ${stream} ${hand}`, cut),
        ...(rigged && { order: () => rigged }),
      }),
    });
  }

  /** Returns the events, or the refusal. Its letters are not delivered. */
  commit(stream, actorId, command) {
    const events = this.decide(stream, actorId, command);
    if (isRefusal(events) || events.length === 0) return events;
    const { kind } = DECIDERS.find((each) => isOfKind(each.kind, stream));
    const state = events.reduce(kind.evolve, this.stateOf(stream));
    const version = (this.heads.get(stream)?.version ?? 0) + 1;
    this.heads.set(stream, { state, version, dueAt: kind.dueAt(state, kind.rules) });
    this.commits.push({ stream, command, events, time: this.now });
    for (const { to, number, messages } of events.filter(isLetterSent))
      this.mail.push({ to, from: stream, version, number, messages });
    for (const { type, playerId, transfer } of events.filter((event) => event.transfer))
      this.net[playerId] = (this.net[playerId] ?? 0) + (type === 'chipsSent' ? 1 : -1) * transfer.amount;
    const [debt] = state.owed;
    if (debt) this.commit(stream, null, { type: 'payOut', playerId: debt.playerId, walletVersion: 0 });
    return events;
  }

  deliver() {
    for (;;) {
      while (hasWorkLeft(this.state)) this.commit(TOURNAMENT, null, { type: 'tick' });
      const next = this.mail.findIndex((letter) => !this.delays(letter));
      if (next < 0) return;
      const [{ to, ...letter }] = this.mail.splice(next, 1);
      accepted(this.commit(to, null, { type: 'takeLetters', letters: [letter] }));
    }
  }

  /** Commits the command, and delivers all that follows from it. */
  attempt(stream, actorId, command) {
    const decision = this.commit(stream, actorId, typeof command === 'string' ? { type: command } : command);
    this.deliver();
    return decision;
  }

  /** Meets every deadline on the way, so tables deal and players time out. */
  wait(ms) {
    const until = this.now + ms;
    for (;;) {
      const [[stream, { dueAt }] = [null, {}]] = [...this.heads]
        .filter(([, head]) => head.dueAt <= until)
        .sort(([, a], [, b]) => a.dueAt - b.dueAt);
      if (stream === null) break;
      this.now = Math.max(this.now, dueAt);
      if (this.attempt(stream, null, 'tick').length === 0)
        throw new Error(`The deadline of ${stream} at ${dueAt} came and nothing happened.`);
    }
    this.now = until;
  }

  /** The states of the tables that have players, by number. */
  get tables() {
    return [...this.heads.values()]
      .map(({ state }) => state)
      .filter(({ floor, seats }) => floor && seats.length > 0)
      .sort((a, b) => a.floor.number - b.floor.number);
  }

  tableOf(playerId) {
    return this.tables.find((table) => seatOf(table, playerId));
  }

  /** An entry, a withdrawal, a rebuy or an add-on. Returns why it was turned down, if it was. */
  ask(playerId, kind) {
    const [rosterId, since] = [rosterIdOf(this.state, playerId), this.commits.length];
    const decision = this.attempt(rosterStream(rosterId), playerId, {
      type: 'ask',
      rosterId,
      playerId,
      kind,
      chips: priceOf(this.state.settings, kind),
      table: this.tableOf(playerId)?.floor.number,
      walletVersion: 0,
    });
    return decision.reason ?? this.events('requestDeclined', since)[0]?.declined;
  }

  events(type, since = 0) {
    return this.commits.slice(since).flatMap(({ events }) => events.filter((event) => event.type === type));
  }

  view(viewerId = 'spectator') {
    const standpoint = {
      viewerId,
      entrant: entrantOf(this.stateOf(rosterStream(rosterIdOf(this.state, viewerId))), viewerId),
      ownTable: this.tableOf(viewerId),
      finalTable: this.tables.find(({ seats }) => seats.length === this.state.remaining),
    };
    return viewTournament(this.state, standpoint, NAMED_BY_ID, this.now);
  }
}
