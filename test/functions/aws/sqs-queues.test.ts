import { setTimeout as sleep } from 'node:timers/promises';
import { SendMessageBatchCommand, SQSClient } from '@aws-sdk/client-sqs';
import { mockClient } from 'aws-sdk-client-mock';
import { beforeEach, expect, test } from 'vitest';
import { sqsTimers } from '../../../functions/aws/sqs-queues.ts';

const NOW = 1_000_000;
const QUEUE_URL = 'http://127.0.0.1:1/timers';
const client = new SQSClient({ endpoint: 'http://127.0.0.1:1' });
const sqs = mockClient(client);
const timers = sqsTimers(client, QUEUE_URL, () => NOW);
beforeEach(() => void sqs.reset().resolves({}));

const deadlines = (count) => Array.from({ length: count }, (_, n) => ({ stream: `t${n}`, dueAt: NOW + n }));
const batches = () =>
  sqs.commandCalls(SendMessageBatchCommand, { QueueUrl: QUEUE_URL }).map(({ args }) => args[0].input.Entries);

test.each([
  [-5000, 0],
  [0, 0],
  [1, 1],
  [15_000, 15],
  [15_001, 16],
  [3_600_000, 900],
])('a deadline %i ms away is delayed by %i s', async (awayMs, seconds) => {
  await timers.arm([{ stream: 'table/t', dueAt: NOW + awayMs }]);
  expect(batches()[0][0].DelaySeconds).toBe(seconds);
});

test('deadlines go in batches of ten, each entry under its own id', async () => {
  await timers.arm(deadlines(21));
  expect(batches().map((entries) => new Set(entries.map(({ Id }) => Id)).size)).toEqual([10, 10, 1]);
  expect(batches().flatMap((entries) => entries.map((entry) => JSON.parse(entry.MessageBody)))).toEqual(
    deadlines(21),
  );
});

test('no deadlines cost no request', async () => {
  await timers.arm([]);
  expect(sqs.calls()).toEqual([]);
});

test('an entry that fails inside a successful answer fails the call', async () => {
  sqs.resolves({
    Successful: [{ Id: '0' }],
    Failed: [{ Id: '1', Code: 'InternalError', SenderFault: false }],
  });
  await expect(timers.arm(deadlines(2))).rejects.toThrow('SQS refused 1 of 2 timers (InternalError).');
});

test('a failed batch is reported only after the others have been sent', async () => {
  let sent = 0;
  sqs.rejectsOnce(new Error('throttled')).callsFake(async ({ Entries }) => {
    await sleep(10);
    sent += Entries.length;
    return {};
  });
  await expect(timers.arm(deadlines(25))).rejects.toThrow('throttled');
  expect(sent).toBe(15);
});
