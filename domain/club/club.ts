import * as z from 'zod';
import type { Immutable } from '../immutable.ts';
import { refuse } from '../refusal.ts';
import type { Pass } from './pass.ts';
import { isManaging } from './pass.ts';

// A club's stream has every change of membership, and its state only counts the members. So it is the same size for
// five of them as for 5,000, and a command about a player records the footing that the room found them on.

export const MAX_MEMBERS = 5000;
export const MAX_APPLICANTS = 5000;
export const MAX_MANAGERS = 50;
export const MAX_SEASONS = 100;
/** Each hand is counted once for every season that is running. */
export const MAX_SEASONS_AT_ONCE = 4;

const playerId = z.string();
const code = z.string();
const time = z.int();

const settingsSchema = z.strictObject({
  name: z.string(),
  membersHost: z.boolean(),
  sharesStats: z.boolean(),
});
const seasonSchema = z.strictObject({ id: z.string(), name: z.string(), startsAt: time, endsAt: time });

/** The owner and the managers are members too. */
export const footingSchema = z.enum(['outsider', 'applicant', 'member']);
const about = { playerId, footing: footingSchema };

export const MEMBER_ORDERS = ['approve', 'expel', 'promote', 'demote', 'handOver'] as const;

export const clubCommandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('found'), clubId: z.string(), settings: settingsSchema, code }),
  z.strictObject({ type: z.literal('apply'), ...about, code }),
  z.strictObject({ type: z.literal('leave'), ...about }),
  z.strictObject({ type: z.enum(MEMBER_ORDERS), ...about }),
  /** For a player who has been erased. An owner's club goes to a manager, or else to `heirId`, who is a member. */
  z.strictObject({ type: z.literal('forget'), ...about, heirId: playerId.optional() }),
  z.strictObject({ type: z.literal('changeCode'), code }),
  z.strictObject({ type: z.literal('changeSettings'), settings: settingsSchema.partial() }),
  z.strictObject({ type: z.literal('addSeason'), season: seasonSchema }),
  z.strictObject({ type: z.literal('removeSeason'), seasonId: z.string() }),
]);

export const clubEventSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('clubFounded'), clubId: z.string(), settings: settingsSchema, code }),
  z.strictObject({ type: z.literal('footingChanged'), playerId, from: footingSchema, to: footingSchema }),
  z.strictObject({ type: z.literal('managerNamed'), playerId }),
  z.strictObject({ type: z.literal('managerStoodDown'), playerId }),
  z.strictObject({ type: z.literal('ownerNamed'), playerId }),
  /** Its last member has gone. */
  z.strictObject({ type: z.literal('clubClosed') }),
  z.strictObject({ type: z.literal('codeChanged'), code }),
  z.strictObject({ type: z.literal('settingsChanged'), settings: settingsSchema }),
  z.strictObject({ type: z.literal('seasonAdded'), season: seasonSchema }),
  z.strictObject({ type: z.literal('seasonRemoved'), seasonId: z.string() }),
]);

export const clubStateSchema = z.strictObject({
  id: z.string(),
  settings: settingsSchema,
  /** Both are null once it has closed. */
  ownerId: playerId.nullable(),
  code: code.nullable(),
  /** Longest-serving first. */
  managerIds: z.array(playerId),
  members: z.int(),
  applicants: z.int(),
  seasons: z.array(seasonSchema),
});

export type Footing = z.infer<typeof footingSchema>;
export type MemberOrder = (typeof MEMBER_ORDERS)[number];
export type Season = Immutable<z.infer<typeof seasonSchema>>;
export type ClubCommand = Immutable<z.infer<typeof clubCommandSchema>>;
export type ClubEvent = Immutable<z.infer<typeof clubEventSchema>>;
export type Club = Immutable<z.infer<typeof clubStateSchema>>;

export const UNKNOWN_CLUB = refuse('unknown-club', 'There is no such club.');
export const UNKNOWN_SEASON = refuse('unknown-season', 'The club has no such season.');

/** Of somebody who is known to be a member. */
export function roleOf({ ownerId, managerIds }: Club, memberId: string): Pass['role'] {
  if (memberId === ownerId) return 'owner';
  return managerIds.includes(memberId) ? 'manager' : 'member';
}

export function passOf(club: Club, memberId: string): Pass {
  const role = roleOf(club, memberId);
  return { role, mayHost: isManaging(role) || club.settings.membersHost };
}

/** A season includes its start, and not its end. */
export function isWithin({ startsAt, endsAt }: Pick<Season, 'startsAt' | 'endsAt'>, moment: number): boolean {
  return startsAt <= moment && moment < endsAt;
}
