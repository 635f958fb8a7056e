import { expect, test } from 'vitest';
import { rebuild } from '../../../../clients/cli/log/rebuild.ts';
import { shardsOf } from '../../../../functions/ports/keys.ts';
import { commitKey } from '../../../../functions/services/log/keys.ts';
import { OPEN_TABLES, openTableKey } from '../../../../functions/services/projections/lobby-keys.ts';
import { seatedTable } from '../../../domain/audit/busy-room.ts';
import { testRoom } from '../../../support/test-room.ts';
import { accepted, openTable } from '../../../support/test-table.ts';
import { run, served } from './audit-support.ts';

async function itemsIn(room, ranges) {
  return (await Promise.all(ranges.map((range) => room.store.query(range)))).flat();
}

const lobbyOf = async (player) => (await player.http('GET', '/v1/tables')).body.items;

test('a lost hand index and a damaged lobby are written again as they were, over several requests', async () => {
  const room = testRoom();
  const [a, b] = await room.players('A', 'B');
  const table = await seatedTable(room, [a, b]);
  for (let hand = 0; hand < 105; hand++) {
    await table.deal();
    await table.move(() => ({ type: 'fold' }));
  }
  await table.deal();
  const [lost, closed] = [await openTable(room, a), await openTable(room, a)];
  const listed = await itemsIn(
    room,
    shardsOf(OPEN_TABLES).map((pk) => ({ pk })),
  );
  accepted(await closed.send(a, 'close'));
  await room.pass();
  const [lobby, index] = [await lobbyOf(a), await itemsIn(room, [{ pk: `hands#${table.id}` }])];
  expect([lobby.length, index.length]).toEqual([2, 105]);

  const listingOf = ({ id }) => listed.find(({ tableId }) => tableId === id);
  const stray = { ...listingOf(lost), ...openTableKey({ id: 'none', variant: 'holdem', private: false }) };
  for (const { pk, sk } of [...index, listingOf(lost)]) await room.store.write([{ delete: { pk, sk } }]);
  await room.store.write(
    [listingOf(closed), stray, { ...listingOf(table), version: 9999, entry: '{' }].map((put) => ({ put })),
  );

  expect(await run(rebuild, await served(room, 'admin'))).toEqual({
    code: 0,
    out: 'Rebuilt from the log: 3 tables, 105 hands.\n',
    err: 'Indexed 98 hands\n',
  });
  expect([await lobbyOf(a), await itemsIn(room, [{ pk: `hands#${table.id}` }])]).toEqual([lobby, index]);
});

test.each([
  ['a player who sits', (table, player) => table.sit(player), [{ players: [{ name: 'A' }] }]],
  ['a table that closes', (table, player) => table.send(player, 'close'), []],
])('%s just before the rebuild writes is not undone', async (_, interfere, lobby) => {
  const room = testRoom();
  const [player] = await room.players('A');
  const table = await openTable(room, player);
  const unwrap = room.wrapStore((inner) => ({
    async write(writes) {
      if (writes.some(({ put }) => put?.entry)) {
        unwrap();
        accepted(await interfere(table, player));
        await room.pass();
      }
      return inner.write(writes);
    },
  }));
  expect((await run(rebuild, await served(room, 'admin'))).code).toBe(0);
  expect(await lobbyOf(player)).toMatchObject(lobby);
});

test('a table that cannot be read is named, and the others are still rebuilt', async () => {
  const room = testRoom();
  const [player] = await room.players('A');
  const [damaged] = [await openTable(room, player), await openTable(room, player)];
  await room.store.write([{ put: { ...commitKey(`table/${damaged.id}`, 1), body: '{', checkpointAt: 1 } }]);
  room.restart();
  expect(await run(rebuild, await served(room, 'admin'))).toEqual({
    code: 1,
    out: 'Rebuilt from the log: 1 table, 0 hands.\n',
    err: expect.stringContaining(`table/${damaged.id} cannot be read`),
  });
  expect(room.takeErrors()).toHaveLength(1);
});
