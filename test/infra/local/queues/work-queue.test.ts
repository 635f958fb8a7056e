import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { workQueue } from '../../../../infra/local/queues/work-queue.ts';
import { accepted, dealtTable } from '../../../support/test-table.ts';

/** A queue whose places are all taken until `release` is called. */
function fullQueue() {
  const queue = workQueue();
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  for (let place = 0; place < 32; place++) queue.timer(() => held);
  return { queue, release };
}

test('moves go ahead of deals and requests that were waiting before them', async () => {
  const { queue, release } = fullQueue();
  const order = [];
  const note = (name) => async () => order.push(name);
  const all = [queue.timer(note('deal')), queue.request(note('request')), queue.move('t', note('move'))];
  release();
  await Promise.all(all);
  expect(order).toEqual(['move', 'deal', 'request']);
});

test('a request that cannot start soon is refused with nothing done, and a move waits', async () => {
  const { queue, release } = fullQueue();
  const done = [];
  const move = queue.move('t', async () => done.push('move'));
  expect(await Promise.race([queue.request(async () => done.push('request')), delay(2000)])).toMatchObject({
    refused: 'unavailable',
  });
  release();
  await move;
  expect(done).toEqual(['move']);
});

test('a flood of moves does not shut out a request', async () => {
  const { queue, release } = fullQueue();
  let moved = 0;
  for (let count = 0; count < 1000; count++) queue.move('t', async () => moved++);
  const request = queue.request(async () => moved);
  release();
  expect(await request).toBeLessThan(100);
});

test('a turn is not timed out while a move may be waiting for its table', async () => {
  const { room, table } = await dealtTable();
  const { player, command, deadline } = await table.turn();
  let isWaiting = true;
  room.ports.backlog = { isBusy: () => false, mayHoldMoveAt: (id) => isWaiting && id === table.id };
  room.restart();
  await room.pass(deadline + 1500 - room.now);
  accepted(await player.send(command({ type: 'call' })));
  isWaiting = false;
  const next = await table.turn();
  await room.pass(next.deadline - room.now);
  expect((await table.eventsAfter(0)).filter(({ type }) => type === 'timedOut')).toHaveLength(1);
});
