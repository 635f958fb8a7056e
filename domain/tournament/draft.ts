import { rosterIdAt, rosterStream, tableIdAt } from '../contest/ids.ts';
import { type Draft, draftOf } from '../draft.ts';
import { tableStream } from '../log/transfer.ts';
import type { ToRoster } from '../roster/messages.ts';
import type { ToTable, Traveller } from '../table/floor/messages.ts';
import type { TournamentEvent } from './events.ts';
import { evolveTournament } from './evolve/tournament.ts';
import { rosterNumberOf } from './facts.ts';
import type { Outgoing, Tournament } from './state.ts';

/** Neither list outlasts its decision: by the end, everyone has been sent on, and every message is in an event. */
export interface TournamentDraft extends Draft<Tournament, TournamentEvent> {
  /** Players who need a table. */
  readonly travellers: Traveller[];
  /** By the stream that they are for. */
  readonly mail: Map<string, Outgoing[]>;
}

export function tournamentDraftOf(tournament: Tournament): TournamentDraft {
  const draft = draftOf<Tournament, TournamentEvent>(tournament, evolveTournament);
  return Object.assign(draft, { travellers: [], mail: new Map() });
}

function post({ mail }: TournamentDraft, to: string, message: Outgoing): void {
  mail.set(to, [...(mail.get(to) ?? []), message]);
}

export function streamOfTable({ id }: Tournament, number: number): string {
  return tableStream(tableIdAt(id, number));
}

export function streamOfRoster({ id }: Tournament, number: number): string {
  return rosterStream(rosterIdAt(id, number));
}

export function tellTable(draft: TournamentDraft, number: number, message: ToTable): void {
  post(draft, streamOfTable(draft.state, number), message);
}

export function tellRoster(draft: TournamentDraft, number: number, message: ToRoster): void {
  post(draft, streamOfRoster(draft.state, number), message);
}

export function tellPlayer(draft: TournamentDraft, message: Extract<ToRoster, { playerId: string }>): void {
  tellRoster(draft, rosterNumberOf(draft.state, message.playerId), message);
}
