import middy from '@middy/core';
import type * as z from 'zod';
import { UnreadableLog } from '../../domain/audit/unreadable-log.ts';
import { NeedsUpgrade } from '../../domain/log/commit.ts';
import { type Refusal, refuse } from '../../domain/refusal.ts';
import type { Log } from '../ports/log.ts';
import { StoreUnavailable } from '../ports/store.ts';

/** Every Lambda starts here: its event is parsed, never cast. */
export function lambda<Event, Result>(schema: z.ZodType<Event>, handle: (event: Event) => Promise<Result>) {
  return middy<unknown, Result>({ timeoutEarlyInMillis: 0 }).handler((event) => handle(schema.parse(event)));
}

/** During a deployment this passes, and a retry reaches a newer Lambda. */
function isFromLaterTapis(error: unknown): boolean {
  return error instanceof UnreadableLog || (error instanceof Error && error.cause instanceof NeedsUpgrade);
}

/** What to tell a client about an exception. The cause goes to the log alone. */
export function refusalFor(log: Log, error: unknown): Refusal {
  log.error('Failed to serve a request.', { error });
  if (isFromLaterTapis(error)) {
    return refuse(
      'unavailable',
      'A later version of Tapis has written here. Its operator must upgrade Tapis.',
    );
  }
  return error instanceof StoreUnavailable
    ? refuse('unavailable', 'The room cannot reach its store just now. Retry with the same id.')
    : refuse('internal-error', 'The room failed on that request. It is safe to retry with the same id.');
}
