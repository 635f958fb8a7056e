import * as z from 'zod';
import { invariant } from '../invariant.ts';
import { sum } from '../sum.ts';
import type { Typed } from './stream-kind.ts';

// A transfer joins two streams in one transaction. A letter does not: one commit sends it, and a later commit of
// another stream takes it. So a busy stream holds nobody up, and takes many letters at once. Those from one stream
// to another are numbered from 1, and each is taken once, in order.

export interface Message extends Typed {
  /** The wallets' chips that travel with it. */
  readonly chips?: number | undefined;
}

export interface Letter<Content extends Message = Message> {
  readonly from: string;
  /** Of the commit that sent it. */
  readonly version: number;
  readonly number: number;
  readonly messages: readonly Content[];
}

export interface LetterSent<Content extends Message = Message> {
  readonly type: 'letterSent';
  readonly to: string;
  readonly number: number;
  readonly messages: readonly Content[];
}

export function letterSentSchema<Content extends z.ZodType>(message: Content) {
  return z.strictObject({
    type: z.literal('letterSent'),
    to: z.string(),
    number: z.int(),
    messages: z.array(message),
  });
}

export function takeLettersSchema<Content extends z.ZodType>(message: Content) {
  const letter = { from: z.string(), version: z.int(), number: z.int(), messages: z.array(message) };
  return z.strictObject({ type: z.literal('takeLetters'), letters: z.array(z.strictObject(letter)) });
}

export const letterTakenSchema = z.strictObject({
  type: z.literal('letterTaken'),
  from: z.string(),
  number: z.int(),
  chips: z.int(),
});

export function isLetterSent(event: Typed): event is LetterSent {
  return event.type === 'letterSent';
}

export function chipsIn(messages: readonly Message[]): number {
  return sum(messages, ({ chips = 0 }) => chips);
}

/** `taken` is how many letters this stream has had from that one. */
export function letterTaken({ from, number, messages }: Letter, taken: number) {
  invariant(number === taken + 1, `letter ${number} from ${from} follows letter ${taken}`);
  return { type: 'letterTaken', from, number, chips: chipsIn(messages) } as const;
}
