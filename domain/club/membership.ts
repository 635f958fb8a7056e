import { invariant } from '../invariant.ts';
import type { Decision } from '../log/decider.ts';
import { refuse } from '../refusal.ts';
import type { Club, ClubEvent, Footing } from './club.ts';
import { MAX_APPLICANTS, MAX_MANAGERS, MAX_MEMBERS, roleOf } from './club.ts';
import { NOT_MEMBER } from './pass.ts';

/** Whom a command is about. */
interface Subject {
  readonly playerId: string;
  readonly footing: Footing;
}

export const UNKNOWN_CODE = refuse('unknown-invitation', 'No club has that invitation code.');
export const NOT_OWNER = refuse('not-owner', "Only the club's owner may do that.");

const NO_SUCH_MEMBER = refuse('no-such-member', 'That player is not a member of the club.');
const CLUB_FULL = refuse('club-full', `A club holds at most ${MAX_MEMBERS} members, and this one is full.`, {
  limit: MAX_MEMBERS,
});
const OWNER_STAYS = refuse('owner-stays', 'The owner must hand the club to another member first.');

function moved({ playerId, footing: from }: Subject, to: Footing): ClubEvent {
  return { type: 'footingChanged', playerId, from, to };
}

function stoodDown({ managerIds }: Club, playerId: string): ClubEvent[] {
  return managerIds.includes(playerId) ? [{ type: 'managerStoodDown', playerId }] : [];
}

function goneFrom(club: Club, subject: Subject): ClubEvent[] {
  if (subject.footing === 'outsider') return [];
  return [...stoodDown(club, subject.playerId), moved(subject, 'outsider')];
}

function ownedBy(club: Club, playerId: string): ClubEvent[] {
  return [...stoodDown(club, playerId), { type: 'ownerNamed', playerId }];
}

export function apply(club: Club, subject: Subject, code: string): Decision<ClubEvent> {
  if (code !== club.code) return UNKNOWN_CODE;
  if (subject.footing !== 'outsider') return [];
  if (club.members >= MAX_MEMBERS) return CLUB_FULL;
  if (club.applicants < MAX_APPLICANTS) return [moved(subject, 'applicant')];
  return refuse('too-many-applicants', `The club already has ${MAX_APPLICANTS} applicants waiting.`, {
    limit: MAX_APPLICANTS,
  });
}

export function approve(club: Club, subject: Subject): Decision<ClubEvent> {
  if (subject.footing === 'member') return [];
  if (subject.footing === 'outsider')
    return refuse('no-such-applicant', 'That player has not applied to the club.');
  return club.members >= MAX_MEMBERS ? CLUB_FULL : [moved(subject, 'member')];
}

/** It also turns down an applicant. */
export function expel(club: Club, subject: Subject, byId: string): Decision<ClubEvent> {
  if (subject.footing === 'outsider') return NO_SUCH_MEMBER;
  const role = roleOf(club, subject.playerId);
  if (role !== 'member' && byId !== club.ownerId) return NOT_OWNER;
  return role === 'owner' ? OWNER_STAYS : goneFrom(club, subject);
}

export function leave(club: Club, subject: Subject): Decision<ClubEvent> {
  if (subject.footing === 'outsider') return NOT_MEMBER;
  return subject.playerId === club.ownerId && club.members > 1
    ? OWNER_STAYS
    : forget(club, subject, undefined);
}

export function forget(club: Club, subject: Subject, memberId: string | undefined): ClubEvent[] {
  if (subject.playerId !== club.ownerId) return goneFrom(club, subject);
  const heirId = club.managerIds[0] ?? memberId;
  invariant(
    heirId !== subject.playerId && (heirId !== undefined) === club.members > 1,
    'a club with members has an owner',
  );
  return [
    ...goneFrom(club, subject),
    ...(heirId === undefined ? [{ type: 'clubClosed' } as const] : ownedBy(club, heirId)),
  ];
}

/** An owner who hands the club on stays as a manager, if there is room for one. */
export function changeRole(
  club: Club,
  { playerId, footing }: Subject,
  order: 'promote' | 'demote' | 'handOver',
  ownerId: string,
): Decision<ClubEvent> {
  if (footing !== 'member') return NO_SUCH_MEMBER;
  if (playerId === ownerId) return order === 'handOver' ? [] : OWNER_STAYS;
  if (order === 'demote') return stoodDown(club, playerId);
  const isManager = club.managerIds.includes(playerId);
  const hasRoom = isManager || club.managerIds.length < MAX_MANAGERS;
  if (order === 'handOver')
    return [
      ...ownedBy(club, playerId),
      ...(hasRoom ? [{ type: 'managerNamed', playerId: ownerId } as const] : []),
    ];
  if (!hasRoom)
    return refuse('too-many-managers', `A club has at most ${MAX_MANAGERS} managers.`, {
      limit: MAX_MANAGERS,
    });
  return isManager ? [] : [{ type: 'managerNamed', playerId }];
}
