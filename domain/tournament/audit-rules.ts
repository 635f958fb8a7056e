import { type AuditRules, checkActor } from '../audit/audit-rules.ts';
import { type Finding, found } from '../audit/report.ts';
import { tournamentStream } from '../contest/ids.ts';
import { actorOf } from '../log/actor.ts';
import type { Commit } from '../log/commit.ts';
import { decideTournament, mayHost } from './decide.ts';
import type { TournamentCommand, TournamentEvent } from './events.ts';
import { tournamentKind } from './kind.ts';
import type { Tournament } from './state.ts';

function checkOrigin(
  tournament: Tournament | null,
  commit: Commit<TournamentCommand, TournamentEvent>,
): Finding | undefined {
  const { command, stream, actor } = commit;
  switch (command.type) {
    case 'create': {
      if (tournamentStream(command.tournamentId) !== stream)
        return found(
          'misplaced-commit',
          `It creates tournament ${command.tournamentId}, which is not this stream's.`,
        );
      const isGranting = command.settings.addedPrize > 0 && command.walletVersion === undefined;
      return checkActor(commit, isGranting ? 'admin' : actorOf(command.creatorId).role, command.creatorId);
    }
    case 'tick':
    case 'takeLetters':
    case 'payOut':
      return checkActor(commit, 'house');
    default:
      return tournament && !mayHost(tournament, actor, command.pass)
        ? (checkActor(commit, 'player', tournament.creatorId) ??
            found('wrong-actor', `The host gave "${command.type}" without being a member of the club.`))
        : undefined;
  }
}

/** That stacks, prizes and bounties add up is among the decider's own invariants, so deciding again checks it. */
export const tournamentAudit: AuditRules<Tournament, TournamentCommand, TournamentEvent> = {
  kind: tournamentKind,
  judge: () => ({
    vet: checkOrigin,
    decide: (tournament, commit) => decideTournament(tournament, commit.command, commit),
  }),
  granted: (event) => (event.type === 'prizeGranted' ? event.amount : 0),
  holdings: ({ held }) => ({ inPlay: held }),
};
