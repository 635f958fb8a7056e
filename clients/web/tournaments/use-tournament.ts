import type { TournamentView } from '../../sdk/index.ts';
import { useRead } from '../loading/use-read.ts';
import type { LiveTournament } from '../session/live-tournament.ts';

export function isOver({ status }: TournamentView): boolean {
  return status === 'finished' || status === 'cancelled';
}

/** Everyone in a field reads the same tournament, so the larger it is, the less often each of them does. */
export function refreshMsOf(tournament: TournamentView | undefined): number | undefined {
  if (tournament && isOver(tournament)) return undefined;
  return Math.min(30_000, 3000 + 10 * (tournament?.entries ?? 0));
}

/** Keeps a tournament fresh for as long as the component is drawn. */
export function useTournament(live: LiveTournament) {
  const tournament = live.view.value;
  const everyMs = refreshMsOf(tournament);
  const { error } = useRead(live.id, () => live.read(), {
    everyMs,
    // A reading keeps the pace that it began with.
    revision: everyMs && Math.round(Math.log2(everyMs)),
  });
  return { tournament, error };
}
