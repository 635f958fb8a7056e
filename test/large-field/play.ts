import assert from 'node:assert/strict';
import { cutLog } from '../../clients/cli/log/cut-log.ts';
import { startAudit } from '../../domain/audit/audit.ts';
import { AUDITED_KINDS } from '../../domain/kinds.ts';
import { sum } from '../../domain/sum.ts';
import { rawLogOf } from '../../functions/services/log/raw-log.ts';
import { MINUTE, SECOND } from '../simulation/clock.ts';
import { entrant } from './entrant.ts';
import { openWorld } from './world.ts';

const SEATS = 9;
const ARRIVING_AT_ONCE = 20;
const LONGEST_MS = 12 * 60 * MINUTE;

async function audited(table) {
  const store = { get: async (key) => table.get(key), query: async (range) => table.query(range) };
  const log = await cutLog(rawLogOf(store, AUDITED_KINDS));
  const audit = startAudit(AUDITED_KINDS);
  for await (const record of log.records) audit.take(record);
  return audit.finish(log.end());
}

async function play(world, count, progress) {
  const { clock, random, meter } = world;
  const [places, dealing] = [[], new Map()];
  const tally = { actions: 0, finished: ({ place }) => places.push(place) };
  const players = [];
  while (players.length < count) {
    const length = Math.min(ARRIVING_AT_ONCE, count - players.length);
    players.push(
      ...(await Promise.all(
        Array.from({ length }, (_, next) => entrant(world, players.length + next, tally)),
      )),
    );
  }

  meter.start();
  const [host] = players;
  const startsAt = clock.now + MINUTE + 10 * SECOND;
  const settings = {
    variant: 'holdem',
    limit: 'no-limit',
    seats: SEATS,
    entry: 100,
    bounty: { amount: 20 },
    startsAt,
  };
  const path = `/v1/tournaments/${(await host.http('POST', '/v1/tournaments', settings)).id}`;
  const tables = Math.ceil(count / SEATS);
  world.onCommit = ({ pk, body }) => {
    if (dealing.size < tables && !dealing.has(pk) && body.includes('"handStarted"'))
      dealing.set(pk, clock.now);
  };
  const waits = await Promise.all(
    players.map(async ({ http }) => {
      await clock.sleep(random.between(0, MINUTE));
      const askedAt = clock.now;
      assert.equal((await http('POST', `${path}/entries`)).you.status, 'registered');
      return clock.now - askedAt;
    }),
  );

  for (let view = {}; view.status !== 'finished'; view = await host.http('GET', path)) {
    assert.deepEqual(world.errors.slice(0, 3), []);
    assert.ok(clock.now < startsAt + LONGEST_MS, 'the tournament ends');
    if (view.status && (clock.now - startsAt) % (5 * MINUTE) < MINUTE)
      progress(`${Math.round((clock.now - startsAt) / MINUTE)} min, ${view.remaining} left`);
    meter.usage.connectionMinutes += count - places.length;
    await clock.sleep(MINUTE);
  }
  assert.deepEqual([places.length, places.filter((place) => place === 1).length], [count, 1]);
  return {
    actions: tally.actions,
    minutes: (clock.now - startsAt) / MINUTE,
    slowestEntryMs: Math.max(...waits),
    untilAllDealMs: Math.max(...dealing.values()) - startsAt,
  };
}

/** One tournament from its registration to its audit. The sweep's calls are left out, since they flatter a large field. */
export async function playField(count, seed, progress = (_line) => {}) {
  const world = openWorld(seed);
  let played = {};
  await world.clock.run(async () => {
    played = await play(world, count, progress);
  });
  assert.deepEqual(world.errors, []);
  progress('auditing');
  const { ok, faults, chips, commits, hands } = await audited(world.table);
  world.table.close();
  assert.deepEqual({ ok, faults, inPlay: chips.inPlay }, { ok: true, faults: [], inPlay: 0 });
  const { usage, largest, busiest, heaviest, storeCalls } = world.meter;
  const calls = sum(Object.entries(storeCalls), ([name, each]) => (name === 'sweep' ? 0 : each));
  return { ...played, commits, hands, usage, largest, busiest, heaviest, calls };
}
