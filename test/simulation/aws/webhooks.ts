import { queueEvent } from '../../../infra/local/aws-events.ts';
import { SECOND } from '../clock.ts';

const VISIBILITY_MS = 90 * SECOND;
const MAX_DELIVERIES = 5;

/** The webhooks' queue, and a receiver that is not always there. */
export function webhookService(world) {
  const { clock, random, faults, counts } = world;

  function showAfter(ms, body, deliveries) {
    service.size++;
    clock.after(ms, () =>
      clock.spawn(async () => {
        const result = await world.lambda.invoke('webhook', queueEvent([['message', body]]));
        if (result?.batchItemFailures.length !== 0) {
          if (deliveries + 1 < MAX_DELIVERIES) showAfter(VISIBILITY_MS, body, deliveries + 1);
          else counts.add('webhook given up');
        }
        service.size--;
      }),
    );
  }

  const service = {
    size: 0,
    heard: new Set(),

    async send(invocation, deliveries) {
      await clock.sleep(random.between(2, 20));
      if (faults.strikes('failure to queue a webhook', invocation))
        throw faults.inject(new Error('SQS refused some webhooks.'));
      for (const delivery of deliveries)
        showAfter(Math.max(0, delivery.dueAt - clock.now), JSON.stringify(delivery), 0);
    },

    async post(_url, _headers, body) {
      await clock.sleep(random.between(2, 200));
      if (faults.strikes('receiver down')) return 502;
      const { type, data } = JSON.parse(body);
      const { playerId, version, balance, tableId, number, tournamentId } = data;
      const facts = type === 'wallet.changed' ? [playerId, version, balance] : [tableId, number];
      service.heard.add([type, ...(type === 'tournament.finished' ? [tournamentId] : facts)].join(' '));
      return 204;
    },
  };
  return service;
}
