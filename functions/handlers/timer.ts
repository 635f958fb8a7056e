import * as z from 'zod';
import { tableStream } from '../../domain/log/transfer.ts';
import type { Timers } from '../ports/timers.ts';
import { HEALTH, markProbed } from '../services/health.ts';
import { STREAM_SERVICES } from '../services/kinds/services.ts';
import type { Room } from '../services/room.ts';
import { nudge } from '../services/scheduling/deadlines.ts';
import { lambda } from './lambda.ts';
import { queueEventSchema, serveBatch } from './queue.ts';

const deadlineSchema = z.union([
  z.object({ stream: z.string(), dueAt: z.int(), idle: z.literal(true).optional() }),
  // The queue may still hold timers that version 0.1.0 armed.
  z
    .object({ tableId: z.string(), dueAt: z.int() })
    .transform(({ tableId, dueAt }) => ({ stream: tableStream(tableId), dueAt })),
]);

/** Deadlines, from SQS. */
export function timerHandler(room: Room, timers: Timers, services = STREAM_SERVICES) {
  return lambda(queueEventSchema, (event) =>
    serveBatch(room, 'run a timer', event, async (message) => {
      const deadline = deadlineSchema.parse(message);
      if (deadline.stream !== HEALTH) return nudge({ room, timers, services }, deadline);
      await markProbed(room.store, 'timers', deadline.dueAt);
      return true;
    }),
  );
}
