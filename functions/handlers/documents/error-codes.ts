import { REASONS } from '../../../domain/reasons.ts';
import { ERROR_STATUS, type ErrorCode } from '../../../domain/refusal.ts';

const CAUSES: Readonly<Record<ErrorCode, string>> = {
  'invalid-message': 'Not JSON, an unknown action, a wrong type or amount, or nested too deep',
  'invalid-settings': 'A table that cannot be dealt',
  unauthorized: 'A token or ticket is missing, forged, expired or revoked',
  forbidden: 'Not the host, the wrong role, or a table or club that is closed to you',
  banned: 'An admin has banned you',
  muted: 'You may not chat at this table just now',
  'not-found': 'There is no such route',
  'unknown-table': 'There is no such table',
  'unknown-report': 'There is no such report',
  'unknown-player': 'There is no such player',
  'unknown-hand': 'The table has no finished hand of that number',
  'unknown-invitation': 'No table, tournament or club has that invitation code',
  'unknown-code': 'The link or recovery code is wrong, used or expired',
  'unknown-tournament': 'There is no such tournament',
  'unknown-club': 'There is no such club',
  'unknown-season': 'The club has no such season',
  'unknown-webhook': 'There is no such webhook',
  'table-closed': 'The table is closing or closed',
  'table-full': 'No seat is free',
  'seat-taken': 'That seat is taken, or held for another player',
  'unknown-seat': 'The table has no seat of that number',
  'already-seated': 'You already have a seat at this table',
  'not-seated': 'That needs a seat at this table',
  'buy-in-out-of-range': "The amount is outside the table's limits",
  'insufficient-chips': 'The wallet holds too few chips',
  'stale-turn': 'That turn or betting round is not the current one',
  'not-your-turn': 'Another player is to act',
  'illegal-move': 'The move was not on offer. The message says what was',
  'not-available': 'Not at this table, or not at this moment',
  'cards-in-chat': 'The line named cards and was withheld. Another will mute you for the hand',
  'chips-remaining': 'A refill is for a player who has run out, at the tables too',
  'refill-cooldown': 'The last refill was too recent',
  'too-large': "The message or body is over the room's limit",
  'id-reused': 'That id or key named a different request',
  'rate-limited': 'Too much in too short a time',
  'limit-reached': 'Too many sockets, seats, tables, spectators, webhooks, rows, clubs, members or seasons',
  'internal-error': 'The room failed. Retry under the same id or key',
  unavailable: 'The store is full, throttled or out of reach. Retry under the same id or key',
};

export const ERROR_CODES = Object.keys(ERROR_STATUS).filter((code): code is ErrorCode => code in CAUSES);

/** A Markdown list. */
export function describeCodes(codes: readonly ErrorCode[]): string {
  return codes.map((code) => `- \`${code}\` (${ERROR_STATUS[code]}): ${CAUSES[code]}.`).join('\n');
}

export const CAUSE_FIELDS = {
  reason: `The cause, for a client that words it itself. It is the code, or one of these. Fall back on the code for one that you do not know.\n\n${Object.entries(
    REASONS,
  )
    .map(([reason, code]) => `- \`${reason}\` (\`${code}\`)`)
    .join('\n')}`,
  details: 'The figures and names that the message gives, such as `field`, `limit`, `min` and `max`.',
};
