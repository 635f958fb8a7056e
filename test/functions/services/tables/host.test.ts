import { expect, test } from 'vitest';
import { MINUTE, testRoom } from '../../../support/test-room.ts';
import { accepted, dealtTable, openTable, walletOf } from '../../../support/test-table.ts';
import { errorReply } from '../../replies.ts';
import { lobbyOf } from '../../requests.ts';
import { lapsedReceipt, recordWrites } from '../../store-probes.ts';

test("only the host has the host's controls", async () => {
  const { room, table, players } = await dealtTable({ players: 3 });
  const writes = recordWrites(room);
  const actions = ['pause', 'resume', 'mute', 'unmute', 'remove', 'readmit', 'close'];
  for (const action of actions) {
    expect(await table.send(players[1], action, { id: action, playerId: players[2].id })).toEqual(
      errorReply('forbidden', /host/),
    );
  }
  expect(await table.send(players[0], 'remove', { playerId: 'none' })).toEqual(
    errorReply('unknown-player', /no such/),
  );
  expect(writes).toEqual(actions.map((id) => lapsedReceipt(room, players[1], id)));
});

test('a paused table finishes its hand, and deals the next only once resumed', async () => {
  const { room, table, players } = await dealtTable();
  accepted(await table.send(players[0], 'pause'));
  await table.checkDown();
  await room.pass(5 * MINUTE);
  expect(players[1].take().at(-1).table).toMatchObject({
    status: 'paused',
    hand: null,
    lastHand: { number: 1 },
  });
  accepted(await table.send(players[0], 'resume'));
  await table.deal();
  expect(players[1].take().at(-1).table).toMatchObject({ status: 'open', hand: { number: 2 } });
});

test('a muted player cannot chat until unmuted', async () => {
  const { table, players } = await dealtTable();
  const [host, b] = players;
  accepted(await table.send(host, 'mute', { playerId: b.id }));
  expect(await table.send(b, 'chat', { text: 'one' })).toEqual(errorReply('muted', /host/));
  accepted(await table.send(host, 'unmute', { playerId: b.id }));
  accepted(await table.send(b, 'chat', { text: 'two' }));
  expect(host.take('chat').map(({ text }) => text)).toEqual(['two']);
});

test('a removed player gets back stack and top-up, and stays out until readmitted', async () => {
  const { table, players } = await dealtTable();
  const [host, b] = players;
  if ((await table.turn()).player === host) await table.play('call');
  const { bet } = (await table.view()).seats[1];
  accepted(await table.send(b, 'addChips', { amount: 300 }));
  accepted(await table.send(host, 'remove', { playerId: b.id }));
  await table.play('fold');
  expect(await walletOf(b)).toMatchObject({ balance: 1600 - bet, inPlay: 0 });
  expect(await table.send(b, 'sit', { buyIn: 200 })).toEqual(errorReply('forbidden', /removed/));
  accepted(await table.send(host, 'readmit', { playerId: b.id }));
  await table.sit(b);
});

test('a closed table finishes its hand, returns every chip and leaves the lobby', async () => {
  const { room, table, players } = await dealtTable({ players: 3 });
  accepted(await table.send(players[0], 'close'));
  const { player: button } = await table.turn();
  await table.play(50, 'fold', 'fold');
  await room.pass();
  const wallets = await Promise.all(players.map(walletOf));
  expect(wallets.map(({ balance, inPlay }) => [balance, inPlay]).sort()).toEqual([
    [1590, 0],
    [1595, 0],
    [1615, 0],
  ]);
  expect(button.take('snapshot').at(-1).table.status).toBe('closed');
  expect(await lobbyOf(button)).toEqual([]);
});

test('a cancelled sit-and-go returns every entry', async () => {
  const room = testRoom();
  const players = await room.players('A', 'B');
  const table = await openTable(room, players[0], { sitAndGo: { entry: 200 } });
  for (const player of players) await table.sit(player);
  expect(await walletOf(players[1])).toMatchObject({ balance: 1400, inPlay: 200 });
  accepted(await table.send(players[0], 'close'));
  for (const player of players) expect(await walletOf(player)).toMatchObject({ balance: 1600, inPlay: 0 });
});
