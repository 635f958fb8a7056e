import { expect, test } from 'vitest';
import { deliverChanges, pumpStream } from '../../../../infra/local/queues/stream-pump.ts';

const commit = (sequence) => ({
  sequence: String(sequence),
  item: { pk: 'table/t', sk: `commit#${sequence}` },
});

/** `failureIn` is given each batch's sequence numbers, and returns the one to report, if any. */
function pumpThat(failureIn) {
  const pump = {
    batches: [],
    errors: [],
    sleep: async () => {},
    log: { error: (message) => pump.errors.push(message) },
    async stream({ Records }) {
      const batch = Records.map(({ dynamodb }) => dynamodb.SequenceNumber).join('');
      pump.batches.push(batch);
      const itemIdentifier = failureIn(batch);
      return { batchItemFailures: itemIdentifier ? [{ itemIdentifier }] : [] };
    },
  };
  return pump;
}

test('only commits are delivered, and again from the first that failed', async () => {
  const pump = pumpThat((batch) => batch === '134' && '3');
  await deliverChanges(pump, [
    commit(1),
    { sequence: '2', item: { pk: 'chat#t', sk: '0' } },
    commit(3),
    commit(4),
  ]);
  expect(pump.batches).toEqual(['134', '34']);
});

test('a record that keeps failing is dropped after five retries, and those behind it get through', async () => {
  const pump = pumpThat((batch) => batch.includes('2') && '2');
  await deliverChanges(pump, [1, 2, 3].map(commit));
  expect(pump.batches).toEqual(['123', ...Array(5).fill('23'), '3']);
});

test('a batch whose handler throws is delivered again whole', async () => {
  const pump = pumpThat(() => {
    if (pump.batches.length === 1) throw new Error('The queue is down.');
  });
  await deliverChanges(pump, [1, 2].map(commit));
  expect([pump.batches, pump.errors]).toEqual([['12', '12'], ['Failed to deliver stream records.']]);
});

test('a batch is acknowledged only after delivery, and a feed that fails is read again', async () => {
  const pump = pumpThat(() => false);
  const reads = [() => [commit(1)], () => Promise.reject(new Error('Busy.')), () => [commit(2)], () => []];
  await pumpStream(pump, {
    next: async () => reads.shift()(),
    acknowledge: async () => pump.batches.push('done'),
  });
  expect([pump.batches, pump.errors]).toEqual([
    ['1', 'done', '2', 'done'],
    ['Failed to read the change feed.'],
  ]);
});
