import * as z from 'zod';
import type { Immutable } from '../immutable.ts';
import { WAYS } from './moves/ways.ts';

const count = z.int().min(0);

/** A room's hand has the first two. A file's has the last two, and the first two as well if Tapis wrote it. */
const placeSchema = z.object({
  tableId: z.string().optional(),
  number: z.int().optional(),
  file: z.string().optional(),
  hand: z.union([z.number(), z.string()]).optional(),
});

const personSchema = z.object({ name: z.string(), playerId: z.string().optional() });

const pair = {
  /** Ids for a room, and names for files. */
  players: z.tuple([z.string(), z.string()]),
  people: z.tuple([personSchema, personSchema]),
  /** What the first has lost to the second in all their hands, less what they won back. */
  bigBlinds: z.number(),
};

const finding = {
  ...pair,
  message: z.string(),
  /** Those that show it best come first. */
  hands: z.array(placeSchema),
  /** How far past the threshold it is, in powers of ten. It ranks findings, and is no probability of guilt. */
  strength: z.number(),
  times: count,
  expected: z.number(),
};

const findingSchema = z.discriminatedUnion('kind', [
  /** The giver comes first. `times` counts hands of one way, with `atLeast` so many big blinds at stake. */
  z.object({
    kind: z.literal('chip-dumping'),
    ...finding,
    way: z.enum([...WAYS, 'any']),
    atLeast: z.number(),
  }),
  /** `times` counts bets and raises, out of `chances` with good cards. */
  z.object({ kind: z.literal('soft-play'), ...finding, chances: count }),
]);

export const reportSchema = z.object({
  hands: count,
  /** The strongest first. */
  findings: z.array(findingSchema),
  /** Hands of files that could not be judged. They are not among `hands`. */
  leftOut: count,
  /** Among `hands`. Their cards are judged only after the last draw. */
  drawHands: count,
  pairs: count,
  /** The largest net losses of one player to another, whatever their cause. */
  flows: z.array(z.object(pair)),
});

export type HandPlace = Immutable<z.infer<typeof placeSchema>>;
export type Person = Immutable<z.infer<typeof personSchema>>;
export type Finding = Immutable<z.infer<typeof findingSchema>>;
export type Report = Immutable<z.infer<typeof reportSchema>>;
