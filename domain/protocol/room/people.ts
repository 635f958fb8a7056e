import * as z from 'zod';
import { cardSchema } from '../../cards/card-schema.ts';
import type { Immutable } from '../../immutable.ts';
import { statsSchema } from '../../stats/stats.ts';
import { nameSchema, playerSchema } from '../fields.ts';
import { handSummarySchema } from '../play/hand-history.ts';
import { lobbyTableSchema } from '../play/lobby-table.ts';
import { variantSchema } from '../play/table-settings.ts';
import { strictPageQuerySchema } from '../resources.ts';

export const nothingSchema = z.strictObject({});

export const renameSchema = z.strictObject({ name: nameSchema });
export const renamedSchema = z.object({ player: playerSchema });

export const newLinkSchema = z.strictObject({ kind: z.enum(['device', 'recovery']) });
export const linkSchema = z.object({
  code: z.string(),
  expiresAt: z.int().nullable(),
  url: z.string().optional(),
});
/** Any text can be a wrong code, and all wrong codes get one answer. */
export const redemptionSchema = z.strictObject({ code: z.string().max(1000) });

export const visitedTableSchema = lobbyTableSchema.extend({ createdAt: z.int() });

const time = z.coerce
  .number({ error: 'expected a time in epoch milliseconds' })
  .int()
  .min(0)
  .max(10 ** 14);

export const handsQuerySchema = strictPageQuerySchema.extend({ from: time.optional(), to: time.optional() });

export const playedHandSchema = handSummarySchema.extend({
  tableId: z.string(),
  tableName: z.string(),
  variant: variantSchema,
  /** For an auditor: what this player held at the end. */
  cards: z.array(cardSchema).optional(),
});

export const playerStatsSchema = statsSchema.extend({ playerId: z.string(), name: z.string() });

export const gameStatsSchema = statsSchema.extend({ variant: z.string() });
export const netStepSchema = z.object({ from: z.int(), to: z.int(), net: z.int() });

export const resultSchema = z.object({
  playerId: z.string(),
  name: z.string(),
  hands: z.int(),
  boughtIn: z.int(),
  cashedOut: z.int(),
  stack: z.int(),
  net: z.int(),
});

export const resultsQuerySchema = strictPageQuerySchema.extend({
  format: z.enum(['json', 'csv']).default('json'),
});

export type LinkKind = z.infer<typeof newLinkSchema>['kind'];
export type LinkCode = Immutable<z.infer<typeof linkSchema>>;
export type VisitedTable = Immutable<z.infer<typeof visitedTableSchema>>;
export type HandsQuery = z.infer<typeof handsQuerySchema>;
export type HandPlayed = Immutable<z.infer<typeof playedHandSchema>>;
export type PlayerStats = Immutable<z.infer<typeof playerStatsSchema>>;
export type GameStats = Immutable<z.infer<typeof gameStatsSchema>>;
export type NetStep = Immutable<z.infer<typeof netStepSchema>>;
export type TableResult = Immutable<z.infer<typeof resultSchema>>;
