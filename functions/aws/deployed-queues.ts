import { SQSClient } from '@aws-sdk/client-sqs';
import { systemRuntime } from '../ports/runtime.ts';
import type { Timers } from '../ports/timers.ts';
import type { WebhookQueue } from '../ports/webhooks.ts';
import { clientConfig } from './client-config.ts';
import { variable } from './environment.ts';
import { sqsTimers, sqsWebhooks } from './sqs-queues.ts';

export function deployedTimers(): Timers {
  return sqsTimers(new SQSClient(clientConfig), variable('TAPIS_TIMER_QUEUE_URL'), systemRuntime.now);
}

export function deployedWebhooks(): WebhookQueue {
  return sqsWebhooks(new SQSClient(clientConfig), variable('TAPIS_WEBHOOK_QUEUE_URL'), systemRuntime.now);
}
