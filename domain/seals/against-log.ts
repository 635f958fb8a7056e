import * as z from 'zod';
import { eventsIn, markAmong } from '../audit/outline.ts';
import { type Finding, found } from '../audit/report.ts';
import { hashText } from '../fairness/hash.ts';
import { parseJson } from '../protocol/parse.ts';
import type { LogRecord } from '../protocol/raw-log.ts';
import { isRefusal } from '../refusal.ts';
import type { Claims } from './claims.ts';

/** What a seal of a commit must say. */
type Facts = Partial<Pick<Claims, 'hash' | 'time' | 'balance' | 'hand'>>;

const bodySchema = z.object({ time: z.int() });
/** The audit itself holds a wallet's checkpoint to its events. */
const checkpointSchema = z.object({ state: z.object({ balance: z.int() }) });

function read<Value>(schema: z.ZodType<Value>, text = ''): Value | undefined {
  const json = parseJson(text);
  return isRefusal(json) ? undefined : schema.safeParse(json.value).data;
}

/** Notes the sealed commits as a log goes by, and keeps nothing of the rest. */
export function watchFor(sealed: readonly Claims[]) {
  const keyOf = ({ stream, version }: Pick<Claims, 'stream' | 'version'>) => `${version} ${stream}`;
  const facts = new Map<string, Facts | undefined>(sealed.map((claims) => [keyOf(claims), undefined]));
  const heads = new Map(sealed.map(({ stream }) => [stream, 0]));
  let hand: number | undefined;

  return {
    take(record: LogRecord): void {
      const { stream, version, body, checkpoint } = record;
      if (!heads.has(stream)) return;
      heads.set(stream, version);
      const events = eventsIn(body) ?? [];
      hand = markAmong(events, 'handStarted')?.number ?? hand;
      if (!facts.has(keyOf(record))) return;
      facts.set(keyOf(record), {
        hash: hashText(body),
        time: read(bodySchema, body)?.time,
        balance: read(checkpointSchema, checkpoint)?.state.balance,
        hand: markAmong(events, 'handEnded') && hand,
      });
    },

    /** Once the whole log has gone by. */
    check(claims: Claims): Finding | undefined {
      const logged = facts.get(keyOf(claims));
      if (!logged) {
        const head = heads.get(claims.stream);
        const now = head ? `ends this stream at version ${head}` : 'has no such stream';
        return found('seal-missing', `The room sealed this commit, and the log ${now}.`);
      }
      if (logged.hash !== claims.hash)
        return found(
          'seal-changed',
          'The room sealed another hash, so this commit or one before it was replaced.',
        );
      const field = (['time', 'balance', 'hand'] as const).find((name) => logged[name] !== claims[name]);
      return (
        field &&
        found(
          'seal-false',
          `The room sealed the ${field} ${claims[field]}, and the log has ${logged[field]}.`,
        )
      );
    },
  };
}
