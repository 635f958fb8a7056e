import * as z from 'zod';
import { tournamentStream } from '../../../domain/contest/ids.ts';
import type { Commit } from '../../../domain/log/commit.ts';
import { isLetterSent } from '../../../domain/log/letters.ts';
import { type StreamKind, streamOf, type Typed } from '../../../domain/log/stream-kind.ts';
import { KEY_END, padded, shardOf, shardsOf } from '../../ports/keys.ts';
import type { Item, Range, Store, Write } from '../../ports/store.ts';
import { readShards } from './cursors.ts';
import type { Head, Streams } from './streams.ts';

// A letter waits as an item, which the commit that sends it puts and the commit that takes it deletes. So the list is
// empty unless something is on its way, and the sweep need only read it to find what has been dropped.

const MAIL = 'mail';
/** With the letters that they cause, these fit in one transaction and one commit. */
const LETTERS_AT_ONCE = 40;
const BYTES_AT_ONCE = 2500;

const envelopeSchema = z.object({
  to: z.string(),
  from: z.string(),
  version: z.int(),
  number: z.int(),
  messages: z.string(),
});

export type Address = Pick<z.infer<typeof envelopeSchema>, 'to' | 'from' | 'number'>;

/** A tournament hears from so many that its letters are spread by sender. */
function isSpread(to: string): boolean {
  return to.startsWith(tournamentStream(''));
}

export function mailWrites({ stream: from, version, time, events }: Commit<Typed, Typed>): Write[] {
  return events.filter(isLetterSent).map(({ to, number, messages }) => ({
    put: {
      pk: shardOf(MAIL, isSpread(to) ? from : to),
      sk: `${to}#${padded(time)}#${from}#${padded(number)}`,
      ...{ to, from, version, number, messages: JSON.stringify(messages) },
    },
  }));
}

export function allMail(): Range[] {
  return shardsOf(MAIL).map((pk) => ({ pk }));
}

export function addressOf(item: Item): Address {
  return envelopeSchema.parse(item);
}

export function lettersTaken<State>(kind: StreamKind<State>, state: State | null, from: string): number {
  return (state !== null && kind.lettersTaken?.(state, from)) || 0;
}

function readMailbox(store: Store, to: string): Promise<Item[]> {
  const range = { from: `${to}#`, to: `${to}#${KEY_END}`, limit: LETTERS_AT_ONCE };
  return isSpread(to) ? readShards(store, MAIL, range) : store.query({ pk: shardOf(MAIL, to), ...range });
}

export interface Mail<State, Command, Event> {
  readonly head: Head<State, Command, Event>;
  /** Takes the oldest letters that are next in turn. Undefined if there are none. */
  readonly command: Command | undefined;
  readonly deletes: readonly Write[];
  /** Whether any were left in the box. */
  readonly hasMore: boolean;
}

/** A read can see part of a transaction, so it may find a letter that has been taken, or miss one before it. */
export async function readMail<State, Command extends Typed, Event extends Typed>(
  store: Store,
  { kind, load }: Streams<State, Command, Event>,
  id: string,
): Promise<Mail<State, Command, Event>> {
  // In this order, or a letter could answer a commit that the head has yet to show.
  const items = await readMailbox(store, streamOf(kind, id));
  const head = await load(id);
  const taken = new Map<string, number>();
  const [letters, deletes]: [unknown[], Write[]] = [[], []];
  let bytes = 0;
  for (const item of items) {
    const { from, version, number, messages } = envelopeSchema.parse(item);
    if (bytes >= BYTES_AT_ONCE || number !== 1 + (taken.get(from) ?? lettersTaken(kind, head.state, from)))
      continue;
    taken.set(from, number);
    bytes += messages.length;
    letters.push({ from, version, number, messages: JSON.parse(messages) });
    deletes.push({ delete: { pk: item.pk, sk: item.sk } });
  }
  const command = letters.length > 0 ? kind.commandSchema.parse({ type: 'takeLetters', letters }) : undefined;
  return { head, command, deletes, hasMore: bytes >= BYTES_AT_ONCE || items.length === LETTERS_AT_ONCE };
}
