import { describe, expect, test } from 'vitest';
import { serverMessageSchema } from '../../../../domain/protocol/messages.ts';
import { wakeUpFor } from '../../../../functions/services/scheduling/wake-ups.ts';
import { streamEvent } from '../../../../infra/local/aws-events.ts';
import { HOUR, SECOND } from '../../../support/test-room.ts';
import { accepted, dealtTable, openTable } from '../../../support/test-table.ts';
import { messagesOf, typesOf } from '../../replies.ts';
import { failWritesTo, overtakeNextWrite } from '../../store-probes.ts';

const versionsSentTo = (socket) => socket.take('snapshot').map(({ version }) => version);
const commitsIn = (changes) => changes.filter(({ item }) => item.sk.startsWith('commit#'));

async function watchedTable(options = { players: 3 }) {
  const scene = await dealtTable(options);
  const spectator = await scene.room.player('S');
  accepted(await scene.table.send(spectator, 'watch'));
  spectator.take();
  return { ...scene, spectator };
}

test('players are pushed to at once, and spectators by the stream', async () => {
  const { room, table, players, spectator } = await watchedTable();
  await table.play('call');
  const once = [await table.version()];
  expect([...players, spectator].map(versionsSentTo)).toEqual([once, once, once, []]);
  await room.pass();
  expect([...players, spectator].map(versionsSentTo)).toEqual([[], [], [], once]);
});

test('a socket that subscribes while a move is being saved still gets that move', async () => {
  const { room, table } = await dealtTable({ players: 3 });
  const { player } = await table.turn();
  const second = await player.connect();
  overtakeNextWrite(room, () => table.send(second, 'watch'));
  await table.play('call');
  await room.pass();
  const version = await table.version();
  expect(versionsSentTo(second)).toEqual([version - 1, version]);
});

test('watch reads after it subscribes, so a move in between is in its answer', async () => {
  const { room, table } = await dealtTable();
  const spectator = await room.player('S');
  overtakeNextWrite(room, () => table.play('call'));
  expect((await table.send(spectator, 'watch')).version).toBe(await table.version());
});

test("watch resumes with the current hand's events, and the player's own cards only", async () => {
  const { room, table } = await dealtTable();
  await table.play('fold');
  await table.deal();
  await table.play('call', 'check');
  room.restart();
  const { player, view } = await table.turn();
  const { events } = await table.send(await player.connect(), 'watch');
  const own = view.seats.find(({ seat }) => seat === view.you.seat).cards;
  expect(
    typesOf(events).filter((type) => /^(handStarted|folded|called|checked|boardDealt)$/.test(type)),
  ).toEqual(['handStarted', 'called', 'checked', 'boardDealt']);
  expect(events.filter(({ type }) => type === 'cardsDealt').map(({ cards }) => cards)).toEqual([
    own,
    [null, null],
  ]);
});

test('every message of a ten-handed Omaha showdown fits the schema and one frame', async () => {
  const { room, table, players, spectator } = await watchedTable({
    players: 10,
    table: { variant: 'omaha', seats: 10 },
  });
  await table.play(200, ...Array(9).fill('call'));
  await room.pass();
  const messages = [...players, spectator].flatMap((socket) => socket.take());
  expect(messages.at(-1).table.lastHand.shown).toHaveLength(10);
  expect(messages.map((message) => serverMessageSchema.parse(message))).toEqual(messages);
  expect(Math.max(...messages.map((message) => JSON.stringify(message).length))).toBeLessThan(32 * 1024);
});

