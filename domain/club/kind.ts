import type { StreamKind } from '../log/stream-kind.ts';
import type { Club, ClubCommand, ClubEvent } from './club.ts';
import { clubCommandSchema, clubEventSchema, clubStateSchema } from './club.ts';
import { evolveClub } from './evolve.ts';

export const clubKind: StreamKind<Club, ClubCommand, ClubEvent> = {
  name: 'club',
  format: 3,
  formatOf: () => 3,
  rules: 1,
  commandSchema: clubCommandSchema,
  eventSchema: clubEventSchema,
  evolve: evolveClub,
  checkpoints: { version: 1, read: ({ state }) => clubStateSchema.parse(state), isDue: () => false },
};
