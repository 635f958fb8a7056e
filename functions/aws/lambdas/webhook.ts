import { webhookHandler } from '../../handlers/webhook.ts';
import { systemRuntime } from '../../ports/runtime.ts';
import { systemPost } from '../../ports/webhooks.ts';
import { deployedWebhooks } from '../deployed-queues.ts';
import { deployedStore } from '../deployed-store.ts';
import { deployedLog, observed, publishCounts } from '../telemetry.ts';

const courier = {
  ...systemRuntime,
  store: deployedStore(),
  log: deployedLog,
  queue: deployedWebhooks(),
  post: systemPost,
};

export const handler = observed(webhookHandler(courier, () => publishCounts({ FailingWebhooks: 1 })));
