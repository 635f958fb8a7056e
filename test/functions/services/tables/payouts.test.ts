import { describe, expect, test } from 'vitest';
import { WriteConflict } from '../../../../functions/ports/store.ts';
import { MINUTE, SECOND } from '../../../support/test-room.ts';
import { accepted, dealtTable, walletOf } from '../../../support/test-table.ts';
import { messagesOf } from '../../replies.ts';
import { failWritesTo } from '../../store-probes.ts';

test('a player who leaves out of turn is folded when the turn comes, and cashed out once', async () => {
  const { room, table } = await dealtTable({ players: 3 });
  const { player: leaver, view } = await table.turn();
  await table.play('call', 'fold');
  const { player: winner } = await table.turn();
  const reply = await table.send(leaver, 'leave');
  expect(reply.table.seats.find(({ seat }) => seat === view.you.seat).status).toBe('leaving');
  await table.play('check', 'check');
  await room.pass();
  const { seats, you } = await table.view(winner);
  expect(seats.map(({ seat, stack }) => [seat === you.seat, stack]).sort()).toEqual([
    [false, 195],
    [true, 215],
  ]);
  expect(leaver.take('wallet').map(({ wallet }) => wallet)).toEqual([
    { balance: 1590, inPlay: 0, refill: { allowed: false, availableAt: null } },
  ]);
  await table.deal();
  expect(leaver.take('snapshot').at(-1).table).toMatchObject({ you: null, hand: { number: 2 } });
});

describe('a busy wallet', () => {
  /** The button folds and leaves with 200, which cannot be paid until `free` is called. */
  async function owing() {
    const scene = await dealtTable({ players: 3, table: { timeBankSeconds: 0 } });
    const { room, table } = scene;
    const { player: leaver } = await table.turn();
    const free = failWritesTo(room, `wallet/${leaver.id}`, new WriteConflict([]));
    accepted(await table.send(leaver, 'leave'));
    await table.play('fold');
    const claimErrors = () =>
      expect(new Set(messagesOf(room.takeErrors()))).toEqual(new Set(['Failed to pay a wallet.']));
    return { ...scene, leaver, free, claimErrors };
  }

  test('does not stall the table, counts as in play, and is paid once within seconds of being free', async () => {
    const { room, table, leaver, free, claimErrors } = await owing();
    room.delivers.sweep = false;
    await room.pass(4 * SECOND);
    expect((await table.view()).hand.number).toBe(2);
    await table.play('call');
    expect(await walletOf(leaver)).toMatchObject({ balance: 1400, inPlay: 200 });
    free();
    await room.pass(5 * SECOND);
    expect(await walletOf(leaver)).toMatchObject({ balance: 1600, inPlay: 0 });
    claimErrors();
  });

  test("does not hide the table's turn clock", async () => {
    const { room, table, claimErrors } = await owing();
    room.delivers.sweep = false;
    await room.pass(4 * SECOND);
    await room.pass((await table.turn()).deadline + 2 * SECOND - room.now);
    expect((await table.view()).lastHand.number).toBe(2);
    claimErrors();
  });

  test('is paid by the sweep if every timer is lost', async () => {
    const { room, leaver, free, claimErrors } = await owing();
    room.delivers.timers = false;
    free();
    await room.pass(MINUTE);
    expect(await walletOf(leaver)).toMatchObject({ balance: 1600, inPlay: 0 });
    claimErrors();
  });

  test('does not pile up retry timers as the table plays on', async () => {
    const { room, table, claimErrors } = await owing();
    await room.pass(4 * SECOND);
    for (const move of ['call', 'check', 'check', 'check', 'check', 'check']) {
      await table.play(move);
      await room.pass(SECOND);
    }
    await room.pass(2 * MINUTE);
    claimErrors();
    await room.pass(MINUTE);
    expect(messagesOf(room.takeErrors()), 'one attempt a sweep').toEqual(['Failed to pay a wallet.']);
  });
});

test("a debt that another Lambda pays between this one's reads is paid once, and is no error", async () => {
  const { room, table } = await dealtTable();
  const c = await room.player('C');
  await table.sit(c);
  const free = failWritesTo(room, `wallet/${c.id}`);
  accepted(await table.send(c, 'leave'));
  expect(messagesOf(room.takeErrors())).toEqual(['Failed to pay a wallet.']);
  free();
  room.now += 5 * SECOND;

  const undo = room.wrapStore((inner) => ({
    async query(range) {
      if (range.pk === `wallet/${c.id}`) {
        await undo();
        await room.sweep();
      }
      return inner.query(range);
    },
  }));
  await room.fire({ stream: `table/${table.id}`, dueAt: room.now });
  expect(await walletOf(c)).toMatchObject({ balance: 1600, inPlay: 0 });
});
