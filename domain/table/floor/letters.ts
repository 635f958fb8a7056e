import { tableIdAt, tournamentStream } from '../../contest/ids.ts';
import { invariant } from '../../invariant.ts';
import { letterTaken } from '../../log/letters.ts';
import { idOfStream } from '../../log/stream-kind.ts';
import type { CommandOf } from '../commands.ts';
import type { TableDraft } from '../draft.ts';
import type { EventOf } from '../events.ts';
import { floorOf } from '../facts.ts';
import type { FromTable, ToTable } from './messages.ts';
import { arrive } from './moves.ts';
import { report } from './report.ts';
import { sell } from './sales.ts';

/** A tournament's table is made by its first letter. */
export function openingOf({ letters: [letter] }: CommandOf<'takeLetters'>) {
  const [open, last] = [letter?.messages[0], letter?.messages.at(-1)];
  invariant(letter && open?.type === 'open' && last?.type === 'orders', "a table's first letter opens it");
  const { creatorId, settings, house, invitationCode, number, terms } = open;
  const tournamentId = idOfStream(letter.from);
  const tableId = tableIdAt(tournamentId, number);
  const joined: EventOf<'floorJoined'> = {
    type: 'floorJoined',
    tournamentId,
    number,
    terms,
    orders: last.orders,
  };
  return { founding: { tableId, creator: { id: creatorId }, settings, house, invitationCode }, joined };
}

export function takeLetters(
  draft: TableDraft,
  { letters, absent = [] }: CommandOf<'takeLetters'>,
  now: number,
): undefined {
  const answers: FromTable[] = [];
  for (const letter of letters) {
    const { tournamentId, taken } = floorOf(draft.state);
    invariant(letter.from === tournamentStream(tournamentId), 'a table hears only from its tournament');
    draft.emit(letterTaken(letter, taken));
    answers.push(...letter.messages.flatMap((message) => obey(draft, message)));
  }
  markNoShows(draft, absent, now);
  // The tournament counts a table as attended once it has sent a player there, until it hears otherwise.
  if (floorOf(draft.state).isDeserted && draft.events.some(({ type }) => type === 'playerSat'))
    answers.push({ type: 'attendance', isDeserted: false });
  report(draft, answers);
}

function obey(draft: TableDraft, message: ToTable): FromTable[] {
  switch (message.type) {
    case 'open':
      return [];
    case 'seat':
      arrive(draft, message);
      return [];
    case 'sell':
      return [sell(draft, message)];
    case 'placed':
      draft.emit({ ...message, type: 'playerFinished' });
      return [];
    case 'dismiss':
      invariant(draft.state.seats.length === 0, 'a table is dismissed once it is empty');
      draft.emit({ type: 'closingStarted', cause: 'finished' });
      return [{ type: 'closed' }];
    case 'orders':
      draft.emit({ type: 'ordersReceived', orders: message.orders });
      return [];
  }
}

/** Those who have not turned up are folded at once, if there is anyone at the table to keep waiting. */
function markNoShows(draft: TableDraft, absent: readonly string[], now: number): void {
  const present = draft.state.seats.filter(({ away }) => !away);
  const noShows = present.filter(({ playerId }) => absent.includes(playerId));
  if (noShows.length === present.length) return;
  for (const { seat } of noShows) draft.emit({ type: 'satOut', seat, cause: 'noShow', at: now });
}
