import { describe, expect, test } from 'vitest';
import { HOUR, SECOND } from '../../../support/test-room.ts';
import { accepted, dealtTable, walletOf } from '../../../support/test-table.ts';
import { errorReply } from '../../replies.ts';
import { collideNextWrites, overtakeNextWrite, recordWrites } from '../../store-probes.ts';

/** Each gives the sender and the command, in a three-handed first hand with D looking on. */
const COMMANDS = {
  act: ({ turn }) => [turn.player, turn.command({ type: 'call' })],
  preAct: ({ turn }) => [turn.others[0], { action: 'preAct', round: turn.round, choice: 'callAny' }],
  sit: ({ d }) => [d, { action: 'sit', buyIn: 300 }],
  addChips: ({ turn }) => [turn.player, { action: 'addChips', amount: 50 }],
  leave: ({ turn }) => [turn.others[0], { action: 'leave' }],
  chat: ({ turn }) => [turn.player, { action: 'chat', text: 'good luck' }],
};

describe.each(Object.keys(COMMANDS))('%s sent twice takes effect once, and both succeed', (action) => {
  async function prepare() {
    const { room, table } = await dealtTable({ players: 3 });
    const d = await room.player('D');
    accepted(await table.send(d, 'watch'));
    const [sender, fields] = COMMANDS[action]({ turn: await table.turn(), d });
    const effects = async () =>
      action === 'chat'
        ? d.inbox.filter(({ type }) => type === 'chat')
        : (await table.log()).filter(({ commit }) => commit.command.id === 'twice');
    return { room, table, sender, effects, command: { ...fields, tableId: table.id, id: 'twice' } };
  }

  test('at once, on two sockets', async () => {
    const { room, sender, command, effects } = await prepare();
    const sockets = [sender, await sender.connect()];
    collideNextWrites(room, 2);
    (await Promise.all(sockets.map((socket) => socket.send(command)))).forEach(accepted);
    expect(await effects()).toHaveLength(1);
  });

  test.each([
    ['later', ({ room }) => room.pass(5 * SECOND)],
    ['with cold caches', ({ room }) => room.restart()],
    ['on another socket', ({ sender }) => sender.connect()],
    ['in the next hand', ({ table }) => table.checkDown().then(table.deal)],
    [
      'in the next hand, with cold caches',
      ({ room, table }) =>
        table
          .checkDown()
          .then(table.deal)
          .then(() => room.restart()),
    ],
    ['an hour after the hand', ({ room }) => room.pass(HOUR)],
  ])('%s', async (_, between) => {
    const scene = await prepare();
    const { table, sender, command, effects } = scene;
    accepted(await sender.send(command));
    const socket = (await between(scene)) ?? sender;
    const before = [await table.version(), await walletOf(sender)];
    accepted(await socket.send(command));
    expect([await table.version(), await walletOf(sender)]).toEqual(before);
    expect(await effects()).toHaveLength(1);
  });
});

describe('two commands racing for one version', () => {
  test('of two moves for one turn, the first stands and the other is stale', async () => {
    const { room, table } = await dealtTable({ players: 3 });
    const { player, command, view } = await table.turn();
    overtakeNextWrite(room, async () => accepted(await player.send(command({ type: 'call' }))));
    expect(await player.send(command({ type: 'fold' }))).toEqual(errorReply('stale-turn', /turn/));
    expect((await table.eventsAfter(view.version)).map(({ type }) => type)).toEqual([
      'called',
      'turnStarted',
    ]);
  });

  test('two that do not exclude each other both take effect, one after the other', async () => {
    const { room, table } = await dealtTable({ players: 3 });
    const { player, others, command, view } = await table.turn();
    collideNextWrites(room, 2);
    const replies = await Promise.all([
      player.send(command({ type: 'call' })),
      table.send(others[0], 'addChips', { amount: 50 }),
    ]);
    expect(replies.map(({ version }) => version - view.version).sort()).toEqual([1, 2]);
    const commands = (await table.log()).slice(view.version).map(({ commit }) => commit.command.type);
    expect(commands.sort()).toEqual(['act', 'addChips']);
    expect(await walletOf(others[0])).toMatchObject({ balance: 1350, inPlay: 250 });
  });

  test('of two players going for one seat, the loser keeps their chips', async () => {
    const { room, table } = await dealtTable();
    const [c, d] = await room.players('C', 'D');
    overtakeNextWrite(room, () => table.sit(d, { seat: 4 }));
    expect(await table.send(c, 'sit', { buyIn: 200, seat: 4 })).toEqual(errorReply('seat-taken', /Seat 4/));
    expect(await walletOf(c)).toMatchObject({ balance: 1600, inPlay: 0 });
    expect(await walletOf(d)).toMatchObject({ balance: 1400, inPlay: 200 });
  });
});

