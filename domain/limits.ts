import * as z from 'zod';
import type { Immutable } from './immutable.ts';
import { MAX_CHIPS, MAX_NAME_LENGTH } from './protocol/fields.ts';
import { type Refusal, refuse } from './refusal.ts';

/** API Gateway's limit for one frame, and Lambda's for one request. */
export const GATEWAY_MESSAGE_BYTES = 32 * 1024;
const GATEWAY_BODY_BYTES = 6 * 1024 * 1024;

/** `tapis replay` reads a file whole. It has no room to ask, so this one is set by an option of its own. */
export const DEFAULT_REPLAY_FILE_MB = 256;

const count = z.int().min(1);

/** Every limit on what a client may send or hold. Each is an operator's setting, and far above real use. */
export const limitsSchema = z.strictObject({
  maxMessageBytes: z.int().min(1024).max(GATEWAY_MESSAGE_BYTES).default(GATEWAY_MESSAGE_BYTES),
  maxBodyBytes: z
    .int()
    .min(1024)
    .max(GATEWAY_BODY_BYTES)
    .default(64 * 1024),
  /** The deepest message of the protocol has three levels. */
  maxNesting: z.int().min(3).max(64).default(8),
  maxNameLength: count.max(MAX_NAME_LENGTH).default(40),
  maxChips: count.max(MAX_CHIPS).default(MAX_CHIPS),
  chatMaxLength: count.max(500).default(280),
  chatLinesPerTenSeconds: count.max(100).default(5),
  /** For each player. A move made in turn is free, since the table already sets its pace. */
  commandsPerSecond: count.default(200),
  requestsPerSecond: count.default(500),
  guestsPerAddressPerMinute: count.default(600),
  /** Link and recovery codes that turn out to be wrong. */
  guessesPerAddressPerMinute: count.default(10),
  socketsPerPlayer: count.default(50),
  /** A wallet lists its seats in every commit. */
  seatsPerPlayer: count.max(1000).default(50),
  /** Open tables that one player has created. */
  tablesPerPlayer: count.default(100),
  spectatorsPerTable: count.default(200),
});

export type Limits = Immutable<z.infer<typeof limitsSchema>>;

export function checkChips({ maxChips }: Limits, ...amounts: readonly number[]): Refusal | undefined {
  if (amounts.every((amount) => Math.abs(amount) <= maxChips)) return undefined;
  return refuse('too-many-chips', `This room takes no amount above ${maxChips} chips.`, { limit: maxChips });
}

export function checkName({ maxNameLength }: Limits, name: string | undefined): Refusal | undefined {
  if ([...(name ?? '')].length <= maxNameLength) return undefined;
  return refuse('too-long', `name: expected at most ${maxNameLength} characters.`, {
    field: 'name',
    limit: maxNameLength,
  });
}

const LIMITED = {
  seats: 'seats for each player',
  tables: 'open tables for each host',
  spectators: 'spectators at a table',
  sockets: 'open sockets for each player',
  webhooks: 'webhooks',
  clubs: 'clubs for each player',
};

export function limitReached(limit: number, what: keyof typeof LIMITED): Refusal {
  return refuse(`too-many-${what}`, `This room allows at most ${limit} ${LIMITED[what]}.`, { limit });
}

export function bodyTooLarge({ maxBodyBytes }: Limits): Refusal {
  return refuse('too-large', `A body may be at most ${maxBodyBytes} bytes.`);
}

export function tooManySockets({ socketsPerPlayer }: Limits): Refusal {
  return limitReached(socketsPerPlayer, 'sockets');
}
