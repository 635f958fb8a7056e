import { expect, test } from 'vitest';
import { testRoom } from '../../../support/test-room.ts';
import { openTable, walletOf } from '../../../support/test-table.ts';

test('a retry that reads its own commit before its receipt is still answered as a success', async () => {
  const room = testRoom();
  const player = await room.player('A');
  const table = await openTable(room, player);
  await table.sit(player, { id: 'once' });
  const undo = room.wrapStore(() => ({
    async get() {
      undo();
      return undefined;
    },
  }));
  expect(await table.send(player, 'sit', { id: 'once', buyIn: 200 })).toMatchObject({
    type: 'snapshot',
    version: 2,
  });
  expect(await walletOf(player)).toMatchObject({ balance: 1400, inPlay: 200 });
});
