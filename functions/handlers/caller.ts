import * as z from 'zod';

/** What API Gateway passes from the authorizer to every later route, with each value perhaps a string. */
export const callerSchema = z.object({
  playerId: z.string(),

  validUntil: z.coerce.number(),
  /** A socket that version 0.1.0 opened has none of these. */
  since: z.coerce.number().default(0),
  protocol: z.coerce
    .number()
    .pipe(z.literal([1, 2]))
    .default(1),
  patches: z.stringbool().default(false),
});
