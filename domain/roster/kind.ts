import { payoutDueAt } from '../contest/purse.ts';
import type { StreamKind } from '../log/stream-kind.ts';
import { evolveRoster } from './evolve.ts';
import type { Roster, RosterCommand, RosterEvent } from './roster.ts';
import { rosterCommandSchema, rosterEventSchema, rosterStateSchema } from './roster.ts';

export const rosterKind: StreamKind<Roster, RosterCommand, RosterEvent> = {
  name: 'roster',
  format: 3,
  formatOf: () => 3,
  rules: 1,
  commandSchema: rosterCommandSchema,
  eventSchema: rosterEventSchema,
  evolve: evolveRoster,
  dueAt: payoutDueAt,
  lettersTaken: ({ taken }) => taken,
  checkpoints: { version: 1, read: ({ state }) => rosterStateSchema.parse(state), isDue: () => false },
};
