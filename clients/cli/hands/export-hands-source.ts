import { decodeJwt } from 'jose/jwt/decode';
import type * as z from 'zod';
import {
  type HandHistory,
  handHistorySchema,
  handSummarySchema,
} from '../../../domain/protocol/play/hand-history.ts';
import { type Page, pageSchema } from '../../../domain/protocol/resources.ts';
import { ledgerEntrySchema } from '../../../domain/protocol/wallet-view.ts';
import { readHistories, type Source } from '../log/log-source.ts';
import { type Ask, remoteRoom } from '../log/remote-room.ts';

const PAGE_SIZE = 100;
/** Each hand is a request, so one at a time a distant room would cost a round trip for each. */
const HANDS_AT_ONCE = 4;

/**
 * Finished hands, as whoever holds the source may see them.
 * @throws {UnreadableLog}
 */
export async function* historiesFrom(source: Source, table: string | undefined): AsyncGenerator<HandHistory> {
  const { url, token } = source;
  if (url === undefined || token === undefined || claimsToAudit(token)) {
    yield* readHistories(source, table);
    return;
  }
  const closing = new AbortController();
  try {
    yield* historiesOverHttp(remoteRoom(url, token, closing.signal), table);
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

async function* historiesOverHttp(ask: Ask, table: string | undefined): AsyncGenerator<HandHistory> {
  const hands: { path: string; number: number; startedAt: number }[] = [];
  for (const tableId of table === undefined ? await tablesInLedger(ask) : [table]) {
    const path = `/v1/tables/${encodeURIComponent(tableId)}/hands`;
    for await (const { number, startedAt } of everyItem(ask, path, handSummarySchema)) {
      hands.push({ path: `${path}/${number}`, number, startedAt });
    }
  }
  hands.sort((a, b) => a.startedAt - b.startedAt || a.number - b.number);
  for (let next = 0; next < hands.length; next += HANDS_AT_ONCE) {
    const batch = hands.slice(next, next + HANDS_AT_ONCE);
    yield* await Promise.all(
      batch.map(({ path }) => ask({ method: 'GET', path, answer: handHistorySchema })),
    );
  }
}

async function tablesInLedger(ask: Ask): Promise<Set<string>> {
  const tables = new Set<string>();
  for await (const { tableId } of everyItem(ask, '/v1/wallet/entries', ledgerEntrySchema)) {
    if (tableId !== null) tables.add(tableId);
  }
  return tables;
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
