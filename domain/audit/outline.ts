import * as z from 'zod';
import { parseJson } from '../protocol/parse.ts';
import { type Half, halfSchema, type RawCommit } from '../protocol/raw-log.ts';
import { isRefusal } from '../refusal.ts';

// What a reader needs to know of a body in order to hand it on. None of it throws, since a damaged commit must
// reach the audit, and none of it is strict, since a later Tapis's hand must be held back like any other.

const outlineSchema = z.object({ events: z.array(z.unknown()) });
const markSchema = z.object({ type: z.string(), number: z.int().optional().catch(undefined) });
const halfEventSchema = halfSchema.omit({ stream: true, version: true });

/** Undefined for a body that is too damaged to have any. */
export function eventsIn(body: string): readonly unknown[] | undefined {
  const json = parseJson(body);
  return isRefusal(json) ? undefined : outlineSchema.safeParse(json.value).data?.events;
}

function findByType(events: readonly unknown[], ...types: readonly unknown[]): unknown {
  return events.find(
    (event) => typeof event === 'object' && event && 'type' in event && types.includes(event.type),
  );
}

export function markAmong(
  events: readonly unknown[],
  type: string,
): { readonly number?: number } | undefined {
  const event = findByType(events, type);
  return event ? markSchema.parse(event) : undefined;
}

/** A commit makes at most one transfer. */
export function halfIn(
  { stream, version, body }: RawCommit,
  events = eventsIn(body) ?? [],
): Half | undefined {
  const event = findByType(events, 'chipsSent', 'chipsReceived');
  const half = event ? halfEventSchema.safeParse(event).data : undefined;
  return half && { stream, version, ...half };
}

export function otherStreamOf({ type, transfer }: Half): string {
  return type === 'chipsSent' ? transfer.to : transfer.from;
}
