import canonicalize from 'canonicalize';
import * as z from 'zod';
import { hashText } from '../fairness/hash.ts';
import { chipsIn } from '../log/letters.ts';
import { parseJson } from '../protocol/parse.ts';
import { type Half, halfSchema, type Postmark, type RawCommit } from '../protocol/raw-log.ts';
import { isRefusal } from '../refusal.ts';

// What a reader needs to know of a body in order to hand it on. None of it throws, since a damaged commit must
// reach the audit, and none of it is strict, since a later Tapis's hand must be held back like any other.

const outlineSchema = z.object({ command: z.unknown().optional(), events: z.array(z.unknown()) });
const markSchema = z.object({ type: z.string(), number: z.int().optional().catch(undefined) });
const halfEventSchema = halfSchema
  .omit({ stream: true, version: true })
  .extend({ tableId: z.string().default('') });

const contents = {
  number: z.int(),
  messages: z.array(z.looseObject({ type: z.string(), chips: z.int().optional() })),
};
const sentSchema = z.object({ to: z.string(), ...contents });
const takenSchema = z.object({
  letters: z.array(z.object({ from: z.string(), version: z.int(), ...contents })),
});

/** Undefined for a body that is too damaged to have any events. */
export function outlineOf(body: string): z.infer<typeof outlineSchema> | undefined {
  const json = parseJson(body);
  return isRefusal(json) ? undefined : outlineSchema.safeParse(json.value).data;
}

export function eventsIn(body: string): readonly unknown[] | undefined {
  return outlineOf(body)?.events;
}

function hasType(value: unknown, ...types: readonly unknown[]): boolean {
  return typeof value === 'object' && value !== null && 'type' in value && types.includes(value.type);
}

function findByType(events: readonly unknown[], ...types: readonly unknown[]): unknown {
  return events.find((event) => hasType(event, ...types));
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

function postmarkOf(
  from: string,
  version: number,
  { to, number, messages }: z.infer<typeof sentSchema>,
): Postmark {
  return {
    from,
    to,
    version,
    number,
    chips: chipsIn(messages),
    digest: hashText(canonicalize(messages) ?? ''),
  };
}

export function lettersSentIn({ stream, version }: RawCommit, events: readonly unknown[]): Postmark[] {
  return events
    .filter((event) => hasType(event, 'letterSent'))
    .flatMap((event) => sentSchema.safeParse(event).data ?? [])
    .map((letter) => postmarkOf(stream, version, letter));
}

export function lettersTakenIn({ stream: to }: RawCommit, command: unknown): Postmark[] {
  const letters = hasType(command, 'takeLetters') ? takenSchema.safeParse(command).data?.letters : undefined;
  return letters?.map(({ from, version, ...letter }) => postmarkOf(from, version, { to, ...letter })) ?? [];
}
