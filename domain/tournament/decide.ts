import type { Pass } from '../club/pass.ts';
import { checkMayHostFor, runsGame } from '../club/pass.ts';
import { refusalOf } from '../contest/declines.ts';
import { numberIn, tournamentStream } from '../contest/ids.ts';
import { chipsReceived, chipsSent } from '../contest/purse.ts';
import { invariant } from '../invariant.ts';
import type { Actor } from '../log/actor.ts';
import type { Context, Decision } from '../log/decider.ts';
import { chipsIn, type Letter, letterTaken } from '../log/letters.ts';
import { type Refusal, refuse } from '../refusal.ts';
import { sum } from '../sum.ts';
import { releaseAddedPrize, windUp } from './chips/ending.ts';
import { answerRequest } from './chips/requests.ts';
import { expiresAt, hasWorkLeft, pauseEndsAt, startsAt } from './deadlines.ts';
import { streamOfRoster, streamOfTable, type TournamentDraft, tournamentDraftOf } from './draft.ts';
import type { HostOrder, Incoming, TournamentCommand, TournamentEvent } from './events.ts';
import { lettersTaken } from './facts.ts';
import { arrange } from './floor/arrange.ts';
import { drawSeats, startPlay } from './floor/draw.ts';
import { hearTable } from './floor/reports.ts';
import { sendLetters } from './post.ts';
import type { Tournament } from './state.ts';

export const UNKNOWN_TOURNAMENT = refuse('unknown-tournament', 'There is no such tournament.');

export function decideTournament(
  tournament: Tournament | null,
  command: TournamentCommand,
  context: Context,
): Decision<TournamentEvent> {
  if (command.type === 'create') {
    invariant(tournament === null, 'a tournament is created once');
    return (
      checkMayHostFor(command.settings.clubId, command.creatorId, command.pass) ?? create(command, context)
    );
  }
  if (tournament === null) return UNKNOWN_TOURNAMENT;
  const draft = tournamentDraftOf(tournament);
  const refusal = obey(draft, command, context);
  if (refusal) return refusal;
  meetDeadlines(draft, context.time);
  if (draft.state.clock) arrange(draft, context);
  if (draft.state.endedBy && !tournament.endedBy) releaseAddedPrize(draft, context.time);
  windUp(draft);
  sendLetters(draft);
  if (hasWorkLeft(draft.state)) draft.emit({ type: 'workPutOff', at: context.time });
  assertChipsAddUp(draft.state);
  return draft.events;
}

function holderOf(tournamentId: string) {
  return { stream: tournamentStream(tournamentId), tournamentId };
}

function create(
  command: Extract<TournamentCommand, { type: 'create' }>,
  context: Context,
): TournamentEvent[] {
  const { tournamentId, creatorId, settings, house, invitationCode, secret, walletVersion } = command;
  const founding = { tournamentId, creatorId, settings, house, invitationCode, secret };
  const created = { type: 'tournamentCreated', ...founding, at: context.time } as const;
  const amount = settings.addedPrize;
  if (amount === 0) return [created];
  if (walletVersion === undefined) return [created, { type: 'prizeGranted', amount }];
  const deposit = { playerId: creatorId, reason: 'addedPrize', amount, walletVersion } as const;
  return [created, chipsReceived(holderOf(tournamentId), deposit, context)];
}

function obey(
  draft: TournamentDraft,
  command: Exclude<TournamentCommand, { type: 'create' }>,
  context: Context,
): Refusal | undefined {
  switch (command.type) {
    case 'tick':
      return undefined;
    case 'takeLetters':
      for (const letter of command.letters) takeLetter(draft, letter, context.time);
      return undefined;
    case 'payOut': {
      const payment = chipsSent({ ...holderOf(draft.state.id), ...draft.state }, command, context);
      if (payment) draft.emit(payment);
      return undefined;
    }
    default:
      return obeyHost(draft, command.type, context.time);
  }
}

function takeLetter(draft: TournamentDraft, letter: Letter<Incoming>, now: number): void {
  const number = numberIn(letter.from);
  draft.emit(letterTaken(letter, lettersTaken(draft.state, letter.from)));
  for (const message of letter.messages) {
    const isRosters = message.type === 'request' || message.type === 'roll' || message.type === 'settled';
    const sender = (isRosters ? streamOfRoster : streamOfTable)(draft.state, number);
    invariant(letter.from === sender, 'a tournament hears only from its own tables and rosters');
    if (!isRosters) hearTable(draft, number, message, now);
    else if (message.type === 'request') answerRequest(draft, number, message, now);
    else if (message.type === 'roll') drawSeats(draft, number, message.playerIds);
    else draft.emit({ type: 'rosterSettled', roster: number });
  }
}

/** A backend may run only the tournaments that it created. The log has one role for both, so the service checks that. */
export function mayHost(
  { creatorId, settings: { clubId } }: Tournament,
  actor: Actor,
  pass: Pass | undefined,
): boolean {
  return (
    actor.role === 'admin' || (actor.role === 'player' && runsGame({ clubId, creatorId }, actor.id, pass))
  );
}

function obeyHost(draft: TournamentDraft, order: HostOrder, now: number): Refusal | undefined {
  const { clock, endedBy } = draft.state;
  if (endedBy) return refusalOf('tournament-over');
  if (order === 'cancel')
    draft.emit({ type: 'endingStarted', cause: clock ? 'stopped' : 'called-off', at: now });
  else if (order === 'start') return clock ? refusalOf('tournament-started') : start(draft, now);
  else if (!clock) return refusalOf('tournament-not-running');
  else if (order === 'resume') resume(draft, now);
  else if (clock.pausedAt === null) draft.emit({ type: 'paused', at: now });
  return undefined;
}

function start(draft: TournamentDraft, now: number): undefined {
  const { remaining, settings } = draft.state;
  if (remaining < settings.minPlayers) draft.emit({ type: 'endingStarted', cause: 'too-few', at: now });
  else startPlay(draft, now);
}

function resume(draft: TournamentDraft, now: number): void {
  const pausedAt = draft.state.clock?.pausedAt ?? null;
  if (pausedAt !== null) draft.emit({ type: 'resumed', afterMs: now - pausedAt });
}

function meetDeadlines(draft: TournamentDraft, now: number): void {
  const isDue = (deadline: number | undefined) => deadline !== undefined && deadline <= now;
  if (isDue(startsAt(draft.state))) start(draft, now);
  if (isDue(expiresAt(draft.state))) draft.emit({ type: 'endingStarted', cause: 'expired', at: now });
  if (isDue(pauseEndsAt(draft.state))) resume(draft, now);
}

function assertChipsAddUp({ id, held, pool, paid, bounties, sales, owed, outbox }: Tournament): void {
  const leaving = sum(owed, ({ amount }) => amount) + sum(outbox, ({ messages }) => chipsIn(messages));
  const found = pool - paid + bounties + sales.chips + leaving;
  invariant(
    found === held && paid <= pool && bounties >= 0,
    `tournament ${id} was brought ${held} chips and has ${found}`,
  );
}
