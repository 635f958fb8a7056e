import * as z from 'zod';
import type { ClubCommand, Footing, MemberOrder } from '../../../domain/club/club.ts';
import { UNKNOWN_CODE } from '../../../domain/club/membership.ts';
import { roleOn } from '../../../domain/club/view.ts';
import { checkName } from '../../../domain/limits.ts';
import { playerActor } from '../../../domain/log/actor.ts';
import type {
  ClubView,
  Member,
  NewClub,
  NewSeason,
  SeasonView,
} from '../../../domain/protocol/clubs/club.ts';
import { memberSchema, seasonSchema } from '../../../domain/protocol/clubs/club.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import { StoreUnavailable } from '../../ports/store.ts';
import { newInvitationCode, tidyCode } from '../codes.ts';
import { BY_HOUSE } from '../log/append.ts';
import type { Receipt } from '../log/receipts.ts';
import { sameAnswer, transactOnce } from '../log/receipts.ts';
import { emptyHead } from '../log/streams.ts';
import type { Plan } from '../log/transact.ts';
import { accepted, alsoWriting, transact, withResult } from '../log/transact.ts';
import { clubsIn } from '../members/doors.ts';
import { footingIn, membershipsWrite, readMemberships } from '../members/memberships.ts';
import { readMemberIds } from '../members/roll.ts';
import type { Room } from '../room.ts';
import { newId } from '../room.ts';
import { startChores } from './chores.ts';
import type { ClubChange } from './plans.ts';
import { clubInvitationKey, planClub } from './plans.ts';
import { viewAfterCommand } from './views.ts';

/** A player's request of one club. */
export interface ClubRequest {
  readonly playerId: string;
  readonly clubId: string;
  readonly receipt: Receipt | undefined;
}

export async function foundClub(
  room: Room,
  playerId: string,
  { name, membersHost = false, sharesStats = true }: NewClub,
  receipt: Receipt | undefined,
): Promise<ClubView | Refusal> {
  const id =
    checkName(room.settings, name) ??
    (await transactOnce(room, receipt, sameAnswer(z.string()), async () => {
      const clubId = newId(room);
      const command = {
        type: 'found',
        clubId,
        settings: { name, membersHost, sharesStats },
        code: newInvitationCode(room),
      } as const;
      const origin = { actor: playerActor(playerId) };
      const plan = await planClub(
        room,
        emptyHead(clubId),
        origin,
        command,
        await readMemberships(room, playerId),
      );
      return isRefusal(plan) ? plan : withResult(plan, clubId);
    }));
  return isRefusal(id) ? id : viewAfterCommand(room, playerId, id);
}

const keptSchema = memberSchema.pick({ role: true }).extend({ clubId: z.string() });

/** A repeat is told the role in which its command left the player, and nothing newer. */
const KEEPING_ROLE = {
  keep: ({ role, clubId }: z.infer<typeof keptSchema> & { readonly change: ClubChange }) => ({
    role,
    clubId,
  }),
  restore: (kept: unknown) => ({ ...keptSchema.parse(kept), change: null }),
};

/** `commandFor` is given the footing of `subjectId`. */
async function run(
  room: Room,
  { playerId, clubId, receipt }: ClubRequest,
  subjectId: string,
  commandFor: (footing: Footing) => ClubCommand,
): Promise<Pick<Member, 'role'> | Refusal> {
  const outcome = await transactOnce(room, receipt, KEEPING_ROLE, async () => {
    const [head, subject] = await Promise.all([clubsIn(room).load(clubId), readMemberships(room, subjectId)]);
    const footing = footingIn(subject, clubId);
    const plan = await planClub(room, head, { actor: playerActor(playerId) }, commandFor(footing), subject);
    if (isRefusal(plan)) return plan;
    const { after, events } = plan.result;
    const moved = events.find((event) => event.type === 'footingChanged');
    return withResult(plan, {
      clubId,
      change: plan.result,
      role: roleOn(after.state, subjectId, moved?.to ?? footing),
    });
  });
  if (!isRefusal(outcome) && outcome.change) await startChores(room, outcome.change);
  return outcome;
}

async function runOwn(
  room: Room,
  request: ClubRequest,
  commandFor: (footing: Footing) => ClubCommand,
): Promise<ClubView | Refusal> {
  const { playerId, clubId } = request;
  const outcome = await run(room, request, playerId, commandFor);
  return isRefusal(outcome) ? outcome : viewAfterCommand(room, playerId, clubId);
}

