import * as z from 'zod';
import type { Immutable } from '../../immutable.ts';
import { playerSchema, textSchema } from '../fields.ts';

export const MAX_REPORT_LENGTH = 500;

export const newReportSchema = z.strictObject({ text: textSchema(MAX_REPORT_LENGTH) });

export const reportedSchema = z.object({ id: z.string(), time: z.int() });

/** A hand that a player has asked the admin to look at. */
export const handReportSchema = reportedSchema.extend({
  tableId: z.string(),
  hand: z.int(),
  reporter: playerSchema,
  text: z.string(),
});

export type Reported = Immutable<z.infer<typeof reportedSchema>>;
export type HandReport = Immutable<z.infer<typeof handReportSchema>>;
