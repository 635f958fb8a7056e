import * as z from 'zod';
import type { Immutable } from '../../immutable.ts';
import { idSchema, nameSchema, textSchema } from '../fields.ts';
import { banSchema, strictPageQuerySchema } from '../resources.ts';

export const OPERATOR_ROLES = ['auditor', 'admin', 'backend'] as const;

export type OperatorRole = (typeof OPERATOR_ROLES)[number];

const externalIdSchema = textSchema(256);

export const playersQuerySchema = strictPageQuerySchema.extend({
  name: nameSchema.optional(),
  banned: z.stringbool({ truthy: ['true'], falsy: ['false'] }).optional(),
  externalId: externalIdSchema.optional(),
});

export const newPlayerSchema = z.strictObject({ externalId: externalIdSchema, name: nameSchema });

/** The year 9999, which is as far as a date can be shown. */
const LAST_TIME = 253_402_300_799_999;

export const timedBanSchema = banSchema.extend({ until: z.int().max(LAST_TIME).nullish() });

export const whySchema = z.strictObject({ reason: banSchema.shape.reason.optional() });

export const revocationSchema = whySchema.extend({ name: nameSchema });
export const revokedSchema = z.object({ name: z.string(), revokedAt: z.int() });

export const ACTS = [
  'ban',
  'unban',
  'adjust',
  'erase',
  'close',
  'revoke',
  'addWebhook',
  'removeWebhook',
  'dismissReport',
] as const;

/** Something that an operator did. */
export const actSchema = z.object({
  time: z.int(),
  by: z.string(),
  act: z.enum(ACTS),
  /** The id of a player, table or webhook, or a token's name. */
  subject: z.string(),
  reason: z.string().nullable(),
  amount: z.int().optional(),
  until: z.int().optional(),
});

export const healthSchema = z.object({ status: z.literal('ok') });

export const MAX_NAMES_ASKED = 100;

export const namesQuerySchema = z.strictObject({
  ids: z
    .string()
    .transform((ids) => ids.split(','))
    .pipe(z.array(idSchema).max(MAX_NAMES_ASKED)),
});

export type PlayersQuery = z.infer<typeof playersQuerySchema>;
export type Revoked = Immutable<z.infer<typeof revokedSchema>>;
export type Act = Immutable<z.infer<typeof actSchema>>;
