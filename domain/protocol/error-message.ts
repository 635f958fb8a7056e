// Apart from messages.ts, whose schemas the socket Lambda would otherwise build at each cold start and never use.

import type { Refusal } from '../refusal.ts';
import type { ServerMessage } from './messages.ts';

export function errorMessageOf(
  { refused: code, message, reason, details }: Refusal,
  replyTo: string | undefined,
): ServerMessage {
  return { type: 'error', replyTo, code, message, reason: reason ?? code, details };
}
