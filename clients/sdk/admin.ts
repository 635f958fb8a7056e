import type { ChatLine } from '../../domain/protocol/chat-line.ts';
import { chatLineSchema } from '../../domain/protocol/chat-line.ts';
import type { LobbyTable } from '../../domain/protocol/play/lobby-table.ts';
import { lobbyTableSchema } from '../../domain/protocol/play/lobby-table.ts';
import type { Account, Guest, Page, PageQuery } from '../../domain/protocol/resources.ts';
import { accountSchema, guestSchema, pageSchema } from '../../domain/protocol/resources.ts';
import type { Act, PlayersQuery, Revoked } from '../../domain/protocol/room/operators.ts';
import { actSchema, revokedSchema } from '../../domain/protocol/room/operators.ts';
import type { HandPlayed, HandsQuery } from '../../domain/protocol/room/people.ts';
import { playedHandSchema } from '../../domain/protocol/room/people.ts';
import type { HandReport, Reported } from '../../domain/protocol/room/reports.ts';
import { handReportSchema, reportedSchema } from '../../domain/protocol/room/reports.ts';
import type { CreatedWebhook, NewWebhook, Webhook } from '../../domain/protocol/room/webhooks.ts';
import { createdWebhookSchema, webhookSchema } from '../../domain/protocol/room/webhooks.ts';
import type { LedgerEntry } from '../../domain/protocol/wallet-view.ts';
import { ledgerEntrySchema } from '../../domain/protocol/wallet-view.ts';
import type { Routes } from './routes.ts';
import { tablePath } from './routes.ts';

const playerPath = (playerId: string) => `/v1/players/${encodeURIComponent(playerId)}`;

type Paging = Partial<PageQuery>;

/** What an operator's token may do. The API documents say which role each takes. A `reason` is kept for good. */
export function adminOf({ get, post }: Routes) {
  return {
    account: (playerId: string): Promise<Account> => get(playerPath(playerId), accountSchema),
    playersPage: (query: Partial<PlayersQuery> = {}): Promise<Page<Account>> =>
      get('/v1/players', pageSchema(accountSchema), query),
    /** A token for one of a studio's own users, who is made on first sight. */
    signIn: (externalId: string, name: string): Promise<Guest> =>
      post('/v1/players', guestSchema, { externalId, name }),
    ledgerPage: (playerId: string, query: Paging = {}): Promise<Page<LedgerEntry>> =>
      get(`${playerPath(playerId)}/entries`, pageSchema(ledgerEntrySchema), query),
    handsPage: (playerId: string, query: Partial<HandsQuery> = {}): Promise<Page<HandPlayed>> =>
      get(`${playerPath(playerId)}/hands`, pageSchema(playedHandSchema), query),

    ban: (playerId: string, reason: string, { until }: { readonly until?: number } = {}): Promise<Account> =>
      post(`${playerPath(playerId)}/ban`, accountSchema, { reason, until }),
    unban: (playerId: string, reason: string): Promise<Account> =>
      post(`${playerPath(playerId)}/unban`, accountSchema, { reason }),
    /** To try again after `unreachable` without paying twice, give both tries one `idempotencyKey`. */
    adjust: (
      playerId: string,
      amount: number,
      reason: string,
      { idempotencyKey }: { readonly idempotencyKey?: string } = {},
    ): Promise<Account> =>
      post(`${playerPath(playerId)}/adjustments`, accountSchema, { amount, reason }, idempotencyKey),
    erase: (playerId: string, reason?: string): Promise<Account> =>
      post(`${playerPath(playerId)}/erasure`, accountSchema, { reason }),

    /** Every open table, private ones too. */
    tablesPage: (query: Paging = {}): Promise<Page<LobbyTable>> =>
      get('/v1/tables', pageSchema(lobbyTableSchema), { ...query, all: true }),
    closeTable: (tableId: string, reason?: string): Promise<LobbyTable> =>
      post(`${tablePath(tableId)}/close`, lobbyTableSchema, { reason }),
    chatPage: (tableId: string, query: Paging = {}): Promise<Page<ChatLine>> =>
      get(`${tablePath(tableId)}/chat`, pageSchema(chatLineSchema), query),

    /** Hands that players have reported, newest first. */
    reportsPage: (query: Paging = {}): Promise<Page<HandReport>> =>
      get('/v1/reports', pageSchema(handReportSchema), query),
    dismissReport: (id: string, reason?: string): Promise<Reported> =>
      post(`/v1/reports/${encodeURIComponent(id)}/dismissal`, reportedSchema, { reason }),

    /** Stops the operators' tokens of that name. */
    revoke: (name: string, reason?: string): Promise<Revoked> =>
      post('/v1/revocations', revokedSchema, { name, reason }),
    actsPage: (query: Paging = {}): Promise<Page<Act>> => get('/v1/acts', pageSchema(actSchema), query),

    addWebhook: (webhook: NewWebhook): Promise<CreatedWebhook> =>
      post('/v1/webhooks', createdWebhookSchema, webhook),
    webhooks: async (): Promise<readonly Webhook[]> =>
      (await get('/v1/webhooks', pageSchema(webhookSchema))).items,
    removeWebhook: (id: string, reason?: string): Promise<Webhook> =>
      post(`/v1/webhooks/${encodeURIComponent(id)}/removal`, webhookSchema, { reason }),
  };
}

export type Admin = ReturnType<typeof adminOf>;
