import * as z from 'zod';
import { tableCommandSchema } from '../../domain/table/commands.ts';
import { tableEventSchema } from '../../domain/table/events.ts';
import { tableStateSchema } from '../../domain/table/state.ts';
import { walletCommandSchema, walletEventSchema, walletStateSchema } from '../../domain/wallet/wallet.ts';

/** All that the log can hold, as JSON Schema. */
export function storedSchemas() {
  const schemas = {
    'table command': tableCommandSchema,
    'table event': tableEventSchema,
    'table state': tableStateSchema,
    'wallet command': walletCommandSchema,
    'wallet event': walletEventSchema,
    'wallet state': walletStateSchema,
  };
  return Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [name, z.toJSONSchema(schema, { io: 'input' })]),
  );
}
