import { checkMayHostFor } from '../club/pass.ts';
import { gameAtLevel } from '../contest/mix.ts';
import { periodAt } from '../contest/timetable.ts';
import { draftOf } from '../draft.ts';
import { invariant } from '../invariant.ts';
import { playerIdOf } from '../log/actor.ts';
import type { Decision } from '../log/decider.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import type { CommandOf, TableCommand } from './commands.ts';
import { callClock } from './dealing/clock.ts';
import { addEntropy } from './dealing/entropy.ts';
import { checkMayPreAct, showByChoice, takeTurn } from './dealing/play.ts';
import { preAct } from './dealing/pre-actions.ts';
import { commitDeck } from './dealing/start-hand.ts';
import type { TableContext, TableDraft } from './draft.ts';
import type { TableEvent } from './events.ts';
import { evolveTable } from './evolve/table.ts';
import { seatOf } from './facts.ts';
import { openingOf, takeLetters } from './floor/letters.ts';
import { answerDeal } from './floor/talks.ts';
import { keepsSeats } from './formats/formats.ts';
import { isHostCommand, obeyHost, standUp, startClosing } from './hosting/host.ts';
import { acceptInvitation } from './hosting/invitations.ts';
import { makeUpForLateness } from './late-deadlines.ts';
import { proceed, tick } from './proceed.ts';
import { NOT_SEATED, UNKNOWN_TABLE } from './seating/access.ts';
import { addChips, assertChipsAddUp, payOut } from './seating/chips.ts';
import { releaseAbsent, startLeaving } from './seating/leaving.ts';
import { chooseRunItTwice, chooseStraddle, sit, sitIn, sitOut } from './seating/sit.ts';
import { joinWaitlist, leaveWaitlist } from './seating/waitlist.ts';
import type { Seat, Table } from './state.ts';

type SeatedCommand = CommandOf<
  | 'act'
  | 'preAct'
  | 'addChips'
  | 'leave'
  | 'sitOut'
  | 'sitIn'
  | 'callClock'
  | 'show'
  | 'straddle'
  | 'runItTwice'
  | 'answerDeal'
>;

export function decideTable(
  table: Table | null,
  command: TableCommand,
  context: TableContext,
): Decision<TableEvent> {
  if (command.type === 'create') {
    invariant(table === null, 'a table is created once');
    return (
      checkMayHostFor(command.settings.clubId, command.creator.id, command.pass) ?? create(command, context)
    );
  }
  if (table === null)
    return command.type === 'takeLetters' ? openForTournament(command, context) : UNKNOWN_TABLE;
  const draft = draftOf<Table, TableEvent>(table, evolveTable);
  makeUpForLateness(draft, command, context);
  const refusal = obey(draft, command, context);
  if (refusal) return refusal;
  addEntropy(draft, playerIdOf(context.actor), command);
  proceed(draft, context);
  assertChipsAddUp(draft.state);
  return draft.events;
}

function create(
  command: Omit<CommandOf<'create'>, 'type'>,
  context: TableContext,
  level = 1,
): readonly TableEvent[] {
  const { tableId, creator, settings, house, invitationCode } = command;
  const created = {
    type: 'tableCreated',
    tableId,
    creator,
    settings,
    house,
    invitationCode,
    at: context.time,
  } as const;
  const draft = draftOf<Table, TableEvent>(evolveTable(null, created), evolveTable);
  commitDeck(draft, gameAtLevel(settings, level), context);
  return [created, ...draft.events];
}

function openForTournament(command: CommandOf<'takeLetters'>, context: TableContext): Decision<TableEvent> {
  const { founding, joined } = openingOf(command);
  const { level } = periodAt(joined.terms, joined.orders.clock, context.time);
  const opening = [...create(founding, context, level), joined];
  const seating = decideTable(opening.reduce<Table | null>(evolveTable, null), command, context);
  return isRefusal(seating) ? seating : [...opening, ...seating];
}

/** Whoever has sat at a private tournament's table may go on watching it, and read its hands. */
function obeyTournament(
  draft: TableDraft,
  command: CommandOf<'takeLetters'>,
  context: TableContext,
): undefined {
  takeLetters(draft, command, context.time);
  const { invitationCode, seats } = draft.state;
  if (invitationCode === null) return;
  for (const { playerId } of seats) acceptInvitation(draft, playerId, invitationCode, context);
}

function obey(
  draft: TableDraft,
  command: Exclude<TableCommand, { type: 'create' }>,
  context: TableContext,
): Refusal | undefined {
  if (command.type === 'tick') return tick(draft, command, context);
  if (command.type === 'takeLetters') return obeyTournament(draft, command, context);
  if (command.type === 'payOut') return payOut(draft, command, context);
  if (command.type === 'releaseAbsent') return releaseAbsent(draft, command.playerId, context.time);
  if (command.type === 'shut') return startClosing(draft, 'admin');
  if (command.type === 'expel')
    return keepsSeats(draft.state) ? undefined : standUp(draft, command.playerId, 'removed', context.time);
  if (command.type === 'eject')
    return standUp(draft, command.playerId, command.erased ? 'choice' : 'banned', context.time);

  invariant(context.actor.role !== 'house', `only a player sends ${command.type}`);
  const playerId = context.actor.id;
  if (isHostCommand(command)) return obeyHost(draft, playerId, command, context.time);
  switch (command.type) {
    case 'sit':
      return sit(draft, playerId, command, context);
    case 'acceptInvitation':
      return acceptInvitation(draft, playerId, command.code, context);
    case 'joinWaitlist':
      return joinWaitlist(draft, { id: playerId, name: command.name }, command.pass);
    case 'leaveWaitlist':
      return leaveWaitlist(draft, playerId);

    default: {
      const seat = seatOf(draft.state, playerId);
      return seat ? obeySeated(draft, seat, command, context) : NOT_SEATED;
    }
  }
}

function obeySeated(
  draft: TableDraft,
  seat: Seat,
  command: SeatedCommand,
  context: TableContext,
): Refusal | undefined {
  switch (command.type) {
    case 'act':
      return takeTurn(draft, seat, command, context.time);
    case 'preAct':
      return checkMayPreAct(seat, command) ?? preAct(draft, seat, command, context);
    case 'addChips':
      return addChips(draft, seat, command, context);
    case 'leave':
      return startLeaving(draft, seat, 'choice', context.time);
    case 'sitOut':
      return sitOut(draft, seat, context.time);
    case 'sitIn':
      return sitIn(draft, seat, command);
    case 'callClock':
      return callClock(draft, seat, context.time);
    case 'show':
      return showByChoice(draft, seat.playerId);
    case 'straddle':
      return chooseStraddle(draft, seat, command.on);
    case 'runItTwice':
      return chooseRunItTwice(draft, seat, command.on);
    case 'answerDeal':
      return answerDeal(draft, seat, command.accept);
  }
}
