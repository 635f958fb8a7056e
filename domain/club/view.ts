import type { ClubRole, ClubView } from '../protocol/clubs/club.ts';
import type { Names } from '../protocol/names.ts';
import type { Club, Footing } from './club.ts';
import { roleOf } from './club.ts';
import { isManaging } from './pass.ts';

export function roleOn(club: Club, playerId: string, footing: Footing): ClubRole | null {
  if (footing === 'outsider') return null;
  return footing === 'member' ? roleOf(club, playerId) : 'applicant';
}

/** All that an applicant is told, or somebody who has just left. */
export function viewFromOutside({ id, settings }: Club, role: ClubRole | null): ClubView {
  return { id, name: settings.name, role, invitationCode: null };
}

/** For a member, or with no role for an operator. Each field is named here, so new state stays private by default. */
export function viewFromInside(club: Club, role: ClubRole | null, names: Names): ClubView {
  const { ownerId, members, settings } = club;
  return {
    ...viewFromOutside(club, role),
    ...(isManaging(role) && { invitationCode: club.code, applicants: club.applicants }),
    ...(ownerId !== null && { owner: { id: ownerId, name: names(ownerId) } }),
    members,
    membersHost: settings.membersHost,
    sharesStats: settings.sharesStats,
    mayHost: role === null || isManaging(role) || settings.membersHost,
    seasons: club.seasons.toSorted((a, b) => b.startsAt - a.startsAt),
  };
}
