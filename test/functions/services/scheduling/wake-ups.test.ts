import { expect, test } from 'vitest';
import { withoutRepeats } from '../../../../functions/services/scheduling/wake-ups.ts';
import { MINUTE, SECOND } from '../../../support/test-room.ts';
import { dealtTable } from '../../../support/test-table.ts';

test('the turns of one half minute share a timer', async () => {
  const { room, table } = await dealtTable({ players: 6 });
  room.armed.length = 0;
  for (let turn = 0; turn < 20; turn++) {
    await room.pass(3 * SECOND);
    await table.play(turn < 5 ? 'call' : 'check');
  }
  await room.pass();
  const [first, second] = room.armed.map(({ dueAt }) => dueAt);
  expect([room.armed.length, second - first]).toEqual([2, 30 * SECOND]);
});

test.each([1, 2, 3, 29, 30, 31, 32, 33, 60])(
  'a turn of %i seconds times out on the millisecond, wherever it falls among the shared timers',
  async (turnSeconds) => {
    const { room, table } = await dealtTable({ table: { turnSeconds, timeBankSeconds: 0 } });
    room.delivers.sweep = false;
    for (let hand = 0; hand < 12; hand++) {
      await room.pass((turnSeconds * SECOND * hand) / 12.5);
      await table.play('call');
      const { player, deadline, view } = await table.turn();
      await room.pass(deadline - room.now);
      const [{ commit }] = (await table.log()).slice(view.version);
      expect([commit.time, commit.events[0].type]).toEqual([deadline, 'timedOut']);
      await table.send(player, 'sitIn');
      await table.play('fold');
      await table.deal();
    }
  },
);

function recordingQueue() {
  const queue = { now: 0, armed: [], failure: undefined };
  const arm = async (deadlines) => {
    if (queue.failure) throw queue.failure;
    queue.armed.push(...deadlines);
  };
  return Object.assign(queue, { timers: withoutRepeats({ arm }, () => queue.now) });
}

test.each([
  ['is left out while it is on its way', MINUTE, 57 * SECOND, 1],
  ["is armed again when another Lambda's clock may have reached it", MINUTE, 58 * SECOND, 2],
  ['is armed again when the queue may have delivered it early', 60 * MINUTE, 5 * MINUTE, 2],
])('a timer that was armed %s', async (_, dueAt, laterMs, count) => {
  const queue = recordingQueue();
  await queue.timers.arm([{ stream: 'table/t', dueAt }]);
  queue.now = laterMs;
  await queue.timers.arm([{ stream: 'table/t', dueAt }]);
  expect(queue.armed).toHaveLength(count);
});

test('a timer that the queue refused is not taken for armed', async () => {
  const queue = recordingQueue();
  const deadline = { stream: 'table/t', dueAt: MINUTE };
  queue.failure = new Error('Refused.');
  await expect(queue.timers.arm([deadline])).rejects.toThrow('Refused.');
  queue.failure = undefined;
  await queue.timers.arm([deadline]);
  expect(queue.armed).toEqual([deadline]);
});
