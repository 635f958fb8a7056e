import * as z from 'zod';
import type { Checkpoint, StreamKind } from '../log/stream-kind.ts';
import { dueAt } from './deadlines.ts';
import type { TournamentCommand, TournamentEvent } from './events.ts';
import { tournamentCommandSchema, tournamentEventSchema } from './events.ts';
import { evolveTournament } from './evolve/tournament.ts';
import { lettersTaken } from './facts.ts';
import { type TableRow, type Tournament, tournamentStateSchema } from './state.ts';

// With its fields named, a table's row is 170 bytes, and 10,000 players have 1,112 tables. Packed, it is 22.

const int = z.int();
const packedRowSchema = z.tuple([int, int, int, int, int, int.nullable(), int]);

export const storedTournamentSchema = tournamentStateSchema.extend({ tables: z.array(packedRowSchema) });

function pack(row: TableRow): z.infer<typeof packedRowSchema> {
  const flags = [row.waitsForPlayers, row.isStale, row.hasRested, row.isDeserted, row.isDismissed];
  const bits = flags.reduce((all, flag, bit) => all | (Number(flag) << bit), 0);
  return [row.number, row.sent, row.taken, row.size, row.undrawn, row.keep, bits];
}

function unpack([number, sent, taken, size, undrawn, keep, bits]: z.infer<typeof packedRowSchema>): TableRow {
  const flag = (bit: number) => Boolean(bits & (1 << bit));
  return {
    ...{ number, sent, taken, size, undrawn, keep },
    ...{
      waitsForPlayers: flag(0),
      isStale: flag(1),
      hasRested: flag(2),
      isDeserted: flag(3),
      isDismissed: flag(4),
    },
  };
}

function read({ state }: Checkpoint): Tournament {
  const stored = storedTournamentSchema.parse(state);
  return { ...stored, tables: stored.tables.map(unpack) };
}

export const tournamentKind: StreamKind<Tournament, TournamentCommand, TournamentEvent> = {
  name: 'tournament',
  format: 3,
  formatOf: () => 3,
  rules: 1,
  commandSchema: tournamentCommandSchema,
  eventSchema: tournamentEventSchema,
  evolve: evolveTournament,
  dueAt,
  lettersTaken,
  checkpoints: {
    version: 1,
    write: (state) => ({ version: 1, state: { ...state, tables: state.tables.map(pack) } }),
    read,
    isDue: (events) => events.some(({ type }) => type === 'tournamentClosed'),
  },
};
