import type { Reason } from './reasons.ts';
import { isReason, REASONS } from './reasons.ts';

/** Every code a client can be sent, with its HTTP status. A code is never renamed or removed. */
export const ERROR_STATUS = {
  'invalid-message': 400,
  'invalid-settings': 400,
  unauthorized: 401,
  forbidden: 403,
  banned: 403,
  muted: 403,
  'not-found': 404,
  'unknown-table': 404,
  'unknown-player': 404,
  'unknown-hand': 404,
  'unknown-report': 404,
  'unknown-invitation': 404,
  'unknown-code': 404,
  'unknown-webhook': 404,
  'unknown-tournament': 404,
  'unknown-club': 404,
  'unknown-season': 404,
  'table-closed': 409,
  'table-full': 409,
  'seat-taken': 409,
  'unknown-seat': 409,
  'already-seated': 409,
  'not-seated': 409,
  'buy-in-out-of-range': 409,
  'insufficient-chips': 409,
  'stale-turn': 409,
  'not-your-turn': 409,
  'illegal-move': 409,
  'not-available': 409,
  'cards-in-chat': 409,
  'chips-remaining': 409,
  'refill-cooldown': 409,
  'too-large': 413,
  'id-reused': 422,
  'rate-limited': 429,
  'limit-reached': 429,
  'internal-error': 500,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

/** A command that the rules turn down. It is a value, not an exception, and nothing has changed. */
export interface Refusal {
  readonly refused: ErrorCode;
  /** One sentence that names the cause. */
  readonly message: string;
  /** Left out where the code says it all. */
  readonly reason?: Reason;
  readonly details?: Details;
}

/** The figures and names in a refusal's message. */
export type Details = Readonly<Record<string, string | number>>;

export function refuse(cause: ErrorCode | Reason, message: string, details?: Details): Refusal {
  const named = isReason(cause) ? { refused: REASONS[cause], reason: cause } : { refused: cause };
  return { ...named, message, ...(details && { details }) };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'refused' in value;
}
