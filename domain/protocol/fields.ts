import * as z from 'zod';
import { showsACharacter, tidyName } from './names.ts';

/** Far below 2^53, so that no sum of stacks loses a chip. */
export const MAX_CHIPS = 1_000_000_000_000;

export const chipsSchema = z
  .int({ error: `expected a whole number of chips from 1 to ${MAX_CHIPS}` })
  .min(1)
  .max(MAX_CHIPS);

// Control characters, line breaks, direction overrides and isolates, and halves of a surrogate pair.
const NOT_TEXT = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/u;
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\u2800]/u;

const NOTHING_VISIBLE = { error: 'expected some visible text', params: { reason: 'no-visible-text' } };

/** One line in any script. The length counts code points, so an emoji is not charged twice. */
export function textSchema(maxLength: number) {
  return z
    .string()
    .refine((text) => !NOT_TEXT.test(text), {
      error: 'control characters and direction overrides are not allowed',
      params: { reason: 'not-text' },
    })
    .refine((text) => VISIBLE.test(text), NOTHING_VISIBLE)
    .refine((text) => [...text].length <= maxLength, {
      error: `expected at most ${maxLength} characters`,
      params: { reason: 'too-long', limit: maxLength },
    })
    .meta({ minLength: 1, maxLength });
}

/** Chosen by a client to name a command or request, or by the room to name a table, player or turn. */
export const idSchema = textSchema(128);

/** The most that a room's own limit can be. */
export const MAX_NAME_LENGTH = 100;

export const nameSchema = textSchema(MAX_NAME_LENGTH)
  .overwrite(tidyName)
  .refine(showsACharacter, NOTHING_VISIBLE);

export const playerSchema = z.object({ id: z.string(), name: z.string() });

export type PlayerRef = Readonly<z.infer<typeof playerSchema>>;

/** Beside a refusal's code, on HTTP and on the socket. A room of version 0.1.0 sends neither. */
export const causeFields = {
  reason: z.string().optional(),
  details: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
};
