import type { Club } from '../../../domain/club/club.ts';
import { UNKNOWN_CLUB } from '../../../domain/club/club.ts';
import { isManaging, NOT_MANAGER, NOT_MEMBER } from '../../../domain/club/pass.ts';
import { roleOn, viewFromInside, viewFromOutside } from '../../../domain/club/view.ts';
import { isOperator } from '../../../domain/log/actor.ts';
import type { ClubRole, ClubView, Member, MembersQuery } from '../../../domain/protocol/clubs/club.ts';
import type { Page } from '../../../domain/protocol/resources.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import { justAfter } from '../../ports/keys.ts';
import { BAD_CURSOR, pageOf } from '../log/cursors.ts';
import { clubsIn } from '../members/doors.ts';
import { footingIn, readMemberships } from '../members/memberships.ts';
import { listedIn, rollRange } from '../members/roll.ts';
import type { Room } from '../room.ts';

/** A club, and what the one who asks is to it. An operator has no role. */
export interface Visit {
  readonly club: Club;
  readonly role: ClubRole | null;
}

async function visit(room: Room, viewerId: string, clubId: string): Promise<Visit | Refusal> {
  const [{ state: club }, memberships] = await Promise.all([
    clubsIn(room).load(clubId),
    readMemberships(room, viewerId),
  ]);
  return club ? { club, role: roleOn(club, viewerId, footingIn(memberships, clubId)) } : UNKNOWN_CLUB;
}

function isInside(viewerId: string, { role }: Visit): boolean {
  return role === null ? isOperator(viewerId) : role !== 'applicant';
}

/** For a member or an operator. */
export async function enterClub(room: Room, viewerId: string, clubId: string): Promise<Visit | Refusal> {
  const found = await visit(room, viewerId, clubId);
  return isRefusal(found) || isInside(viewerId, found) ? found : NOT_MEMBER;
}

/** For whoever has just had a command accepted, even if that was to leave. */
export async function viewAfterCommand(
  room: Room,
  viewerId: string,
  clubId: string,
): Promise<ClubView | Refusal> {
  const found = await visit(room, viewerId, clubId);
  if (isRefusal(found)) return found;
  const { club, role } = found;
  if (!isInside(viewerId, found)) return viewFromOutside(club, role);
  return viewFromInside(club, role, await room.names.read(club.ownerId === null ? [] : [club.ownerId]));
}

export async function readClub(room: Room, viewerId: string, clubId: string): Promise<ClubView | Refusal> {
  const view = await viewAfterCommand(room, viewerId, clubId);
  return isRefusal(view) || view.role !== null || isOperator(viewerId) ? view : NOT_MEMBER;
}

/** Newest first. A player has few enough for one page. */
export async function listOwnClubs(room: Room, playerId: string): Promise<Page<ClubView>> {
  const ids = Object.keys((await readMemberships(room, playerId)).clubs)
    .sort()
    .reverse();
  const views = await Promise.all(ids.map((id) => readClub(room, playerId, id)));
  return { items: views.flatMap((view) => (isRefusal(view) ? [] : view)), next: null };
}

/** A manager's list starts with the applicants. */
export async function listMembers(
  room: Room,
  viewerId: string,
  clubId: string,
  { only, cursor, limit }: MembersQuery,
): Promise<Page<Member> | Refusal> {
  if (cursor !== undefined && !/^(?:applicant|member)\.[\w-]+$/.test(cursor)) return BAD_CURSOR;
  const found = await enterClub(room, viewerId, clubId);
  if (isRefusal(found)) return found;
  if (only === 'applicants' && !isManaging(found.role)) return NOT_MANAGER;
  const first = only !== 'members' && isManaging(found.role) ? 'applicant' : 'member';
  const range = rollRange(clubId, first, only === 'applicants' ? 'applicant' : 'member');
  const from = cursor && cursor > range.from ? justAfter(cursor) : range.from;
  const { items, next } = pageOf(await room.store.query({ ...range, from, limit: limit + 1 }), limit);
  const listed = items.map(listedIn);
  const names = await room.names.read(listed.map(({ playerId }) => playerId));
  return {
    items: listed.map(({ playerId, footing }) => ({
      playerId,
      name: names(playerId),
      role: roleOn(found.club, playerId, footing),
    })),
    next,
  };
}
