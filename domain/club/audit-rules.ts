import type { AuditRules, Judge } from '../audit/audit-rules.ts';
import { checkActor } from '../audit/audit-rules.ts';
import type { Finding } from '../audit/report.ts';
import { found } from '../audit/report.ts';
import type { Commit } from '../log/commit.ts';
import { streamOf } from '../log/stream-kind.ts';
import type { Club, ClubCommand, ClubEvent, Footing } from './club.ts';
import { decideClub } from './decide.ts';
import { clubKind } from './kind.ts';

type ClubCommit = Commit<ClubCommand, ClubEvent>;

function checkOrigin(commit: ClubCommit): Finding | undefined {
  const { command, stream } = commit;
  if (command.type === 'found' && streamOf(clubKind, command.clubId) !== stream)
    return found('misplaced-commit', `It founds club ${command.clubId}, which is not this stream's.`);
  if (command.type === 'forget') return checkActor(commit, 'house');
  const isOwnBusiness = command.type === 'apply' || command.type === 'leave';
  return checkActor(commit, 'player', isOwnBusiness ? command.playerId : undefined);
}

/** The decider takes a command's word for who is a member. The audit has read the whole stream, and need not. */
function judge(): Judge<Club, ClubCommand, ClubEvent> {
  const footings = new Map<string, Footing>();

  function checkFooting(playerId: string, recorded: Footing): Finding | undefined {
    const actual = footings.get(playerId) ?? 'outsider';
    if (actual === recorded) return undefined;
    return found('wrong-actor', `It has ${playerId} as "${recorded}", and the club's log as "${actual}".`);
  }

  function checkFootings({ command }: ClubCommit): Finding | undefined {
    if (!('footing' in command)) return undefined;
    const heirId = command.type === 'forget' ? command.heirId : undefined;
    return (
      checkFooting(command.playerId, command.footing) ?? (heirId ? checkFooting(heirId, 'member') : undefined)
    );
  }

  return {
    vet: (_, commit) => checkOrigin(commit) ?? checkFootings(commit),
    decide(club, commit) {
      for (const event of commit.events)
        if (event.type === 'footingChanged') footings.set(event.playerId, event.to);
      return decideClub(club, commit.command, commit);
    },
  };
}

export const clubAudit: AuditRules<Club, ClubCommand, ClubEvent> = { kind: clubKind, judge };
