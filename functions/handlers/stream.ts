import * as z from 'zod';
import { fromAttributes } from '../ports/attribute-values.ts';
import type { Timers } from '../ports/timers.ts';
import type { WebhookQueue } from '../ports/webhooks.ts';
import { HEALTH, PROBE_PREFIX, passProbes } from '../services/health.ts';
import { STREAM_SERVICES } from '../services/kinds/services.ts';
import { COMMIT_PREFIX } from '../services/log/keys.ts';
import type { Room } from '../services/room.ts';
import { bestEffort } from '../services/room.ts';
import { followCommits } from '../services/scheduling/follow-commits.ts';
import { withoutRepeats } from '../services/scheduling/wake-ups.ts';
import { publisher } from '../services/webhooks/publish.ts';
import { lambda } from './lambda.ts';

const eventSchema = z.object({
  Records: z.array(z.object({ dynamodb: z.object({ SequenceNumber: z.string(), NewImage: z.unknown() }) })),
});

/** The stream is given the new items whose sort keys start with one of these. */
export const FED_PREFIXES = [COMMIT_PREFIX, PROBE_PREFIX];

/** New commits, from DynamoDB Streams. Lambda delivers again from the first record that is reported. */
export function streamHandler(room: Room, queue: Timers, webhooks: WebhookQueue, services = STREAM_SERVICES) {
  const timers = withoutRepeats(queue, room.now);
  return lambda(eventSchema, async ({ Records }) => {
    const changes = Records.map(({ dynamodb }) => ({
      sequence: dynamodb.SequenceNumber,
      item: fromAttributes(dynamodb.NewImage),
    }));
    const scheduler = { room, timers, services };
    const commits = changes.filter(({ item }) => item.pk !== HEALTH);
    const failed = await followCommits(scheduler, commits, publisher(room.store, webhooks, room.now));
    const probes = changes.flatMap(({ item }) => (item.pk === HEALTH ? item : []));
    await bestEffort(room, 'pass on a probe', {}, () => passProbes(scheduler, probes));
    return { batchItemFailures: failed.slice(0, 1).map(({ sequence }) => ({ itemIdentifier: sequence })) };
  });
}
