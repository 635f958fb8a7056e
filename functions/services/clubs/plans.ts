import type { Club, ClubCommand, ClubEvent } from '../../../domain/club/club.ts';
import { decideClub } from '../../../domain/club/decide.ts';
import { limitReached } from '../../../domain/limits.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import { UNKNOWN_PLAYER } from '../../../domain/wallet/decide.ts';
import type { Key, Write } from '../../ports/store.ts';
import type { Appended } from '../log/append.ts';
import { type Origin, planCommand } from '../log/append.ts';
import type { Head } from '../log/streams.ts';
import type { Plan } from '../log/transact.ts';
import { alsoWriting } from '../log/transact.ts';
import { clubsIn } from '../members/doors.ts';
import type { Memberships } from '../members/memberships.ts';
import { CLUBS_PER_PLAYER, membershipsWrite } from '../members/memberships.ts';
import { lookKeyOf, releaseName, reserveName } from '../members/reserved-names.ts';
import { rollKey } from '../members/roll.ts';
import { nameOf, planProfile, readProfile } from '../profiles/profile.ts';
import type { Room } from '../room.ts';
import { choresAfter } from './chores.ts';

export type ClubChange = Appended<Club, ClubCommand, ClubEvent>;

export function clubInvitationKey(code: string): Key {
  return { pk: `invitation#${code}`, sk: 'club' };
}

/**
 * A club's commit, with the items that follow from it. `subject` is of the player whom the command is about, as it
 * was read for the command. Its write fails if that was out of date.
 */
export async function planClub(
  room: Room,
  head: Head<Club, ClubCommand, ClubEvent>,
  origin: Origin,
  command: ClubCommand,
  subject?: Memberships,
): Promise<Plan<ClubChange> | Refusal> {
  const plan = planCommand(room, clubsIn(room), head, { ...origin, command }, decideClub);
  if (isRefusal(plan)) return plan;
  const { after, events } = plan.result;
  const moving = subject && events.length > 0 ? await subjectWrites(room, head.id, subject, events) : [];
  if (isRefusal(moving)) return moving;
  return alsoWriting(plan, [
    ...moving,
    ...codeWrites(head.state, after.state),
    ...choresAfter(plan.result).map((item) => ({ put: item })),
  ]);
}

function codeWrites(before: Club | null, { id: clubId, code }: Club): Write[] {
  if (before?.code === code) return [];
  return [
    ...(before?.code ? [{ delete: clubInvitationKey(before.code) }] : []),
    ...(code ? [{ put: { ...clubInvitationKey(code), clubId } }] : []),
  ];
}

async function subjectWrites(
  room: Room,
  clubId: string,
  memberships: Memberships,
  events: readonly ClubEvent[],
): Promise<Write[] | Refusal> {
  const change = events.find((event) => event.type === 'footingChanged');
  if (!change) return [membershipsWrite(memberships)];
  const { playerId, from, to } = change;
  const { [clubId]: _, ...others } = memberships.clubs;
  const unlisting = from === 'outsider' ? [] : [{ delete: rollKey(clubId, from, playerId) }];
  if (to === 'outsider') {
    const releasing = from === 'member' ? releaseName(clubId, memberships) : [];
    return [...unlisting, ...releasing, membershipsWrite({ ...memberships, clubs: others })];
  }

  if (Object.keys(others).length >= CLUBS_PER_PLAYER) return limitReached(CLUBS_PER_PLAYER, 'clubs');
  const profile = await readProfile(room.store, playerId);
  if (profile.erasedAt !== undefined) return UNKNOWN_PLAYER;
  const look = lookKeyOf(nameOf(profile));
  const reserving = to === 'member' ? await reserveName(room, clubId, look) : [];
  if (isRefusal(reserving)) return reserving;
  return [
    ...unlisting,
    ...reserving,
    { put: { ...rollKey(clubId, to, playerId) } },
    membershipsWrite({ ...memberships, clubs: { ...others, [clubId]: to }, look }),
    // Written as it is, so that a change of name or an erasure comes wholly before or after.
    ...planProfile(room, profile, {}).writes,
  ];
}
