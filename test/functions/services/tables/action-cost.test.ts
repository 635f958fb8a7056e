import { describe, expect, test } from 'vitest';
import { countingRoundTrips, itemBytes } from '../../../support/metering.ts';
import { SECOND } from '../../../support/test-room.ts';
import { accepted, dealtTable } from '../../../support/test-table.ts';

async function costOf(room, work) {
  const cost = { roundTrips: 0, commitsRead: [], written: [] };
  const metered = countingRoundTrips(cost);
  const undo = room.wrapStore((inner) => ({
    get: (key) => metered(() => inner.get(key)),
    async query(range) {
      const items = await metered(() => inner.query(range));
      cost.commitsRead.push(...items.flatMap(({ body }) => (body ? JSON.parse(body).version : [])));
      return items;
    },
    write(writes) {
      cost.written.push(...writes);
      return metered(() => inner.write(writes));
    },
  }));
  await work();
  undo();
  return cost;
}

const entropyFor = (view) => ({ hand: view.nextDeck.hand, value: 'e'.repeat(32) });

/** Bets once a street and calls otherwise, so that all six reach the river. */
function moveFor({ moves, view }) {
  const raise = moves.find(({ type }) => type === 'raise');
  const isOpen = view.seats.every(({ bet }) => bet === 0);
  if (isOpen && raise) return { type: 'raise', to: raise.min };
  return { type: moves.some(({ type }) => type === 'check') ? 'check' : 'call' };
}

/** The cost of every action in three six-player hands. Every command carries entropy, as a client's may. */
async function playHands({ isCold, thinkMs = SECOND }) {
  const { room, table } = await dealtTable({ players: 6, table: { timeBankSeconds: 600 } });
  const costs = [];
  for (let hand = 1; hand <= 3; hand++) {
    const checkpoint = await table.version();
    while ((await table.view()).hand) {
      await room.pass(thinkMs);
      const turn = await table.turn();
      const command = { ...turn.command(moveFor(turn)), entropy: entropyFor(turn.view) };
      expect(command.id).toHaveLength(36);
      if (isCold) room.restart();
      const cost = await costOf(room, async () => accepted(await turn.player.send(command)));
      const events = JSON.parse(cost.written[0].put.body).events.map(({ type }) => type);
      costs.push({ ...cost, checkpoint, events, bytes: itemBytes(cost.written[0].put) });
    }
    await table.deal();
  }
  expect(costs).toHaveLength(3 * 4 * 6);
  return costs;
}

/** An action that ends a hand also records the showdown and the awards, so it is not an ordinary one. */
function oversized(costs) {
  return costs
    .filter(({ events, bytes }) => bytes > 1024 && !events.includes('handEnded'))
    .map(({ events, bytes }) => `${bytes} bytes: ${events}`);
}

describe.each([
  ['warm', false],
  ['cold', true],
])('with %s caches', (_, isCold) => {
  test('an action takes two round trips, reads no further than the checkpoint and writes one item of 1 KB at most', async () => {
    const costs = await playHands({ isCold });
    expect(new Set(costs.map(({ roundTrips }) => roundTrips))).toEqual(new Set([2]));
    expect(new Set(costs.map(({ written }) => written.length))).toEqual(new Set([1]));
    expect(oversized(costs)).toEqual([]);
    expect(
      costs.flatMap(({ commitsRead, checkpoint }) => commitsRead.filter((read) => read < checkpoint)),
    ).toEqual([]);
    expect(costs.filter(({ commitsRead }) => commitsRead.length > 0)).toHaveLength(isCold ? 72 : 3);
  });

  test('a pre-action takes two round trips and writes one item of at most 1 KB', async () => {
    const { room, table } = await dealtTable({ players: 6 });
    await table.play('call', 'call');
    const { others, round, view } = await table.turn();
    if (isCold) room.restart();
    const fields = { round, choice: 'raise', amount: 100, entropy: entropyFor(view) };
    const cost = await costOf(room, async () => accepted(await table.send(others[0], 'preAct', fields)));
    expect([cost.roundTrips, cost.written.length]).toEqual([2, 1]);
    expect(itemBytes(cost.written[0].put)).toBeLessThanOrEqual(1024);
  });
});

test('an ordinary action writes at most 1 KB, also when it draws on the time bank', async () => {
  expect(oversized(await playHands({ isCold: false, thinkMs: 35 * SECOND }))).toEqual([]);
});

test('a command with a receipt reads and writes as quickly as the actions that it races', async () => {
  const { room, table, players } = await dealtTable({ players: 6 });
  const topUp = async () => accepted(await table.send(players[0], 'addChips', { amount: 1 }));
  await topUp();
  await table.play('call');
  const cost = await costOf(room, topUp);
  expect(cost.roundTrips).toBe(2);
});

test('a cold action in a hand of more than fifty commits still takes two round trips', async () => {
  const { room, table, players } = await dealtTable({ players: 6 });
  for (let count = 0; count < 70; count++) {
    room.now += SECOND / 2;
    accepted(await table.send(players[count % 6], 'addChips', { amount: 1 }));
  }
  const { player, command } = await table.turn();
  room.restart();
  const cost = await costOf(room, async () => accepted(await player.send(command({ type: 'call' }))));
  expect(cost.roundTrips).toBe(2);
  expect(cost.commitsRead.length).toBeLessThanOrEqual(50);
});

test('a timer whose turn was taken in time reads one item and writes none', async () => {
  const { room, table } = await dealtTable();
  const { deadline } = await table.turn();
  await room.pass(SECOND);
  await table.play('call');
  room.now = deadline;
  room.restart();
  expect(await costOf(room, () => room.fire({ stream: `table/${table.id}`, dueAt: deadline }))).toEqual({
    roundTrips: 1,
    commitsRead: [await table.version()],
    written: [],
  });
});
