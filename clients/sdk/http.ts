import * as z from 'zod';
import { problemSchema } from '../../domain/protocol/resources.ts';
import { PROTOCOL_HEADER } from '../../domain/protocol/versions.ts';
import { TapisError } from './errors.ts';
import { jsonOrUndefined } from './lenient.ts';
import type { Settings } from './options.ts';
import { newId, pause, retrying } from './retry.ts';

export interface Route<Answer> {
  readonly method: 'GET' | 'POST';
  readonly path: string;
  readonly body?: object;
  readonly idempotencyKey?: string | undefined;
  readonly answer: z.ZodType<Answer>;
}

export type TokenSource = () => string | Promise<string>;

export interface Caller {
  readonly url: string;
  readonly token?: string | TokenSource;
  readonly settings: Settings;
}

/** For a route that answers with text, and not JSON. */
export const plainText = z.string();

const refusalSchema = problemSchema.pick({ code: true, detail: true, reason: true, details: true });

/** Keeps any path, since a deployed room may live under a stage name. */
export function baseUrlOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (parsed?.protocol !== 'http:' && parsed?.protocol !== 'https:') {
    throw new TypeError(`"${url}" is not an http or https URL.`);
  }
  return `${parsed.origin}${parsed.pathname.replace(/\/+$/, '')}`;
}

export function request<Answer>(caller: Caller, route: Route<Answer>): Promise<Answer> {
  const headers = new Headers({ [PROTOCOL_HEADER]: '2' });

  if (route.method === 'POST') headers.set('idempotency-key', route.idempotencyKey ?? newId());
  if (route.body) headers.set('content-type', 'application/json');
  return retrying(async () => {
    const token = typeof caller.token === 'function' ? await caller.token() : caller.token;
    if (token !== undefined) headers.set('authorization', `Bearer ${token}`);
    const { status, text, retryAfter } = await exchange(caller, route, headers);
    caller.settings.onTraffic({ type: 'http', method: route.method, path: route.path, status, text });
    if (status === 503 && caller.settings.retryForMs > 0) {
      // An overloaded room says how long to stay away.
      await pause(
        Math.min(1000 * (Number(retryAfter) || 0), caller.settings.retryForMs),
        caller.settings.signal,
      );
    }
    return read(
      caller,
      route,
      status,
      status < 300 && Object.is(route.answer, plainText) ? text : jsonOrUndefined(text),
    );
  }, caller.settings);
}

async function exchange({ url, settings }: Caller, { method, path, body }: Route<unknown>, headers: Headers) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(new Error('no answer in time')), settings.replyTimeoutMs);
  try {
    const signal = AbortSignal.any([settings.signal, timeout.signal]);
    const response = await fetch(`${url}${path}`, { method, headers, body: JSON.stringify(body), signal });
    return {
      status: response.status,
      text: await response.text(),
      retryAfter: response.headers.get('retry-after'),
    };
  } catch (cause) {
    throw new TapisError('unreachable', `Cannot reach ${url} (${rootCause(cause)}).`, { cause });
  } finally {
    clearTimeout(timer);
  }
}

function rootCause(error: unknown): string {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  return error.cause ? rootCause(error.cause) : error.message.trim();
}

function read<Answer>({ url }: Caller, route: Route<Answer>, status: number, body: unknown): Answer {
  const asked = `${route.method} ${url}${route.path}`;
  if (status < 300) {
    const answer = route.answer.safeParse(body);
    if (answer.success) return answer.data;
    throw new TapisError('bad-response', `${asked} did not answer as a Tapis room does.`, {
      cause: answer.error,
    });
  }
  const refusal = refusalSchema.safeParse(body);
  if (refusal.success) throw new TapisError(refusal.data.code, refusal.data.detail, refusal.data);
  // A gateway in front of the room throttles and fails in its own words.
  const code = status === 429 || status >= 500 ? 'unavailable' : 'bad-response';
  throw new TapisError(code, `${asked} answered with status ${status}.`);
}
