import * as z from 'zod';

const CURSOR = /^([^\s@]+)@(\d{1,12})$/;

/** `STREAM#N@VERSION`: projection N of that stream is still to be written from that version back. */
const cursorSchema = z
  .string()
  .max(200)
  .regex(CURSOR, 'expected the `next` of an earlier answer')
  .transform((cursor) => {
    const [, place = '', upTo] = CURSOR.exec(cursor) ?? [];
    const [stream = '', projection] = place.split('#');
    return { stream, projection: Number(projection) || 0, upTo: Number(upTo) };
  });

export const rebuildSchema = z.object({ cursor: cursorSchema.optional() });

/** What one request got through. The rebuild is whole when `next` is null. */
export const rebuiltSchema = z.object({
  tables: z.int(),
  hands: z.int(),
  /** Streams that could not be read, and were passed over. */
  damaged: z.array(z.string()),
  next: z.string().nullable(),
});

export type RebuildCursor = z.infer<typeof cursorSchema>;
export type Rebuilt = z.infer<typeof rebuiltSchema>;
