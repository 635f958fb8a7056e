import * as z from 'zod';
import type { Immutable } from '../immutable.ts';
import { causeFields, idSchema, MAX_CHIPS, nameSchema, playerSchema, textSchema } from './fields.ts';
import { lobbyTableSchema } from './play/lobby-table.ts';
import { variantSchema } from './play/table-settings.ts';
import { tableViewSchema } from './play/table-view.ts';
import { walletSchema } from './wallet-view.ts';

/** What a client needs to know before it has a token. */
export const roomInfoSchema = z.object({
  guests: z.boolean(),
  oidc: z
    .object({ issuer: z.string(), audience: z.string(), clientId: z.string(), scope: z.string().optional() })
    .nullable(),
  maxNameLength: z.int(),
  chatMaxLength: z.int(),
  playersCreateTables: z.boolean().optional(),
  /** For a client whose own clock may be wrong. */
  serverTime: z.int().optional(),
});

export const newGuestSchema = z.object({ name: nameSchema });
export const guestSchema = z.object({ player: playerSchema, token: z.string() });

/** Who vouches for a player: nobody, the room's OpenID Connect issuer, or a studio's backend. */
export const originSchema = z.enum(['guest', 'account', 'backend']);

export const meSchema = z.object({
  player: playerSchema,
  seats: z.array(z.object({ tableId: z.string(), seat: z.int(), tournamentId: z.string().optional() })),
  /** The tables at which the player is on the waiting list, or has a seat held. */
  waiting: z.array(z.object({ tableId: z.string() })).optional(),
  origin: originSchema.optional(),
  hasRecoveryCode: z.boolean().optional(),
});

export const createdTableSchema = lobbyTableSchema.extend({ invitationCode: z.string().nullable() });
/** A table from outside, for someone who may sit at it, whether or not they may watch. */
export const listingSchema = lobbyTableSchema.extend({
  place: z.int().nullable(),
  heldSeat: z.object({ seat: z.int(), until: z.int() }).nullable(),
});

export const sanctionSchema = z.object({ player: playerSchema, muted: z.boolean(), removed: z.boolean() });

export const tableResourceSchema = tableViewSchema.extend({ version: z.int() });
export const invitationSchema = z.object({ code: idSchema });
export const newTicketSchema = z.object({ patches: z.boolean().optional() });
export const ticketSchema = z.object({ url: z.string() });

export const pageQuerySchema = z.object({
  cursor: idSchema.optional(),
  limit: z.coerce.number({ error: 'expected a page size from 1 to 100' }).int().min(1).max(100).default(50),
});

export const strictPageQuerySchema = z.strictObject(pageQuerySchema.shape);

export const lobbyQuerySchema = pageQuerySchema.extend({
  /** A mix is listed under `mix`, and under none of its games. */
  variant: z.enum([...variantSchema.options, 'mix']).optional(),
  order: z.enum(['game', 'busy']).optional(),
  all: z.stringbool({ truthy: ['true'], falsy: ['false'] }).optional(),
});

export function pageSchema<Item extends z.ZodType>(item: Item) {
  return z.object({ items: z.array(item), next: z.string().nullable() });
}

export const banSchema = z.object({ reason: textSchema(500) });

export const adjustmentSchema = banSchema.extend({
  amount: z
    .int()
    .min(-MAX_CHIPS)
    .max(MAX_CHIPS)
    .refine((amount) => amount !== 0, 'expected an amount other than 0'),
});

/** A player as an admin sees them. */
export const accountSchema = z.object({
  player: playerSchema,
  wallet: walletSchema,
  ban: z.object({ reason: z.string(), until: z.int().optional() }).nullable(),
  externalId: z.string().optional(),
  erased: z.literal(true).optional(),
});

/** RFC 9457. */
export const problemSchema = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  detail: z.string(),
  code: z.string(),
  ...causeFields,
});

export interface Page<Item> {
  readonly items: readonly Item[];
  readonly next: string | null;
}

export type PageQuery = z.infer<typeof pageQuerySchema>;
export type LobbyQuery = z.infer<typeof lobbyQuerySchema>;
export type Guest = Immutable<z.infer<typeof guestSchema>>;
export type Me = Immutable<z.infer<typeof meSchema>>;
export type CreatedTable = Immutable<z.infer<typeof createdTableSchema>>;
export type TableResource = Immutable<z.infer<typeof tableResourceSchema>>;
export type Listing = Immutable<z.infer<typeof listingSchema>>;
export type Sanction = Immutable<z.infer<typeof sanctionSchema>>;
export type Account = Immutable<z.infer<typeof accountSchema>>;
export type Problem = Immutable<z.infer<typeof problemSchema>>;
export type RoomInfo = Immutable<z.infer<typeof roomInfoSchema>>;