test('a repeated click that won one hand bets nothing in the next', async () => {
  const { table } = await dealtTable();
  const { player, command } = await table.turn();
  const bet = command({ type: 'raise', to: 60 });
  accepted(await player.send(bet));
  await table.play('fold');
  await table.deal();
  await table.play('call');
  const next = await table.turn();
  expect(next.player).toBe(player);
  accepted(await player.send(bet));
  expect(await table.view(player)).toEqual(next.view);
});

test('the move that ended a hand is still a success when repeated after its player has left', async () => {
  const { room, table } = await dealtTable();
  const { player, command } = await table.turn();
  const fold = command({ type: 'fold' });
  accepted(await player.send(fold));
  accepted(await table.send(player, 'leave'));
  const writes = recordWrites(room);
  accepted(await player.send(fold));
  expect(writes).toEqual([]);
});

test('a repeat is recognised behind a checkpoint in the middle of its hand', async () => {
  const { room, table, players } = await dealtTable({ players: 3 });
  const { player, command } = await table.turn();
  const call = command({ type: 'call' });
  accepted(await player.send(call));
  for (let count = 0; count < 60; count++) {
    room.now += SECOND / 2;
    accepted(await table.send(players[count % 3], 'addChips', { amount: 1 }));
  }
  room.restart();
  const writes = recordWrites(room);
  accepted(await player.send(call));
  expect(writes).toEqual([]);
});

test('a late retry of a pre-action does not undo the choice that followed it', async () => {
  const { table } = await dealtTable({ players: 3 });
  const { others, round } = await table.turn();
  const choose = (id, choice) => table.send(others[0], 'preAct', { id, round, choice });
  accepted(await choose('first', 'fold'));
  accepted(await choose('second', 'callAny'));
  expect((await choose('first', 'fold')).table.you.preAction).toEqual({ choice: 'callAny' });
});

test('a late retry of a leave does not unseat a player who has come back', async () => {
  const { room, table } = await dealtTable();
  const c = await room.player('C');
  await table.sit(c);
  accepted(await table.send(c, 'leave', { id: 'bye' }));
  await table.sit(c, { seat: 5 });
  expect((await table.send(c, 'leave', { id: 'bye' })).table.you.seat).toBe(5);
  expect(await walletOf(c)).toMatchObject({ balance: 1400, inPlay: 200 });
});

test('a sit retried on a new socket subscribes that socket', async () => {
  const { room, table } = await dealtTable();
  const c = await room.player('C');
  await table.sit(c, { id: 'sit' });
  const again = await c.connect();
  accepted(await table.send(again, 'sit', { id: 'sit', buyIn: 200 }));
  again.take();
  await table.play('call');
  expect(again.take().map(({ version }) => version)).toEqual([await table.version()]);
});

test("an id names a command among one player's only", async () => {
  const { table, players } = await dealtTable();
  for (const player of players) accepted(await table.send(player, 'addChips', { id: '1', amount: 50 }));
  for (const player of players) expect((await walletOf(player)).balance).toBe(1350);
  const { player, others, command } = await table.turn();
  const call = command({ type: 'call' });
  accepted(await player.send(call));
  expect(await others[0].send(call)).toEqual(errorReply('stale-turn', /turn/));
});

test('an id reused for another command is refused, and moves no chip', async () => {
  const { table, players } = await dealtTable();
  accepted(await table.send(players[0], 'addChips', { id: '1', amount: 50 }));
  const reply = await table.send(players[0], 'addChips', { id: '1', amount: 60 });
  expect(reply).toEqual(errorReply('id-reused', /different request/));
  expect((await walletOf(players[0])).balance).toBe(1350);
});

test('a retry with fresh entropy is still the same command', async () => {
  const { table, players } = await dealtTable();
  for (const digit of 'ab') {
    const entropy = { hand: 2, value: digit.repeat(32) };
    accepted(await table.send(players[0], 'addChips', { id: '1', amount: 50, entropy }));
  }
  expect((await walletOf(players[0])).balance).toBe(1350);
});

test('an id reused for another move in its turn or round is refused, not answered as a success', async () => {
  const { table } = await dealtTable({ players: 3 });
  const { player, others, round, command } = await table.turn();
  const reused = errorReply('id-reused', /different request/);
  const choose = (choice) => table.send(others[0], 'preAct', { id: 'early', round, choice });
  accepted(await choose('checkFold'));
  expect(await choose('callAny')).toEqual(reused);
  accepted(await player.send({ ...command({ type: 'call' }), id: 'move' }));
  expect(await player.send({ ...command({ type: 'fold' }), id: 'move' })).toEqual(reused);
});
