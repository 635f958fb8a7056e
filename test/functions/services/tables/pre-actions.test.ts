import { expect, test } from 'vitest';
import { SECOND } from '../../../support/test-room.ts';
import { accepted, dealtTable } from '../../../support/test-table.ts';
import { errorReply } from '../../replies.ts';

test('a pre-action runs for an owner who has disconnected, on a Lambda that never saw it set', async () => {
  const { room, table } = await dealtTable();
  const { player, others, round, command } = await table.turn();
  accepted(await table.send(others[0], 'preAct', { round, choice: 'callAny' }));
  await others[0].disconnect();
  room.restart();
  const { hand } = (await player.send(command({ type: 'raise', to: 60 }))).table;
  expect([hand.street, hand.pots]).toEqual(['flop', [{ amount: 120, seats: [0, 1] }]]);
});

test("a pre-action is seen on its owner's sockets and nowhere else", async () => {
  const { room, table } = await dealtTable({ players: 3 });
  const { player, others, round, view } = await table.turn();
  const [owner, third] = others;
  const [second, spectator] = [await owner.connect(), await room.player('S')];
  const strangers = [player, third, spectator];
  const watchAll = async () => {
    const seen = [];
    for (const socket of strangers) {
      const { events, table: shown } = await table.send(socket, 'watch');
      seen.push({ events, shown });
    }
    for (const socket of strangers) socket.take();
    return seen;
  };
  accepted(await table.send(second, 'watch'));
  const before = await watchAll();

  accepted(await table.send(owner, 'preAct', { round, choice: 'raise', amount: 77 }));
  await room.pass();

  expect(second.take().at(-1).table.you.preAction).toEqual({ choice: 'raise', amount: 77 });
  expect(strangers.flatMap((socket) => socket.take())).toEqual([]);
  expect(await watchAll()).toEqual(before);
  expect((await table.turn()).deadline).toBe(view.hand.turn.deadline);
});

test('a pre-action does not outlive its hand, even if it arrives again in the next', async () => {
  const { table } = await dealtTable();
  const { others, round } = await table.turn();
  const checkFold = { round, choice: 'checkFold' };
  accepted(await table.send(others[0], 'preAct', { ...checkFold, id: 'first' }));
  await table.play('fold');
  await table.deal();
  accepted(await table.send(others[0], 'preAct', { ...checkFold, id: 'first' }));
  expect(await table.send(others[0], 'preAct', checkFold)).toEqual(errorReply('stale-turn', /round is over/));
  const { player, view } = await table.turn();
  expect([player.name, view.hand.number, view.you.preAction]).toEqual([others[0].name, 2, null]);
});

test("a pre-action sent on its owner's own turn draws on the time bank as a move does", async () => {
  const { room, table } = await dealtTable();
  const { player, round, view } = await table.turn();
  await room.pass(50 * SECOND);
  const { seats } = accepted(await table.send(player, 'preAct', { round, choice: 'callAny' })).table;
  expect(seats[view.you.seat]).toMatchObject({ bet: 10, timeBankMs: 10 * SECOND });
});
