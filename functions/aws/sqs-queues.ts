import { SendMessageBatchCommand, type SQSClient } from '@aws-sdk/client-sqs';
import type { Timers } from '../ports/timers.ts';
import type { WebhookQueue } from '../ports/webhooks.ts';

const BATCH_SIZE = 10;
const MAX_DELAY_SECONDS = 900;

interface Message {
  readonly dueAt: number;
}

export function sqsTimers(client: SQSClient, queueUrl: string, now: () => number): Timers {
  const send = sqsSender(client, queueUrl, now, 'timers');
  return { arm: (deadlines) => send(deadlines.map(({ stream, dueAt, idle }) => ({ stream, dueAt, idle }))) };
}

export function sqsWebhooks(client: SQSClient, queueUrl: string, now: () => number): WebhookQueue {
  return { send: sqsSender(client, queueUrl, now, 'webhooks') };
}

/** Each message is delayed until it is due. The queue must be a standard one: a FIFO queue has no delay per message. */
function sqsSender(client: SQSClient, queueUrl: string, now: () => number, what: string) {
  async function sendBatch(messages: readonly Message[]): Promise<void> {
    const entries = messages.map((message, index) => ({
      Id: String(index),
      MessageBody: JSON.stringify(message),
      DelaySeconds: delaySeconds(message.dueAt - now()),
    }));
    // Entries can fail inside an answer of 200.
    const { Failed = [] } = await client.send(
      new SendMessageBatchCommand({ QueueUrl: queueUrl, Entries: entries }),
    );
    if (Failed.length === 0) return;
    const codes = [...new Set(Failed.map(({ Code }) => Code))].join(', ');
    throw new Error(`SQS refused ${Failed.length} of ${entries.length} ${what} (${codes}).`);
  }

  return async (messages: readonly Message[]): Promise<void> => {
    const batches = Array.from({ length: Math.ceil(messages.length / BATCH_SIZE) }, (_, index) =>
      messages.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE),
    );
    // Lambda freezes unfinished work on return, so every batch settles before a failure is reported.
    for (const outcome of await Promise.allSettled(batches.map(sendBatch))) {
      if (outcome.status === 'rejected') throw outcome.reason;
    }
  };
}

/** Rounds up, since a nudge that comes early has to be armed again. */
function delaySeconds(remainingMs: number): number {
  return Math.min(Math.max(Math.ceil(remainingMs / 1000), 0), MAX_DELAY_SECONDS);
}
