import * as z from 'zod';
import { at } from '../invariant.ts';
import { denoised } from './amounts.ts';
import { Unreadable } from './unreadable.ts';

function amount(expected: string, isAllowed: (value: number) => boolean) {
  return z
    .custom<number | bigint>(
      (value) => (typeof value === 'number' || typeof value === 'bigint') && isAllowed(Number(value)),
      expected,
    )
    .transform((value) => denoised(Number(value)));
}

function listOf<Entry extends z.ZodType>(entry: Entry) {
  return z.array(entry, 'a list in square brackets');
}

const text = z.string('text in quotes');
const positive = amount('a number above zero', (value) => value > 0 && Number.isFinite(value));
const zeroOrMore = amount('a number, zero or more', (value) => value >= 0 && Number.isFinite(value));
const oneOrTwo = z.literal([1, 2], '1 or 2').default(1);

/** PHH has no field for the cap, so a history that names none is held to the room's default. */
export const USUAL_MAX_RAISES = 4;

/** Only the fields that bear on play. Any other may hold anything. */
const fieldsSchema = z.object({
  variant: text,
  antes: listOf(zeroOrMore),
  ante_trimming_status: z.boolean('true or false').default(false),
  blinds_or_straddles: listOf(amount('a number', Number.isFinite)).optional(),
  bring_in: positive.optional(),
  small_bet: positive.optional(),
  big_bet: positive.optional(),
  min_bet: positive.optional(),
  starting_stacks: listOf(amount('a number above zero, or inf', (value) => value > 0)),
  actions: listOf(text),
  finishing_stacks: listOf(amount('a number, or inf', (value) => !Number.isNaN(value))).optional(),
  _rake: zeroOrMore.default(0),
  _max_raises: z
    .int('a whole number above zero')
    .min(1, 'a whole number above zero')
    .default(USUAL_MAX_RAISES),
  _whole_raises: z.boolean('true or false').default(false),
  _runs: oneOrTwo,
  _boards: oneOrTwo,
  _bomb_pot: z.boolean('true or false').default(false),
});

export type Fields = z.infer<typeof fieldsSchema>;

const PER_PLAYER = ['antes', 'blinds_or_straddles', 'finishing_stacks'] as const;

export function parseFields(table: Readonly<Record<string, unknown>>): Fields {
  const parsed = fieldsSchema.safeParse(table);
  if (!parsed.success) throw complaint(at(parsed.error.issues, 0), table);
  const players = parsed.data.starting_stacks.length;
  for (const field of PER_PLAYER) {
    const length = parsed.data[field]?.length ?? players;
    if (length === players) continue;
    throw new Unreadable(
      { field },
      `${field} needs an entry for each player: it has ${length} and starting_stacks has ${players}.`,
    );
  }
  return parsed.data;
}

function complaint(
  { path, message }: z.core.$ZodIssue,
  table: Readonly<Record<string, unknown>>,
): Unreadable {
  const [field, index] = [String(path[0]), path[1]];
  if (table[field] === undefined) return new Unreadable({ field }, `${field} is missing.`);
  if (typeof index !== 'number') return new Unreadable({ field }, `${field} must be ${message}.`);
  return new Unreadable({ field, index }, `Entry ${index + 1} of ${field} must be ${message}.`);
}
