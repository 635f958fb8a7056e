import type * as z from 'zod';
import type { Page } from '../../domain/protocol/resources.ts';
import type { Caller } from './http.ts';
import { request } from './http.ts';
import { openEnded } from './lenient.ts';

type Query = Readonly<Record<string, string | number | boolean | undefined>>;

/** One caller's requests. Answers are read as protocol 2 allows. */
export function routesOf(caller: Caller) {
  return {
    get<Answer>(path: string, answer: z.ZodType<Answer>, query: Query = {}): Promise<Answer> {
      const given = Object.entries(query).flatMap(([name, value]) =>
        value === undefined ? [] : [[name, `${value}`]],
      );
      const search = given.length > 0 ? `?${new URLSearchParams(given)}` : '';
      return request(caller, { method: 'GET', path: `${path}${search}`, answer: openEnded(answer) });
    },

    post<Answer>(
      path: string,
      answer: z.ZodType<Answer>,
      body?: object,
      idempotencyKey?: string,
    ): Promise<Answer> {
      return request(caller, { method: 'POST', path, body, idempotencyKey, answer: openEnded(answer) });
    },
  };
}

export type Routes = ReturnType<typeof routesOf>;

/** To try again after `unreachable` without doing it twice, give both tries one `idempotencyKey`. */
export interface Once {
  readonly idempotencyKey?: string;
}

export function tablePath(tableId: string): string {
  return `/v1/tables/${encodeURIComponent(tableId)}`;
}

export function tournamentPath(tournamentId: string): string {
  return `/v1/tournaments/${encodeURIComponent(tournamentId)}`;
}

export async function* everyItem<Item>(
  pageAt: (cursor?: string) => Promise<Page<Item>>,
): AsyncGenerator<Item> {
  let cursor: string | undefined;
  do {
    const page = await pageAt(cursor);
    yield* page.items;
    cursor = page.next ?? undefined;
  } while (cursor !== undefined);
}
