import * as z from 'zod';
import type { Immutable } from '../../immutable.ts';
import { playerSchema } from '../fields.ts';
import { botSchema } from '../house-bots.ts';
import { tableStatusSchema } from './table-parts.ts';
import { tableSettingsSchema } from './table-settings.ts';

export const lobbyTableSchema = tableSettingsSchema.extend({
  id: z.string(),
  creator: playerSchema,
  status: tableStatusSchema,
  players: z.array(z.object({ seat: z.int(), playerId: z.string(), name: z.string(), bot: botSchema })),
  /** Neither taken nor held. A sit-and-go has none once it starts. */
  freeSeats: z.array(z.int()),
  /** The length of the waiting list. */
  waiting: z.int(),
});

export type LobbyTable = Immutable<z.infer<typeof lobbyTableSchema>>;
