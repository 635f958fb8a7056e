import { causeOf, commitIn } from '../../../../domain/audit/read-commit.ts';
import { UnreadableLog } from '../../../../domain/audit/unreadable-log.ts';
import { invariant } from '../../../../domain/invariant.ts';
import type { Commit } from '../../../../domain/log/commit.ts';
import type { TournamentCommand, TournamentEvent } from '../../../../domain/tournament/events.ts';
import { tournamentKind } from '../../../../domain/tournament/kind.ts';
import type { Tournament } from '../../../../domain/tournament/state.ts';
import type { Records } from './source.ts';

/** An event, its commit, and the tournament as the event left it. */
export interface TournamentStep {
  readonly event: TournamentEvent;
  readonly commit: Commit<TournamentCommand, TournamentEvent>;
  readonly tournament: Tournament;
}

/**
 * Folds a tournament's recorded events, and trusts no checkpoint. Resolves to the last state.
 * @throws {UnreadableLog}
 */
export async function foldTournament(
  records: Records,
  onStep: (step: TournamentStep) => void = () => {},
): Promise<Tournament> {
  let tournament: Tournament | null = null;
  let expected = 1;
  for await (const record of records) {
    const { stream, version, line } = record;
    const damaged = (cause: string) =>
      new UnreadableLog(`${stream} is damaged at version ${version}: ${cause} Run "tapis audit".`, line);
    if (version !== expected) throw damaged(`version ${expected} should come here.`);
    expected++;
    const commit = commitIn(tournamentKind, record);
    if (typeof commit === 'string') throw damaged(commit);
    try {
      for (const event of commit.events) {
        tournament = tournamentKind.evolve(tournament, event);
        onStep({ event, commit, tournament });
      }
      invariant(tournament, 'a stream starts with an event');
    } catch (error) {
      throw damaged(causeOf(error));
    }
  }
  if (!tournament) throw new UnreadableLog('The tournament has no commit to show. Run "tapis audit".');
  return tournament;
}
