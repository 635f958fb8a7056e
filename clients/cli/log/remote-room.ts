import { UnreadableLog } from '../../../domain/audit/unreadable-log.ts';
import {
  commitsPageSchema,
  namesSchema,
  otherHalfSchema,
  type RawLog,
  streamsPageSchema,
} from '../../../domain/protocol/raw-log.ts';
import { type SealKey, sealKeysSchema } from '../../../domain/protocol/room/seals.ts';
import { TapisError } from '../../sdk/errors.ts';
import { baseUrlOf, type Route, request } from '../../sdk/http.ts';
import { withDefaults } from '../../sdk/options.ts';

/** A wrong address should fail at once, but a room that has answered may be restarting. */
const FIRST_CONTACT_MS = 1000;
const RESTART_MS = 30_000;
/** API Gateway's own limit. */
const REPLY_MS = 30_000;

/** The room did not give what was asked of it. */
export class RequestFailed extends UnreadableLog {
  readonly code: TapisError['code'];

  constructor({ message, code }: TapisError) {
    super(message);
    this.code = code;
  }
}

export type Ask = <Answer>(route: Route<Answer>) => Promise<Answer>;

/** Requests to a room, under an operator's token if they need one. */
export function remoteRoom(url: string, token?: string, signal?: AbortSignal): Ask {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new UnreadableLog(`--url must be like http://127.0.0.1:4000, not ${JSON.stringify(url)}.`);
  }
  if (token !== undefined && !/^[!-~]+$/.test(token.trim()))
    throw new UnreadableLog('--token must be what "tapis token" printed.');
  let retryForMs = FIRST_CONTACT_MS;
  return async (route) => {
    const settings = withDefaults({ retryForMs, replyTimeoutMs: REPLY_MS, signal });
    try {
      const answer = await request({ url: baseUrlOf(url), token: token?.trim(), settings }, route);
      retryForMs = RESTART_MS;
      return answer;
    } catch (error) {
      throw error instanceof TapisError ? new RequestFailed(error) : error;
    }
  };
}

/** None if the room has no such route. */
export async function remoteKeys(url: string, ask = remoteRoom(url)): Promise<readonly SealKey[]> {
  try {
    return (await ask({ method: 'GET', path: '/v1/keys', answer: sealKeysSchema })).keys;
  } catch (error) {
    if (error instanceof RequestFailed && error.code === 'not-found') return [];
    throw error;
  }
}

export function remoteLog(url: string, token: string): RawLog & { close(): Promise<void> } {
  const closing = new AbortController();
  const ask = remoteRoom(url, token, closing.signal);
  const get = <Answer>(path: string, query: object, answer: Route<Answer>['answer']) => {
    const given = Object.entries(query).filter(([, value]) => value !== undefined);
    return ask({ method: 'GET', path: `/v1/log/${path}?${new URLSearchParams(given)}`, answer });
  };
  return {
    streams: (query) => get('streams', query, streamsPageSchema),
    commits: (query) => get('commits', query, commitsPageSchema),
    otherHalf: (query) => get('other-half', query, otherHalfSchema),
    names: ({ ids }) => get('names', { ids: ids.join() }, namesSchema),
    keys: () => remoteKeys(url, ask),
    close: async () => closing.abort(),
  };
}
