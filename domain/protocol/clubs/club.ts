import * as z from 'zod';
import type { Immutable } from '../../immutable.ts';
import { statsSchema } from '../../stats/stats.ts';
import { idSchema, nameSchema, playerSchema } from '../fields.ts';
import { pageSchema, strictPageQuerySchema } from '../resources.ts';
import { tournamentSchema } from '../tournaments/tournament.ts';

const time = z.int();
/** The last moment that a date can show. */
const givenTime = time.min(0).max(8_640_000_000_000_000);

export const clubRoleSchema = z.enum(['owner', 'manager', 'member', 'applicant']);

export const newClubSchema = z.strictObject({
  name: nameSchema,
  membersHost: z.boolean().optional(),
  sharesStats: z.boolean().optional(),
});

export const clubSettingsSchema = newClubSchema.partial();
export const applicationSchema = z.strictObject({ code: idSchema });

export const newSeasonSchema = z.strictObject({ name: nameSchema, startsAt: givenTime, endsAt: givenTime });
export const seasonSchema = z.object({ id: z.string(), name: z.string(), startsAt: time, endsAt: time });

/** An applicant is sent none of the optional fields. */
export const clubSchema = z.object({
  id: z.string(),
  name: z.string(),
  role: clubRoleSchema.nullable(),
  invitationCode: z.string().nullable(),
  owner: playerSchema.optional(),
  members: z.int().optional(),
  applicants: z.int().optional(),
  membersHost: z.boolean().optional(),
  sharesStats: z.boolean().optional(),
  mayHost: z.boolean().optional(),
  seasons: z.array(seasonSchema).optional(),
});

export const memberSchema = z.object({
  playerId: z.string(),
  name: z.string(),
  role: clubRoleSchema.nullable(),
});

export const membersQuerySchema = strictPageQuerySchema.extend({
  only: z.enum(['members', 'applicants']).optional(),
});

export const clubGamesQuerySchema = strictPageQuerySchema.extend({
  open: z.stringbool({ truthy: ['true'], falsy: ['false'] }).optional(),
});

export const clubTournamentSchema = tournamentSchema.extend({ createdAt: time });
export const repeatSchema = z.strictObject({ startsAt: givenTime.nullish() });

export const clubStandingSchema = z.object({
  playerId: z.string(),
  name: z.string(),
  points: z.number(),
  tournaments: z.int(),
  wins: z.int(),
  hands: z.int(),
  net: z.int(),
  stats: statsSchema.nullable(),
});

export const clubStandingsPageSchema = pageSchema(clubStandingSchema).extend({ complete: z.boolean() });

export const clubStandingsCsvQuerySchema = z.strictObject({ season: idSchema.optional() });
export const clubStandingsQuerySchema = strictPageQuerySchema.extend({
  ...clubStandingsCsvQuerySchema.shape,
  format: z.enum(['json', 'csv']).default('json'),
});

export type ClubRole = z.infer<typeof clubRoleSchema>;
export type NewClub = Immutable<z.infer<typeof newClubSchema>>;
export type ClubView = Immutable<z.infer<typeof clubSchema>>;
export type Member = Immutable<z.infer<typeof memberSchema>>;
export type MembersQuery = z.infer<typeof membersQuerySchema>;
export type ClubGamesQuery = z.infer<typeof clubGamesQuerySchema>;
export type ClubTournament = Immutable<z.infer<typeof clubTournamentSchema>>;
export type NewSeason = Immutable<z.infer<typeof newSeasonSchema>>;
export type SeasonView = Immutable<z.infer<typeof seasonSchema>>;
export type ClubStanding = Immutable<z.infer<typeof clubStandingSchema>>;
export type ClubStandingsPage = Immutable<z.infer<typeof clubStandingsPageSchema>>;
export type ClubStandingsQuery = Omit<z.infer<typeof clubStandingsQuerySchema>, 'format'>;
