import { rosterStream, tournamentIdOfRoster, tournamentStream } from '../contest/ids.ts';
import { chipsReceived, chipsSent, type Debt } from '../contest/purse.ts';
import { type Draft, draftOf } from '../draft.ts';
import { at, invariant } from '../invariant.ts';
import type { Context, Decision } from '../log/decider.ts';
import { letterTaken } from '../log/letters.ts';
import { isRefusal, type Refusal, refuse } from '../refusal.ts';
import { sum } from '../sum.ts';
import { evolveRoster } from './evolve.ts';
import type { FromRoster, Request, ToRoster } from './messages.ts';
import { type Entrant, entrantOf, type Roster, type RosterCommand, type RosterEvent } from './roster.ts';

type RosterDraft = Draft<Roster, RosterEvent>;
type CommandOf<Type> = Extract<RosterCommand, { type: Type }>;

const ALREADY_ENTERED = refuse('already-entered', 'You are already in this tournament.');
export const NOT_ENTERED = refuse('not-entered', 'You are not in this tournament.');
const PENDING = refuse(
  'request-pending',
  'Your last request is still being answered. Try again in a moment.',
);

const RETURNS = {
  entry: 'entryReturned',
  withdrawal: 'entryReturned',
  rebuy: 'rebuyReturned',
  addOn: 'addOnReturned',
} as const;

export function decideRoster(
  roster: Roster | null,
  command: RosterCommand,
  context: Context,
): Decision<RosterEvent> {
  if (roster === null) {
    invariant(command.type === 'ask', 'a roster is opened by a request');
    const opened = { type: 'rosterOpened', rosterId: command.rosterId } as const;
    const asked = decideRoster(evolveRoster(null, opened), command, context);
    return isRefusal(asked) ? asked : [opened, ...asked];
  }
  const draft = draftOf<Roster, RosterEvent>(roster, evolveRoster);
  const refusal = obey(draft, command, context);
  if (refusal) return refusal;
  const { isSettling, owed, held } = draft.state;
  invariant(held === sum(owed, ({ amount }) => amount), `roster ${roster.id} holds just what it owes`);
  if (isSettling && owed.length === 0) tell(draft, { type: 'settled' });
  return draft.events;
}

function holderOf({ id }: Roster) {
  return { stream: rosterStream(id), tournamentId: tournamentIdOfRoster(id) };
}

function tell(draft: RosterDraft, message: FromRoster): void {
  const to = tournamentStream(tournamentIdOfRoster(draft.state.id));
  draft.emit({ type: 'letterSent', to, number: draft.state.sent + 1, messages: [message] });
}

function obey(draft: RosterDraft, command: RosterCommand, context: Context): Refusal | undefined {
  if (command.type === 'ask') return ask(draft, command, context);
  if (command.type === 'payOut') {
    const payment = chipsSent({ ...holderOf(draft.state), ...draft.state }, command, context);
    if (payment) draft.emit(payment);
    return undefined;
  }
  for (const letter of command.letters) {
    const { tournamentId } = holderOf(draft.state);
    invariant(letter.from === tournamentStream(tournamentId), 'a roster hears only from its tournament');
    draft.emit(letterTaken(letter, draft.state.taken));
    for (const message of letter.messages) hear(draft, message, context.time);
  }
  return undefined;
}

/** What the roster can tell by itself. The tournament has the last word. */
export function checkAsking(entrant: Entrant | undefined, kind: Request['kind']): Refusal | undefined {
  if (kind === 'entry' && (entrant?.isIn || entrant?.asked?.kind === 'entry')) return ALREADY_ENTERED;
  if (entrant?.asked) return PENDING;
  return kind === 'entry' || entrant?.isIn ? undefined : NOT_ENTERED;
}

export function nthOf(entrant: Entrant | undefined, kind: Request['kind']): number {
  return 1 + ((kind === 'addOn' ? entrant?.addOns : entrant?.entries) ?? 0);
}

function ask(draft: RosterDraft, command: CommandOf<'ask'>, context: Context): Refusal | undefined {
  const { playerId, kind, chips, table, walletVersion } = command;
  const entrant = entrantOf(draft.state, playerId);
  const refusal = checkAsking(entrant, kind);
  if (refusal) return refusal;
  draft.emit({ type: 'requestMade', playerId, kind, chips });
  if (kind !== 'withdrawal')
    draft.emit(
      chipsReceived(holderOf(draft.state), { playerId, reason: kind, amount: chips, walletVersion }, context),
    );
  tell(draft, { type: 'request', playerId, kind, chips, nth: nthOf(entrant, kind), table });
  return undefined;
}

function hear(draft: RosterDraft, message: ToRoster, now: number): void {
  const owe = (playerId: string, reason: Debt['reason'], amount: number, settles = 0) =>
    draft.emit({ type: 'payoutOwed', playerId, reason, amount, settles, at: now });
  const finish = (playerId: string, place: number, entries: number, prize: number) => {
    const entrant = entrantOf(draft.state, playerId);
    invariant(entrant?.isIn, 'only a player who is in can finish');
    draft.emit({ type: 'entrantFinished', playerId, place, entries, prize });
    owe(playerId, 'prize', prize, entrant.brought);
  };
  const stillIn = () => draft.state.entrants.filter(({ isIn }) => isIn);

  switch (message.type) {
    case 'answer': {
      const { playerId, declined, chips } = message;
      const kind = entrantOf(draft.state, playerId)?.asked?.kind;
      invariant(kind, 'an answer is to a request');
      draft.emit(
        declined ? { type: 'requestDeclined', playerId, declined } : { type: 'requestGranted', playerId },
      );
      const isReturned = kind === 'withdrawal' ? !declined : declined;
      if (isReturned) owe(playerId, RETURNS[kind], chips, chips);
      return;
    }
    case 'callRoll':
      tell(draft, { type: 'roll', playerIds: stillIn().map(({ playerId }) => playerId) });
      return;
    case 'finish':
      finish(message.playerId, message.place, message.entries, message.chips);
      return;
    case 'award':
      owe(message.playerId, message.reason, message.chips);
      return;
    case 'survive':
      draft.emit({ type: 'entrantSurvived', playerId: message.playerId, stack: message.stack });
      if (message.chips > 0) owe(message.playerId, 'bounty', message.chips);
      return;
    case 'shareOut':
      for (const [index, { place, prize }] of message.results.entries())
        finish(at(draft.state.survivors, index), place, message.entries, prize);
      invariant(stillIn().length === 0, 'everyone finishes');
      draft.emit({ type: 'settlingStarted' });
      return;
    case 'callOff':
      for (const { playerId, brought } of stillIn()) {
        draft.emit({ type: 'entryRefunded', playerId });
        owe(playerId, 'entryReturned', brought, brought);
      }
      draft.emit({ type: 'settlingStarted' });
      return;
  }
}
