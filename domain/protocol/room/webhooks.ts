import * as z from 'zod';
import type { Immutable } from '../../immutable.ts';
import { finisherSchema } from '../play/table-parts.ts';
import { ledgerEntrySchema } from '../wallet-view.ts';
import { whySchema } from './operators.ts';

export const WEBHOOK_TYPES = [
  'player.created',
  'wallet.changed',
  'hand.finished',
  'table.closed',
  'tournament.finished',
] as const;

const typeSchema = z.enum(WEBHOOK_TYPES);

export const newWebhookSchema = whySchema.extend({
  url: z.url({ error: 'expected an address such as https://example.com/hook' }).max(2000),
  types: z.array(typeSchema).min(1).max(20).optional(),
});

export const createdWebhookSchema = z.object({ id: z.string(), secret: z.string() });

/** A message that has yet to get through. */
export const failureSchema = z.object({
  id: z.string(),
  type: typeSchema,
  attempts: z.int(),
  triedAt: z.int(),
  error: z.string(),
  /** Null once the room has given up. */
  retryAt: z.int().nullable(),
});

export const webhookSchema = z.object({
  id: z.string(),
  url: z.string(),
  /** Null for every type, later ones too. */
  types: z.array(typeSchema).nullable(),
  createdAt: z.int(),
  failures: z.array(failureSchema),
});

const [playerId, tableId] = [z.string(), z.string()];

/** What a receiver is told. It names nobody, and holds no card. */
export const WEBHOOK_DATA = {
  'player.created': z.object({ playerId }),
  'wallet.changed': ledgerEntrySchema
    .pick({ version: true, kind: true, amount: true, balance: true, tableId: true, tournamentId: true })
    .extend({ playerId }),
  'hand.finished': z.object({ tableId, number: z.int() }),
  'table.closed': z.object({ tableId }),
  /** A sit-and-go, or a tournament, whose finishers are in its standings. */
  'tournament.finished': z.union([
    z.object({ tableId, finishers: z.array(finisherSchema.omit({ name: true })) }),
    z.object({ tournamentId: z.string(), entries: z.int(), pool: z.int() }),
  ]),
} satisfies Record<WebhookType, z.ZodType>;

export type WebhookType = (typeof WEBHOOK_TYPES)[number];
export type WebhookEvent = {
  [Type in WebhookType]: {
    readonly type: Type;
    readonly data: Immutable<z.infer<(typeof WEBHOOK_DATA)[Type]>>;
  };
}[WebhookType];
export type NewWebhook = Immutable<z.infer<typeof newWebhookSchema>>;
export type CreatedWebhook = Immutable<z.infer<typeof createdWebhookSchema>>;
export type WebhookFailure = Immutable<z.infer<typeof failureSchema>>;
export type Webhook = Immutable<z.infer<typeof webhookSchema>>;