describe('stream records that come again, backwards and one by one', () => {
  test('change nothing, and show no card that was not shown', async () => {
    const { room, table, players, spectator } = await watchedTable({
      players: 3,
      settings: { handPauseMs: 0 },
    });
    room.delivers.stream = false;
    await table.play('fold', 'fold');
    accepted(await table.send(players[2], 'leave'));
    while ((await table.view()).seats.length === 3) await table.play('fold');
    const changes = room.changes.splice(0);
    const outcome = async () => [await table.view(), (await spectator.http('GET', '/v1/tables')).body];
    await room.deliver(changes);
    const inOrder = await outcome();

    await room.deliver([...changes, ...changes].toReversed());
    for (const change of changes.toReversed()) await room.deliver([change]);

    expect(await outcome()).toEqual(inOrder);
    expect(inOrder[1].items[0].players.map(({ name }) => name)).toEqual(['A', 'B']);
    expect(Math.max(...spectator.inbox.map(({ version }) => version))).toBe(await table.version());
    expect(JSON.stringify(spectator.inbox)).not.toMatch(/"[2-9TJQKA][cdhs]"/);
  });

  test('do not bring a closed table back to the lobby', async () => {
    const { room, table, players } = await dealtTable();
    await table.play('fold');
    accepted(await table.send(players[0], 'close'));
    const log = await table.log();
    for (const [index, { item }] of log.entries()) await room.deliver([{ sequence: String(index), item }]);
    expect((await players[0].http('GET', '/v1/tables')).body).toEqual({ items: [], next: null });
  });
});

test("a stream that fails is reported from its first record, and other tables' work is done", async () => {
  const { room, table, players, spectator } = await watchedTable();
  const other = await openTable(room, players[0]);
  await room.pass();
  await table.play('call');
  await other.sit(players[1]);
  await table.play('call');
  const changes = commitsIn(room.changes.splice(0));
  const listing = (
    await Promise.all([...Array(8).keys()].map((shard) => room.store.query({ pk: `open-tables#${shard}` })))
  )
    .flat()
    .find(({ tableId }) => tableId === other.id);
  failWritesTo(room, listing.pk);
  room.armed.length = 0;
  room.restart();

  expect(await room.lambdas.stream(streamEvent(changes))).toEqual({
    batchItemFailures: [{ itemIdentifier: changes[1].sequence }],
  });
  expect(versionsSentTo(spectator)).toEqual([await table.version()]);
  const deadline = { stream: `table/${table.id}`, dueAt: (await table.turn()).deadline };
  const idle = { stream: `table/${other.id}`, dueAt: room.now + 15 * 60_000, idle: true };
  expect(room.armed).toEqual([wakeUpFor(deadline, room.now), idle]);
  expect(room.takeErrors()).toMatchObject([{ stream: `table/${other.id}` }]);
});

describe('connections', () => {
  const watchersOf = async (room, table) =>
    (await room.store.query({ pk: `watchers#${table.id}` })).map(({ sk }) => sk);

  test('one that is gone is unsubscribed, and its player keeps the seat and the hand', async () => {
    const { room, table } = await dealtTable();
    const { player, others } = await table.turn();
    others[0].drop();
    await table.play('call');
    expect(await watchersOf(room, table)).toEqual([player.connectionId]);
    expect((await table.turn()).player).toBe(others[0]);
  });

  test('one that cannot be pushed to stays subscribed, and fails nobody else', async () => {
    const { room, table } = await dealtTable({ players: 3 });
    const { others } = await table.turn();
    others[0].failure = new Error('LimitExceededException');
    await table.play('call');
    expect(others.map(versionsSentTo)).toEqual([[], [await table.version()]]);
    expect(await watchersOf(room, table)).toHaveLength(3);
    expect(messagesOf(room.takeErrors())).toEqual(['Failed to push a message.']);
  });

  test('$disconnect leaves no row behind', async () => {
    const { room, table, players, spectator } = await watchedTable();
    await spectator.disconnect();
    expect(await watchersOf(room, table)).toEqual(players.map(({ connectionId }) => connectionId));
    for (const pk of [`connections#${spectator.id}`, `watched#${spectator.connectionId}`]) {
      expect(await room.store.query({ pk })).toEqual([]);
    }
  });

  test('unwatch stops the pushes', async () => {
    const { room, table, spectator } = await watchedTable();
    expect((await table.send(spectator, 'unwatch')).type).toBe('ok');
    await table.play('call');
    await room.pass();
    expect(versionsSentTo(spectator)).toEqual([]);
  });

  test('a subscription lasts the two hours that a connection can, and then lapses without $disconnect', async () => {
    const { room, table, spectator } = await watchedTable();
    Object.assign(room.delivers, { timers: false, sweep: false });
    for (const [ms, count] of [
      [2 * HOUR - SECOND, 1],
      [HOUR, 0],
    ]) {
      await room.pass(ms);
      await table.play('call');
      await room.pass();
      expect(versionsSentTo(spectator)).toHaveLength(count);
    }
  });
});
