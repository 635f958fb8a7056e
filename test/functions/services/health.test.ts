import { expect, test } from 'vitest';
import { StoreUnavailable } from '../../../functions/ports/store.ts';
import { HOUR, SECOND } from '../../support/clocked-room.ts';
import { testRoom } from '../../support/test-room.ts';
import { problem } from '../replies.ts';
import { recordWrites } from '../store-probes.ts';

const ask = (room) => room.http('GET', '/v1/health');

test('a room that keeps up is healthy, however seldom it is asked, and writes once in five seconds at most', async () => {
  const room = testRoom();
  for (const ms of [0, 20 * SECOND, HOUR]) {
    await room.pass(ms);
    expect(await ask(room)).toMatchObject({ status: 200, body: { status: 'ok' } });
  }
  const writes = recordWrites(room);
  for (let count = 0; count < 20; count++) await ask(room);
  expect(writes).toEqual([]);
});

test.each([
  ['stream', /feed fell behind 16 seconds/],
  ['timers', /timers fell behind 16 seconds/],
])('with the %s stopped it is 503, even with nobody playing, until that catches up', async (part, cause) => {
  const room = testRoom();
  room.delivers[part] = false;
  for (const _ of [1, 2]) {
    expect((await ask(room)).status).toBe(200);
    await room.pass(8 * SECOND);
  }
  expect(await ask(room)).toEqual(problem(503, 'unavailable', cause));
  room.delivers[part] = true;
  await room.pass();
  expect((await ask(room)).status).toBe(200);
});

test('with a store that does not answer it is 503', async () => {
  const room = testRoom();
  room.wrapStore(() => ({ query: () => Promise.reject(new StoreUnavailable('Down.')) }));
  expect(await ask(room)).toEqual(problem(503, 'unavailable', /store/));
  expect(room.takeErrors()).toHaveLength(1);
});
