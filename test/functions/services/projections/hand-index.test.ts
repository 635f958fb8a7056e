import { expect, test } from 'vitest';
import { handKey } from '../../../../functions/services/projections/hand-index.ts';
import { fullTable } from '../../../support/full-table.ts';

test('a hand whose stream record is late is served although a later one is already indexed', async () => {
  const { room, players, tableId, playHand, history } = await fullTable('holdem', { seats: 2 });
  for (let hand = 0; hand < 3; hand++) await playHand();
  await room.store.write([{ delete: handKey(tableId, 2) }]);
  expect(await history(players[0], 2)).toMatchObject({ tableId, number: 2 });
  const { items } = (await players[0].http('GET', `/v1/tables/${tableId}/hands`)).body;
  expect(items.map(({ number }) => number)).toEqual([3, 2, 1]);
});
