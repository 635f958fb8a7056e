import * as z from 'zod';
import { type ServerMessage, serverMessageSchema } from '../../../domain/protocol/messages.ts';
import { explain } from '../../../domain/protocol/parse.ts';
import { TapisError } from '../errors.ts';
import { openEnded } from '../lenient.ts';

export type Incoming =
  | ServerMessage
  /** API Gateway's own reply when a Lambda throws or is throttled. It names no command. */
  | { readonly type: 'gatewayFailure'; readonly error: TapisError }
  | { readonly type: 'unreadable'; readonly replyTo?: string; readonly error: TapisError }
  | { readonly type: 'unknown'; readonly replyTo?: string };

const KNOWN_TYPES = new Set<string>(serverMessageSchema.options.map(({ shape }) => shape.type.value));

const envelopeSchema = z.object({ type: z.string(), replyTo: z.string().optional() });
const gatewayFailureSchema = z.object({ message: z.string(), connectionId: z.string() });

export function readIncoming(json: unknown): Incoming {
  const message = openEnded(serverMessageSchema).safeParse(json);
  if (message.success) return message.data;
  const envelope = envelopeSchema.safeParse(json);
  if (envelope.success) {
    const { type, replyTo } = envelope.data;
    if (!KNOWN_TYPES.has(type)) return { type: 'unknown', replyTo };
    const error = new TapisError('bad-response', `Unreadable ${type} message: ${explain(message.error)}`);
    return { type: 'unreadable', replyTo, error };
  }
  const failure = gatewayFailureSchema.safeParse(json);
  if (!failure.success) return { type: 'unknown' };
  return { type: 'gatewayFailure', error: new TapisError('unavailable', failure.data.message) };
}