/** Applying twice changes nothing. */
export async function applyToClub(
  room: Room,
  playerId: string,
  typed: string,
  receipt: Receipt | undefined,
): Promise<ClubView | Refusal> {
  const code = tidyCode(typed);
  const item = await room.store.get(clubInvitationKey(code));
  if (!item) {
    // It may be a repeat, from before the code was changed.
    const first = await transactOnce(room, receipt, KEEPING_ROLE, async () => UNKNOWN_CODE);
    return isRefusal(first) ? first : viewAfterCommand(room, playerId, first.clubId);
  }
  return runOwn(room, { playerId, clubId: String(item.clubId), receipt }, (footing) => ({
    type: 'apply',
    playerId,
    footing,
    code,
  }));
}

/** It also takes back an application. */
export function leaveClub(room: Room, request: ClubRequest): Promise<ClubView | Refusal> {
  return runOwn(room, request, (footing) => ({ type: 'leave', playerId: request.playerId, footing }));
}

export async function orderMember(
  room: Room,
  request: ClubRequest,
  playerId: string,
  type: MemberOrder,
): Promise<Member | Refusal> {
  const outcome = await run(room, request, playerId, (footing) => ({ type, playerId, footing }));
  if (isRefusal(outcome)) return outcome;
  const names = await room.names.read([playerId]);
  return { playerId, name: names(playerId), role: outcome.role };
}

export function changeCode(room: Room, request: ClubRequest): Promise<ClubView | Refusal> {
  return runOwn(room, request, () => ({ type: 'changeCode', code: newInvitationCode(room) }));
}

export async function changeSettings(
  room: Room,
  request: ClubRequest,
  settings: Partial<NewClub>,
): Promise<ClubView | Refusal> {
  return (
    checkName(room.settings, settings.name) ??
    runOwn(room, request, () => ({ type: 'changeSettings', settings }))
  );
}

export async function addSeason(
  room: Room,
  { playerId, clubId, receipt }: ClubRequest,
  given: NewSeason,
): Promise<SeasonView | Refusal> {
  const refusal = checkName(room.settings, given.name);
  if (refusal) return refusal;
  const season = { id: newId(room), ...given };
  const answer = { keep: () => season, restore: (kept: unknown) => seasonSchema.parse(kept) };
  const outcome = await transactOnce(room, receipt, answer, async () =>
    planClub(
      room,
      await clubsIn(room).load(clubId),
      { actor: playerActor(playerId) },
      { type: 'addSeason', season },
    ),
  );
  if (!('events' in outcome)) return outcome;
  await startChores(room, outcome);
  return season;
}

export function removeSeason(
  room: Room,
  request: ClubRequest,
  seasonId: string,
): Promise<ClubView | Refusal> {
  return runOwn(room, request, () => ({ type: 'removeSeason', seasonId }));
}

/** For a player who has been erased. */
export async function forgetInClubs(room: Room, playerId: string): Promise<void> {
  for (const clubId of Object.keys((await readMemberships(room, playerId)).clubs))
    accepted(await transact(room, () => planForgetting(room, clubId, playerId)));
}

async function planForgetting(
  room: Room,
  clubId: string,
  playerId: string,
): Promise<Plan<ClubChange> | Refusal> {
  const [head, subject] = await Promise.all([clubsIn(room).load(clubId), readMemberships(room, playerId)]);
  const command = { type: 'forget', playerId, footing: footingIn(subject, clubId) } as const;
  const { state: club } = head;
  if (club?.ownerId !== playerId || club.managerIds.length > 0 || club.members === 1)
    return planClub(room, head, BY_HOUSE, command, subject);

  const heirId = (await readMemberIds(room, clubId, 2)).find((id) => id !== playerId);
  const heir = heirId === undefined ? undefined : await readMemberships(room, heirId);
  if (!heir || footingIn(heir, clubId) !== 'member')
    throw new StoreUnavailable(`The members of club ${clubId} are changing.`);
  const plan = await planClub(room, head, BY_HOUSE, { ...command, heirId }, subject);
  return isRefusal(plan) ? plan : alsoWriting(plan, [membershipsWrite(heir)]);
}
