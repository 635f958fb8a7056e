import { decodeJwt } from 'jose/jwt/decode';
import type * as z from 'zod';
import { tableIdAt } from '../../../domain/contest/ids.ts';
import {
  type HandHistory,
  type HandSummary,
  handHistorySchema,
  handSummarySchema,
} from '../../../domain/protocol/play/hand-history.ts';
import { meSchema, type Page, pageSchema } from '../../../domain/protocol/resources.ts';
import { tournamentSchema } from '../../../domain/protocol/tournaments/tournament.ts';
import { ledgerEntrySchema } from '../../../domain/protocol/wallet-view.ts';
import { readHistories, type Scope, type Source } from '../log/log-source.ts';
import { type Ask, RequestFailed, remoteRoom } from '../log/remote-room.ts';

const PAGE_SIZE = 100;
/** Each hand is a request, so one at a time a distant room would cost a round trip for each. */
const HANDS_AT_ONCE = 4;

/**
 * Finished hands, as whoever holds the source may see them.
 * @throws {UnreadableLog}
 */
export async function* historiesFrom(source: Source, scope: Scope): AsyncGenerator<HandHistory> {
  const { url, token } = source;
  if (url === undefined || token === undefined || claimsToAudit(token)) {
    yield* readHistories(source, scope);
    return;
  }
  const closing = new AbortController();
  try {
    yield* historiesOverHttp(remoteRoom(url, token, closing.signal), scope);
  } finally {
    closing.abort();
  }
}

/** This only picks the routes to ask. The room checks the token. */
function claimsToAudit(token: string): boolean {
  try {
    // It is the first of a token's roles, if it is among them.
    return decodeJwt(token.trim()).role === 'auditor';
  } catch {
    return false;
  }
}

async function* historiesOverHttp(ask: Ask, scope: Scope): AsyncGenerator<HandHistory> {
  const hands: { path: string; number: number; startedAt: number }[] = [];
  for await (const { path, number, startedAt } of handsIn(ask, scope))
    hands.push({ path, number, startedAt });
  hands.sort((a, b) => a.startedAt - b.startedAt || a.number - b.number);
  for (let next = 0; next < hands.length; next += HANDS_AT_ONCE) {
    const batch = hands.slice(next, next + HANDS_AT_ONCE);
    yield* await Promise.all(
      batch.map(({ path }) => ask({ method: 'GET', path, answer: handHistorySchema })),
    );
  }
}

type Listed = HandSummary & { readonly path: string };

async function* handsIn(ask: Ask, { table, tournament }: Scope): AsyncGenerator<Listed> {
  if (table !== undefined) yield* handsAt(ask, table);
  else if (tournament === undefined) yield* handsInLedger(ask);
  else {
    // An unknown tournament would otherwise look like one with no tables.
    await ask({
      method: 'GET',
      path: `/v1/tournaments/${encodeURIComponent(tournament)}`,
      answer: tournamentSchema,
    });
    yield* handsOfTournament(ask, tournament);
  }
}

async function* handsAt(ask: Ask, tableId: string): AsyncGenerator<Listed> {
  const path = `/v1/tables/${encodeURIComponent(tableId)}/hands`;
  for await (const hand of everyItem(ask, path, handSummarySchema))
    yield { ...hand, path: `${path}/${hand.number}` };
}

/** No route lists the tables that have broken, but all are numbered from 1. */
async function* handsOfTournament(ask: Ask, id: string): AsyncGenerator<Listed> {
  for (let number = 1; ; number++) {
    try {
      yield* handsAt(ask, tableIdAt(id, number));
    } catch (error) {
      const code = error instanceof RequestFailed ? error.code : undefined;
      if (code === 'unknown-table') return;
      // A private table is closed to those who never sat at it.
      if (code !== 'forbidden') throw error;
    }
  }
}

/** Of a tournament, only the hands that the player was dealt into, since it may have had a thousand tables. */
async function* handsInLedger(ask: Ask): AsyncGenerator<Listed> {
  const [tables, tournaments] = [new Set<string>(), new Set<string>()];
  for await (const { tableId, tournamentId } of everyItem(ask, '/v1/wallet/entries', ledgerEntrySchema)) {
    if (tableId !== null) tables.add(tableId);
    if (tournamentId !== undefined) tournaments.add(tournamentId);
  }
  for (const tableId of tables) yield* handsAt(ask, tableId);
  if (tournaments.size === 0) return;
  const { player } = await ask({ method: 'GET', path: '/v1/me', answer: meSchema });
  for (const id of tournaments) {
    for await (const hand of handsOfTournament(ask, id))
      if (hand.players.some(({ playerId }) => playerId === player.id)) yield hand;
  }
}

async function* everyItem<Item>(ask: Ask, path: string, item: z.ZodType<Item>): AsyncGenerator<Item> {
  const answer = pageSchema(item);
  const query = new URLSearchParams({ limit: String(PAGE_SIZE) });
  for (;;) {
    const { items, next }: Page<Item> = await ask({ method: 'GET', path: `${path}?${query}`, answer });
    yield* items;
    if (next === null) return;
    query.set('cursor', next);
  }
}
