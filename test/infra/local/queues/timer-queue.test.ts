import { expect, onTestFinished, test, vi } from 'vitest';
import { timerQueue } from '../../../../infra/local/queues/timer-queue.ts';

function queueThat(handle = (_retry) => {}) {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const delivered = [];
  const queue = timerQueue(({ stream }, retry) => {
    delivered.push(`${stream} at ${Date.now()}`);
    handle(retry);
  });
  return { queue, delivered };
}

test('a timer comes at its deadline, at once if that has passed, and after fifteen minutes at most', async () => {
  const { queue, delivered } = queueThat();
  const soon = { stream: 'soon', dueAt: 500 };
  await queue.arm([{ stream: 'far', dueAt: 2 ** 40 }, soon, soon, { stream: 'past', dueAt: -500 }]);
  vi.runAllTimers();
  expect(delivered).toEqual(['past at 0', 'soon at 500', 'far at 900000']);
});

test('a timer that keeps failing is delivered five times', async () => {
  const { queue, delivered } = queueThat((retry) => retry());
  await queue.arm([{ stream: 't', dueAt: 0 }]);
  vi.runAllTimers();
  expect(delivered).toEqual([0, 1000, 2000, 3000, 4000].map((time) => `t at ${time}`));
});

test('a closed queue holds no timer, and takes no more', async () => {
  const { queue } = queueThat();
  await queue.arm([{ stream: 'before', dueAt: 500 }]);
  queue.close();
  await queue.arm([{ stream: 'after', dueAt: 500 }]);
  expect(vi.getTimerCount()).toBe(0);
});
