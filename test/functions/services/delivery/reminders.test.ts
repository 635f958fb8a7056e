import { describe, expect, test } from 'vitest';
import { openRoom } from '../../../../functions/services/room.ts';
import { localLambdas } from '../../../../infra/local/lambdas.ts';
import { SECOND } from '../../../support/test-room.ts';
import { dealtTable } from '../../../support/test-table.ts';

/** The Lambda stores a call, and ends before it has pushed anything. */
async function crashInMove(room, table) {
  const { player: mover, command } = await table.turn();
  const call = command({ type: 'call' });
  room.delivers.pushes = false;
  await mover.send(call);
  room.delivers.pushes = true;
  room.restart();
  return { retry: () => mover.send(call), ...(await table.turn()) };
}

describe('a crash between append and push costs nobody a turn', () => {
  test("the mover's retry pushes it", async () => {
    const { room, table } = await dealtTable({ players: 3 });
    const { retry, player, view } = await crashInMove(room, table);
    await retry();
    const { version, ...shown } = view;
    expect(player.take()).toMatchObject([{ version, table: shown }]);
  });

  test.each([
    [30, 30],
    [30, 0],
    [15, 0],
    [5, 0],
  ])(
    'with no retry, a turn of %i seconds and %i in the bank is pushed with ten left, or at once',
    async (turnSeconds, timeBankSeconds) => {
      for (let offset = 0; offset < 30; offset += 8) {
        const { room, table } = await dealtTable({ players: 3, table: { turnSeconds, timeBankSeconds } });
        room.delivers.sweep = false;
        await table.play('fold', 'fold');
        room.now += offset * SECOND;
        await table.deal();
        const { player, deadline, view } = await crashInMove(room, table);
        player.take();
        await room.pass(Math.max(0, deadline - 10 * SECOND - room.now));
        expect(player.take('snapshot').map(({ version }) => version)).toContain(view.version);
      }
    },
  );

  test('the stream pushes a deal again, and to a socket that takes patches as one that changes nothing', async () => {
    const { room, table, players } = await dealtTable();
    const patched = await Promise.all(players.map((player) => player.connect({ patches: true })));
    for (const socket of patched) await table.send(socket, 'watch');
    await table.play('fold');
    await room.pass();
    Object.assign(room.delivers, { pushes: false, stream: false });
    await table.deal();
    for (const socket of [...players, ...patched]) socket.take();
    Object.assign(room.delivers, { pushes: true, stream: true });
    await room.pass();
    const { player, view } = await table.turn();
    const { version } = view;
    expect(player.take()).toMatchObject([{ type: 'snapshot', version }]);
    expect(patched[players.indexOf(player)].take()).toEqual([
      {
        type: 'patch',
        tableId: table.id,
        from: version,
        version,
        serverTime: room.now,
        events: [],
        changes: {},
      },
    ]);
  });
});

test('the push of a turn that fails is tried once more', async () => {
  const { room, table } = await dealtTable({ players: 3 });
  const [, next] = (await table.turn()).others;
  const { send } = room.ports.sockets;
  let failures = 1;
  room.ports.sockets.send = (connectionId, text) =>
    connectionId === next.connectionId && failures-- > 0
      ? Promise.reject(new Error('LimitExceededException'))
      : send(connectionId, text);
  await table.play('call');
  expect(next.take().map(({ table }) => table.you.turn.id)).toEqual([(await table.turn()).view.you.turn.id]);
  expect(room.takeErrors()).toHaveLength(1);
});

test.each([
  ['went out is not repeated', undefined, 0],
  ['failed is made up for', new Error('LimitExceededException'), 1],
])('where the handlers share a process, a push that %s', async (_, failure, repeats) => {
  const { room, table, players } = await dealtTable({ players: 3, table: { turnSeconds: 5 } });
  const shared = openRoom(room.ports);
  room.lambdas = localLambdas(() => shared, room.parts);
  const { player: mover, others, command } = await table.turn();
  for (const other of others) other.failure = failure;
  await mover.send(command({ type: 'call' }));
  for (const other of others) other.failure = undefined;
  for (const player of players) player.take();
  room.takeErrors();
  await room.pass();
  expect(players.flatMap((player) => player.take('snapshot'))).toHaveLength(repeats);
});
