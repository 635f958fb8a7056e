import { invariant } from '../invariant.ts';
import type { Orders, ToTable } from '../table/floor/messages.ts';
import { streamOfTable, type TournamentDraft } from './draft.ts';
import { isSelling, rowOf } from './facts.ts';
import { tableSettingsOf, termsOf } from './settings.ts';
import type { Outgoing, TableRow, Tournament } from './state.ts';

// Each letter is an item of its commit's transaction, which holds 100. What is left over waits for the next commit.
const LETTERS_AT_ONCE = 50;
const BYTES_AT_ONCE = 30_000;

/** An empty table stays until it has been told the places of those who bust there. */
function isToBeDismissed({ round, fallen }: Tournament, row: TableRow): boolean {
  const isDone = row.keep === 0 && row.size === 0 && (round === null || row.hasRested);
  return isDone && fallen.every(({ table }) => table !== row.number);
}

export function tablesToTell(tournament: Tournament): TableRow[] {
  return tournament.tables.filter(
    (row) => !row.isDismissed && (row.isStale || isToBeDismissed(tournament, row)),
  );
}

function ordersOf(tournament: Tournament, { taken, keep, waitsForPlayers, size }: TableRow): Orders {
  const { clock, round, remaining, endedBy } = tournament;
  invariant(clock, 'tables open after the start');
  const stage = { isSelling: isSelling(tournament), isFinal: size === remaining, isEnding: endedBy !== null };
  return { heard: taken, clock, keep, waitsForPlayers, round, ...stage };
}

/** A table's first letter opens it, and every one ends with its orders. */
function letterToTable(tournament: Tournament, row: TableRow, messages: readonly Outgoing[]): Outgoing[] {
  const { id, creatorId, settings, house, invitationCode } = tournament;
  const opening = (): ToTable => ({
    type: 'open',
    creatorId,
    settings: tableSettingsOf(settings, id),
    house,
    invitationCode,
    number: row.number,
    terms: termsOf(settings),
  });
  return [
    ...(row.sent === 0 ? [opening()] : []),
    ...messages,
    ...(isToBeDismissed(tournament, row) ? [{ type: 'dismiss' } as const] : []),
    { type: 'orders', orders: ordersOf(tournament, row) },
  ];
}

/** One letter for each stream that has anything coming, as far as the transaction has room. The longest held go first. */
export function sendLetters(draft: TournamentDraft): void {
  const tournament = draft.state;
  const held = new Map(tournament.outbox.map(({ to, messages }) => [to, messages]));
  const stale = tablesToTell(tournament)
    .slice(0, LETTERS_AT_ONCE)
    .map(({ number }) => streamOfTable(tournament, number));
  let [letters, bytes] = [0, 0];
  for (const to of new Set([...held.keys(), ...draft.mail.keys(), ...stale])) {
    const fresh = draft.mail.get(to) ?? [];
    if (letters >= LETTERS_AT_ONCE || bytes >= BYTES_AT_ONCE) {
      if (fresh.length > 0) draft.emit({ type: 'messagesHeld', to, messages: fresh });
      continue;
    }
    const row = rowOf(tournament, to);
    invariant(row, `${to} is still open`);
    const content = [...(held.get(to) ?? []), ...fresh];
    const messages = 'size' in row ? letterToTable(tournament, row, content) : content;
    draft.emit({ type: 'letterSent', to, number: row.sent + 1, messages });
    [letters, bytes] = [letters + 1, bytes + JSON.stringify(messages).length];
  }
}
