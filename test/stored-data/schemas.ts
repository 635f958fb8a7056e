import * as z from 'zod';
import { clubCommandSchema, clubEventSchema, clubStateSchema } from '../../domain/club/club.ts';
import { rosterCommandSchema, rosterEventSchema, rosterStateSchema } from '../../domain/roster/roster.ts';
import { tableCommandSchema } from '../../domain/table/commands.ts';
import { tableEventSchema } from '../../domain/table/events.ts';
import { tableStateSchema } from '../../domain/table/state.ts';
import { tournamentCommandSchema, tournamentEventSchema } from '../../domain/tournament/events.ts';
import { storedTournamentSchema } from '../../domain/tournament/kind.ts';
import { walletCommandSchema, walletEventSchema, walletStateSchema } from '../../domain/wallet/wallet.ts';

/** All that the log can hold, as JSON Schema. */
export function storedSchemas() {
  const schemas = {
    'table command': tableCommandSchema,
    'table event': tableEventSchema,
    'table state': tableStateSchema,
    'tournament command': tournamentCommandSchema,
    'tournament event': tournamentEventSchema,
    'tournament state': storedTournamentSchema,
    'roster command': rosterCommandSchema,
    'roster event': rosterEventSchema,
    'roster state': rosterStateSchema,
    'club command': clubCommandSchema,
    'club event': clubEventSchema,
    'club state': clubStateSchema,
    'wallet command': walletCommandSchema,
    'wallet event': walletEventSchema,
    'wallet state': walletStateSchema,
  };
  return Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [name, z.toJSONSchema(schema, { io: 'input' })]),
  );
}
