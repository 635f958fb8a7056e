import { type AuditRules, checkActor } from '../audit/audit-rules.ts';
import { type Finding, found } from '../audit/report.ts';
import { rosterStream } from '../contest/ids.ts';
import type { Commit } from '../log/commit.ts';
import { decideRoster } from './decide.ts';
import { rosterKind } from './kind.ts';
import type { Roster, RosterCommand, RosterEvent } from './roster.ts';

function checkOrigin(commit: Commit<RosterCommand, RosterEvent>): Finding | undefined {
  const { command, stream, actor } = commit;
  if (command.type !== 'ask') return checkActor(commit, 'house');
  if (rosterStream(command.rosterId) !== stream)
    return found('misplaced-commit', `It asks roster ${command.rosterId}, which is not this stream's.`);
  // The house withdraws a player who is banned or erased.
  if (command.kind === 'withdrawal' && actor.role === 'house') return undefined;
  return checkActor(commit, 'player', command.playerId);
}

export const rosterAudit: AuditRules<Roster, RosterCommand, RosterEvent> = {
  kind: rosterKind,
  judge: () => ({
    vet: (_, commit) => checkOrigin(commit),
    decide: (roster, commit) => decideRoster(roster, commit.command, commit),
  }),
  holdings: ({ held }) => ({ inPlay: held }),
};
