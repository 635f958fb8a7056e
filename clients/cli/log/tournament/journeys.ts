import type { Decline } from '../../../../domain/contest/declines.ts';
import { numberIn } from '../../../../domain/contest/ids.ts';
import { at } from '../../../../domain/invariant.ts';
import type { Letter, LetterSent } from '../../../../domain/log/letters.ts';
import type { Request } from '../../../../domain/roster/messages.ts';
import { luggageOf } from '../../../../domain/table/floor/messages.ts';
import type { Incoming } from '../../../../domain/tournament/events.ts';
import { costOfEntry } from '../../../../domain/tournament/facts.ts';
import type { Outgoing } from '../../../../domain/tournament/state.ts';
import type { TournamentStep } from './steps.ts';

// Everything that befalls a player passes through the tournament's own stream. That puts it in one order, which the
// clocks of many tables would not.

/** `version` is of the table's commit that reported it. Only the table knows the `hand`. */
export interface AtTable {
  readonly table: number;
  readonly version: number;
  readonly hand: number | null;
}

export interface Arrival {
  readonly table: number;
  /** Only the table knows it, and holds it back while a hand is in progress. */
  readonly seat: number | null;
  readonly stack: number;
  readonly bounty: number;
}

export type Happening =
  | { readonly type: 'entered' | 'reEntered'; readonly cost: number }
  | { readonly type: 'withdrew' | 'refunded'; readonly refund: number }
  | { readonly type: 'declined'; readonly request: Request['kind']; readonly reason: Decline }
  | ({ readonly type: 'seated' } & Arrival)
  | ({
      readonly type: 'moved';
      readonly from: number;
      readonly cause: 'balance' | 'break' | 'final';
    } & Arrival)
  | { readonly type: 'rebuy' | 'addOn'; readonly cost: number; readonly stack: number }
  | ({
      readonly type: 'bountyWon';
      readonly loserId: string;
      readonly paid: number;
      readonly added: number;
    } & AtTable)
  | ({ readonly type: 'bountyLost'; readonly winnerId: string; readonly amount: number } & AtTable)
  | ({ readonly type: 'busted'; readonly startingStack: number } & AtTable)
  | { readonly type: 'survived'; readonly stack: number; readonly bounty: number }
  /** `entries` is how many there had been. Each later one moves the place down. */
  | { readonly type: 'finished'; readonly place: number; readonly entries: number; readonly prize: number }
  | { readonly type: 'heldPrizePaid'; readonly prize: number };

export type Stage = { readonly time: number } & Happening;

export interface Journeys {
  /** By player, oldest first. */
  readonly all: ReadonlyMap<string, readonly Stage[]>;
  take(step: TournamentStep): void;
}

export function followPlayers(): Journeys {
  const all = new Map<string, Stage[]>();
  /** A player has one request at a time, and is on their way from one table at a time. */
  const [asked, origins] = [new Map<string, Request['kind']>(), new Map<string, number>()];
  /** The roster of everyone who has an entry. */
  const rosters = new Map<string, number>();
  /** By roster, in the order in which it is given their results. */
  const survivors = new Map<number, string[]>();

  function note({ commit: { time } }: TournamentStep, playerId: string, happening: Happening): void {
    all.set(playerId, [...(all.get(playerId) ?? []), { time, ...happening }]);
  }

  function hear(step: TournamentStep, { from, version, messages }: Letter<Incoming>): void {
    const where = { table: numberIn(from), version, hand: null };
    for (const message of messages) {
      if (message.type === 'request') asked.set(message.playerId, message.kind);
      if (message.type === 'moved') origins.set(message.playerId, where.table);
      if (message.type !== 'busted') continue;
      for (const { playerId, startingStack } of message.players)
        note(step, playerId, { type: 'busted', ...where, startingStack });
      for (const { playerId, loserId, paid, added } of message.knockouts) {
        note(step, playerId, { type: 'bountyWon', ...where, loserId, paid, added });
        note(step, loserId, { type: 'bountyLost', ...where, winnerId: playerId, amount: paid + added });
      }
    }
  }

  function seat(
    step: TournamentStep,
    letter: LetterSent<Outgoing>,
    message: Outgoing & { type: 'seat' },
  ): void {
    const { playerId, luggage, isBalancing } = message;
    const { stack, bounty } = luggageOf(message, step.tournament.settings, 0);
    const arrival = { table: numberIn(letter.to), seat: null, stack, bounty };
    const from = luggage && origins.get(playerId);
    const isFinal = letter.messages.some((other) => other.type === 'orders' && other.orders.isFinal);
    const cause = isBalancing ? 'balance' : isFinal ? 'final' : 'break';
    note(step, playerId, from ? { type: 'moved', from, cause, ...arrival } : { type: 'seated', ...arrival });
  }

  function answer(step: TournamentStep, { playerId, declined, chips }: Outgoing & { type: 'answer' }): void {
    const request = asked.get(playerId);
    if (request && declined) note(step, playerId, { type: 'declined', request, reason: declined });
    else if (request === 'withdrawal') {
      rosters.delete(playerId);
      note(step, playerId, { type: 'withdrew', refund: chips });
    }
  }

  function tell(step: TournamentStep, letter: LetterSent<Outgoing>): void {
    const roster = numberIn(letter.to);
    for (const message of letter.messages) {
      if (message.type === 'seat') seat(step, letter, message);
      else if (message.type === 'answer') answer(step, message);
      else if (message.type === 'survive') {
        survivors.set(roster, [...(survivors.get(roster) ?? []), message.playerId]);
        note(step, message.playerId, { type: 'survived', stack: message.stack, bounty: message.chips });
      } else if (message.type === 'shareOut') {
        for (const [index, { place, prize }] of message.results.entries()) {
          const playerId = at(survivors.get(roster) ?? [], index);
          note(step, playerId, { type: 'finished', place, entries: message.entries, prize });
        }
      } else if (message.type === 'callOff') {
        const refund = costOfEntry(step.tournament.settings);
        for (const [playerId, own] of rosters)
          if (own === roster) note(step, playerId, { type: 'refunded', refund });
      }
    }
  }

  function take(step: TournamentStep): void {
    const { event, commit, tournament } = step;
    switch (event.type) {
      case 'letterTaken': {
        const letters = commit.command.type === 'takeLetters' ? commit.command.letters : [];
        for (const letter of letters)
          if (letter.from === event.from && letter.number === event.number) hear(step, letter);
        return;
      }
      case 'letterSent':
        tell(step, event);
        return;
      case 'entryTaken': {
        const cost = costOfEntry(tournament.settings);
        rosters.set(event.playerId, event.roster);
        note(step, event.playerId, { type: event.isFirst ? 'entered' : 'reEntered', cost });
        return;
      }
      case 'saleEnded':
        if (event.stack > 0)
          note(step, event.playerId, { type: event.kind, cost: event.cost, stack: event.stack });
        return;
      case 'playerPlaced': {
        const { place, prize } = event;
        note(step, event.playerId, { type: 'finished', place, entries: tournament.entries, prize });
        return;
      }
      case 'heldPrizePaid':
        note(step, event.playerId, { type: 'heldPrizePaid', prize: event.prize });
    }
  }

  return { all, take };
}
