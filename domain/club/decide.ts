import { invariant } from '../invariant.ts';
import type { Context, Decision } from '../log/decider.ts';
import type { Refusal } from '../refusal.ts';
import { refuse } from '../refusal.ts';
import type { Club, ClubCommand, ClubEvent, Season } from './club.ts';
import { isWithin, MAX_SEASONS, MAX_SEASONS_AT_ONCE, roleOf, UNKNOWN_CLUB, UNKNOWN_SEASON } from './club.ts';
import { apply, approve, changeRole, expel, forget, leave, NOT_OWNER } from './membership.ts';
import { isManaging, NOT_MANAGER } from './pass.ts';

export function decideClub(club: Club | null, command: ClubCommand, { actor }: Context): Decision<ClubEvent> {
  if (command.type === 'forget') return club ? forget(club, command, command.heirId) : UNKNOWN_CLUB;
  invariant(actor.role === 'player', `only a player sends ${command.type}`);
  if (command.type === 'found') {
    invariant(club === null, 'a club is founded once');
    const { clubId, settings, code } = command;
    return [
      { type: 'clubFounded', clubId, settings, code },
      { type: 'footingChanged', playerId: actor.id, from: 'outsider', to: 'member' },
      { type: 'ownerNamed', playerId: actor.id },
    ];
  }
  if (club === null) return UNKNOWN_CLUB;
  if (command.type === 'apply') return apply(club, command, command.code);
  if (command.type === 'leave') return leave(club, command);

  const isOwner = actor.id === club.ownerId;
  if (!isManaging(roleOf(club, actor.id))) return NOT_MANAGER;
  switch (command.type) {
    case 'approve':
      return approve(club, command);
    case 'expel':
      return expel(club, command, actor.id);
    case 'promote':
    case 'demote':
    case 'handOver':
      return isOwner ? changeRole(club, command, command.type, actor.id) : NOT_OWNER;
    case 'changeCode':
      return [{ type: 'codeChanged', code: command.code }];
    case 'changeSettings':
      return isOwner
        ? [{ type: 'settingsChanged', settings: { ...club.settings, ...command.settings } }]
        : NOT_OWNER;
    case 'addSeason':
      return checkSeason(club, command.season) ?? [{ type: 'seasonAdded', season: command.season }];
    case 'removeSeason':
      return club.seasons.some(({ id }) => id === command.seasonId)
        ? [{ type: 'seasonRemoved', seasonId: command.seasonId }]
        : UNKNOWN_SEASON;
  }
}

function checkSeason(club: Club, season: Season): Refusal | undefined {
  if (season.endsAt <= season.startsAt)
    return refuse('season-reversed', 'A season must end after it starts.');
  const seasons = [...club.seasons, season];
  if (seasons.length > MAX_SEASONS)
    return refuse('too-many-seasons', `A club keeps at most ${MAX_SEASONS} seasons.`, { limit: MAX_SEASONS });
  const runningAt = (time: number) => seasons.filter((each) => isWithin(each, time)).length;
  if (seasons.every(({ startsAt }) => runningAt(startsAt) <= MAX_SEASONS_AT_ONCE)) return undefined;
  return refuse('seasons-overlap', `At most ${MAX_SEASONS_AT_ONCE} seasons can run at the same time.`, {
    limit: MAX_SEASONS_AT_ONCE,
  });
}
