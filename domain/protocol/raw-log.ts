import * as z from 'zod';
import type { Immutable } from '../immutable.ts';
import type { Refusal } from '../refusal.ts';
import type { PlayerRef } from './fields.ts';
import { idSchema, playerSchema } from './fields.ts';
import { type Page, pageSchema } from './resources.ts';
import { type SealKey, sealKeySchema } from './room/seals.ts';

// The raw log, as the auditor's routes and the events file give it. docs/audit.md specifies both.

/** The `tapis` field of every line. Raised when a line changes shape; every earlier one stays readable. */
export const EVENTS_FORMAT = 1;

const version = z.int().min(1);

/** Where a stream is cut: at its last commit, or at the last before a hand in progress. */
export const streamHeadSchema = z.object({
  stream: z.string(),
  head: z.int().min(0),
  /** Nobody is given the commits of a hand in progress, so the room checks them. This one failed. */
  damagedAt: version.optional(),
});

export const rawCommitSchema = z.object({
  stream: z.string(),
  version,
  /** The stored string, which is what is hashed. */
  body: z.string(),
  checkpointAt: z.int(),
  dueAt: z.int().optional(),
  checkpoint: z.string().optional(),
  /** Of the hand that this commit starts. */
  secret: z.string().optional(),
});

/** One stream's record of a transfer. */
export const halfSchema = z.object({
  stream: z.string(),
  version: z.int(),
  type: z.enum(['chipsSent', 'chipsReceived']),
  transfer: z.object({ id: z.string(), from: z.string(), to: z.string(), amount: z.int() }),
  otherVersion: z.int(),
  playerId: z.string(),
  /** Empty in a tournament's transfer. */
  tableId: z.string(),
  tournamentId: z.string().optional(),
  reason: z.string(),
  settles: z.int().optional(),
});

/** A letter without its contents. `version` is of the commit that sent it, and `digest` the hash of its messages. */
export const postmarkSchema = z.object({
  from: z.string(),
  to: z.string(),
  version: z.int(),
  number: z.int(),
  chips: z.int(),
  digest: z.string(),
});

export const logRecordSchema = rawCommitSchema.extend({
  head: version,
  damagedAt: streamHeadSchema.shape.damagedAt,
  /** The other half of this commit's transfer, when it was found in the store beyond its stream's cut. */
  otherHalf: halfSchema.optional(),
  /** The same for the letters that this commit takes. */
  postmarks: z.array(postmarkSchema).optional(),
});

export const logEndSchema = z.object({
  commits: z.int().min(0),
  /** Present when the log is this table's alone. */
  table: z.string().optional(),
  /** Streams that the directory lists and that have no commit. */
  emptyStreams: z.array(z.string()).optional(),
  /** The public keys of the room's seals. */
  keys: z.array(sealKeySchema).optional(),
});

const stream = idSchema.refine(
  (name) => /^[a-z-]+\/./.test(name),
  'expected a kind and an id, such as table/ID or wallet/ID',
);
const versionText = z.coerce.number().int().min(1).max(999_999_999_999);

export const streamsQuerySchema = z.object({ cursor: idSchema.optional(), stream: stream.optional() });
export const commitsQuerySchema = z.object({
  stream,
  cursor: idSchema.optional(),
  to: versionText.optional(),
});
export const otherHalfQuerySchema = z.object({ stream, version: versionText });

export const streamsPageSchema = pageSchema(streamHeadSchema);
export const commitsPageSchema = pageSchema(rawCommitSchema);
export const namesSchema = z.object({ players: z.array(playerSchema) });
export const otherHalfSchema = z.object({
  half: halfSchema.nullable(),
  postmarks: z.array(postmarkSchema).optional(),
});

export type StreamHead = Immutable<z.infer<typeof streamHeadSchema>>;
export type RawCommit = Immutable<z.infer<typeof rawCommitSchema>>;
export type Half = Immutable<z.infer<typeof halfSchema>>;
export type Postmark = Immutable<z.infer<typeof postmarkSchema>>;
export type LogEnd = Immutable<z.infer<typeof logEndSchema>>;
export type LogRecord = Immutable<z.infer<typeof logRecordSchema>> & {
  /** Where it stood, if it was read from a file. */
  readonly line?: number;
};

/** A room's log, the same from its store and over HTTP. None of it goes beyond a table's cut. */
export interface RawLog {
  streams(query: z.infer<typeof streamsQuerySchema>): Promise<Page<StreamHead> | Refusal>;
  commits(query: z.infer<typeof commitsQuerySchema>): Promise<Page<RawCommit> | Refusal>;
  otherHalf(query: z.infer<typeof otherHalfQuerySchema>): Promise<Immutable<z.infer<typeof otherHalfSchema>>>;
  /** The public keys of its seals. A room of version 0.1.0 has none. */
  keys(): Promise<readonly SealKey[]>;
  /** Today's names for some of the ids in it. */
  names(query: { readonly ids: readonly string[] }): Promise<{ readonly players: readonly PlayerRef[] }>;
}
