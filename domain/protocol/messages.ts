import * as z from 'zod';
import type { Immutable } from '../immutable.ts';
import { chatLineSchema } from './chat-line.ts';
import { causeFields } from './fields.ts';
import { eventViewSchema } from './play/event-view.ts';
import { runOutStageSchema, tableViewSchema } from './play/table-view.ts';
import { walletSchema } from './wallet-view.ts';

const replyTo = z.string().optional();

/** Whole. It may come twice or out of order: show the highest version, but honour `replyTo` on any. */
const snapshotSchema = z.object({
  type: z.literal('snapshot'),
  tableId: z.string(),
  version: z.int(),
  serverTime: z.int(),
  replyTo,
  events: z.array(eventViewSchema),
  /** Present when those events deal an all-in to its end. */
  runOut: z.array(runOutStageSchema).optional(),
  table: tableViewSchema,
});

/** A snapshot whose `table` is given as its differences from version `from`. See changes.ts and short-names.ts. */
const patchSchema = snapshotSchema.omit({ table: true }).extend({
  type: z.literal('patch'),
  from: z.int(),
  events: z.array(z.record(z.string(), z.unknown())),
  changes: z.record(z.string(), z.unknown()),
});

export const serverMessageSchema = z.discriminatedUnion('type', [
  snapshotSchema,
  patchSchema,
  z.object({ type: z.literal('ok'), replyTo }),
  /** `replyTo` is missing only when the message had no readable `id`. */
  z.object({ type: z.literal('error'), replyTo, code: z.string(), message: z.string(), ...causeFields }),
  chatLineSchema,
  /** Of two that cross, the higher `version` is the later. */
  z.object({ type: z.literal('wallet'), version: z.int(), wallet: walletSchema }),
  z.object({ type: z.literal('seatOffered'), tableId: z.string(), seat: z.int(), until: z.int() }),
  // These are sent only to a socket of protocol 2.
  z.object({ type: z.literal('removed'), tableId: z.string() }),
  /** It may come twice, or after that of a later move. The tournament's `you` has the last word. */
  z.object({ type: z.literal('seated'), tournamentId: z.string(), tableId: z.string(), seat: z.int() }),
  z.object({ type: z.literal('finished'), tournamentId: z.string(), place: z.int(), prize: z.int() }),
]);

export type Snapshot = Immutable<z.infer<typeof snapshotSchema>>;
export type ServerMessage = Immutable<z.infer<typeof serverMessageSchema>>;
