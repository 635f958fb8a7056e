import type { Ports } from '../ports/ports.ts';
import { deliverySchema } from '../ports/webhooks.ts';
import type { Courier } from '../services/webhooks/deliver.ts';
import { deliver } from '../services/webhooks/deliver.ts';
import { lambda } from './lambda.ts';
import { queueEventSchema, serveBatch } from './queue.ts';

/** Messages for webhooks, from their own queue. `onFailing` is told of each that has long failed to get through. */
export function webhookHandler(courier: Courier & Pick<Ports, 'log'>, onFailing = () => {}) {
  return lambda(queueEventSchema, (event) =>
    serveBatch(courier, 'deliver a webhook', event, async (message) => {
      if ((await deliver(courier, deliverySchema.parse(message))) === 'failing') onFailing();
      return true;
    }),
  );
}
