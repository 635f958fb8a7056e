import * as z from 'zod';
import { declineSchema } from '../contest/declines.ts';
import type { Immutable } from '../immutable.ts';

// What a tournament and one of its rosters tell each other.

const playerId = z.string();
const chips = z.int();

export const requestSchema = z.strictObject({
  playerId,
  kind: z.enum(['entry', 'withdrawal', 'rebuy', 'addOn']),
  /** What it costs. */
  chips,
  /** Which of the player's entries or add-ons this would be, counting from 1. */
  nth: z.int(),
  /** For a rebuy or an add-on: the number of the table at which the player was last seen. */
  table: z.int().optional(),
});

export const fromRosterSchemas = [
  requestSchema.extend({ type: z.literal('request') }),
  /** The answer to `callRoll`. */
  z.strictObject({ type: z.literal('roll'), playerIds: z.array(playerId) }),
  /** The answer to `callOff` and `shareOut`, once every wallet has been paid. */
  z.strictObject({ type: z.literal('settled') }),
] as const;

export const toRosterSchemas = [
  /** The chips are the price of what was declined, or the entry of a player who withdraws. */
  z.strictObject({ type: z.literal('answer'), playerId, declined: declineSchema.optional(), chips }),
  z.strictObject({ type: z.literal('callRoll') }),
  /** `entries` is how many there had been. Each later one moves the place down. */
  z.strictObject({ type: z.literal('finish'), playerId, place: z.int(), entries: z.int(), chips }),
  z.strictObject({ type: z.literal('award'), playerId, reason: z.enum(['bounty', 'heldPrize']), chips }),
  /** The player was still in at the end. The chips are their own bounty. */
  z.strictObject({ type: z.literal('survive'), playerId, stack: z.int(), chips }),
  /** A place and a prize for each survivor, in the order that the roster was told of them. */
  z.strictObject({
    type: z.literal('shareOut'),
    results: z.array(z.strictObject({ place: z.int(), prize: chips })),
    entries: z.int(),
    chips,
  }),
  z.strictObject({ type: z.literal('callOff'), chips }),
] as const;

export const fromRosterSchema = z.discriminatedUnion('type', fromRosterSchemas);
export const toRosterSchema = z.discriminatedUnion('type', toRosterSchemas);

export type Request = Immutable<z.infer<typeof requestSchema>>;
export type FromRoster = Immutable<z.infer<typeof fromRosterSchema>>;
export type ToRoster = Immutable<z.infer<typeof toRosterSchema>>;
