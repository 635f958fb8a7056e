import * as z from 'zod';
import type { Room } from '../services/room.ts';
import { bestEffort } from '../services/room.ts';

export const queueEventSchema = z.object({
  Records: z.array(z.object({ messageId: z.string(), body: z.string() })),
});

/** Serves a batch from SQS side by side. Only the messages that fail, or resolve false, are delivered again. */
export async function serveBatch(
  ports: Pick<Room, 'log'>,
  what: string,
  { Records }: z.infer<typeof queueEventSchema>,
  serve: (message: unknown) => Promise<boolean>,
) {
  const failures = await Promise.all(
    Records.map(async ({ messageId, body }) => {
      let isDone = false;
      await bestEffort(ports, what, { messageId }, async () => {
        isDone = await serve(JSON.parse(body));
      });
      return isDone ? [] : [{ itemIdentifier: messageId }];
    }),
  );
  return { batchItemFailures: failures.flat() };
}
