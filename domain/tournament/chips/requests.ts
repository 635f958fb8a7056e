import type { Decline } from '../../contest/declines.ts';
import { invariant } from '../../invariant.ts';
import type { TournamentSettings } from '../../protocol/tournaments/tournament.ts';
import type { Request } from '../../roster/messages.ts';
import type { FromTable, Sale } from '../../table/floor/messages.ts';
import { type TournamentDraft, tellPlayer, tellTable } from '../draft.ts';
import { costOfEntry, isAddOnOpen, isRegistrationOpen, rosterNumberOf } from '../facts.ts';
import type { Tournament } from '../state.ts';

export function priceOf(settings: TournamentSettings, kind: Request['kind']): number {
  const prices = {
    entry: costOfEntry(settings),
    withdrawal: 0,
    rebuy: settings.entry,
    addOn: settings.addOn?.cost,
  };
  return prices[kind] ?? 0;
}

function stackOf({ startingStack, addOn }: TournamentSettings, kind: Sale['kind']): number {
  return kind === 'rebuy' ? startingStack : (addOn?.chips ?? 0);
}

/** Asked before a wallet is charged, and again when the request arrives. */
export function checkRequest(
  tournament: Tournament,
  { kind, nth }: Pick<Request, 'kind' | 'nth'>,
  now: number,
): Decline | undefined {
  const { settings, clock, endedBy, players } = tournament;
  if (endedBy) return 'tournament-over';
  if (kind === 'withdrawal') return clock ? 'tournament-started' : undefined;
  if (kind !== 'entry' && !clock) return 'tournament-not-running';
  if (kind === 'addOn')
    return !isAddOnOpen(tournament, now) ? 'no-add-on' : nth > 1 ? 'add-on-taken' : undefined;
  if (kind === 'rebuy' && settings.rebuys === 0) return 'no-rebuys-left';
  if (!isRegistrationOpen(tournament, now)) return 'registration-closed';
  if (kind === 'rebuy') return undefined;
  if (nth > 1 + settings.reEntries) return 'no-re-entries-left';
  return nth === 1 && players >= settings.maxPlayers ? 'tournament-full' : undefined;
}

export function answerRequest(draft: TournamentDraft, roster: number, request: Request, now: number): void {
  const { playerId, kind, chips, nth } = request;
  const { settings, clock, tables } = draft.state;
  invariant(roster === rosterNumberOf(draft.state, playerId), 'a player asks through their own roster');
  invariant(chips === priceOf(settings, kind), 'a request comes with its price');
  const declined = checkRequest(draft.state, request, now);
  if (declined) {
    tellPlayer(draft, { type: 'answer', playerId, declined, chips });
  } else if (kind === 'entry') {
    draft.emit({ type: 'entryTaken', playerId, roster, isFirst: nth === 1 });
    tellPlayer(draft, { type: 'answer', playerId, chips: 0 });
    if (clock) draft.travellers.push({ playerId });
  } else if (kind === 'withdrawal') {
    draft.emit({ type: 'entriesReturned', roster, count: 1 });
    tellPlayer(draft, { type: 'answer', playerId, chips: costOfEntry(settings) });
  } else if (
    request.table !== undefined &&
    tables.some(({ number, size }) => number === request.table && size > 0)
  ) {
    // Only the table knows the player's stack. The prizes are not fixed until it has answered.
    draft.emit({ type: 'saleStarted', playerId, kind, cost: chips });
    tellTable(draft, request.table, { type: 'sell', playerId, kind, stack: stackOf(settings, kind) });
  } else tellPlayer(draft, { type: 'answer', playerId, declined: 'between-tables', chips });
}

export function endSale(
  draft: TournamentDraft,
  { playerId, kind, declined }: Extract<FromTable, { type: 'sold' }>,
): void {
  const { settings } = draft.state;
  const cost = priceOf(settings, kind);
  draft.emit({ type: 'saleEnded', playerId, kind, cost, stack: declined ? 0 : stackOf(settings, kind) });
  tellPlayer(draft, { type: 'answer', playerId, declined, chips: declined ? cost : 0 });
}
