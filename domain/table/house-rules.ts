import * as z from 'zod';
import type { Immutable } from '../immutable.ts';
import type { RoomSettings } from '../room-settings.ts';

/** The operator's settings that a table plays by. The table records them, and each later change. */
export const houseRulesSchema = z.strictObject({
  rakePercent: z.number(),
  rakeCaps: z.strictObject({ two: z.number(), threeOrFour: z.number(), more: z.number() }),
  handPauseMs: z.int(),
  emptyTableMinutes: z.number(),
});

export type HouseRules = Immutable<z.infer<typeof houseRulesSchema>>;

export function houseRulesOf({
  rakePercent,
  rakeCaps,
  handPauseMs,
  emptyTableMinutes,
}: RoomSettings): HouseRules {
  return { rakePercent, rakeCaps, handPauseMs, emptyTableMinutes };
}
