import { expect, test } from 'vitest';
import { eventually } from '../../support/eventually.ts';
import { scriptedRoom, snapshot } from './scripted-room.ts';

const patch = (from, version, changes = { nextHandAt: version }) => ({
  type: 'patch',
  tableId: 't',
  from,
  version,
  serverTime: 0,
  events: [{ type: 'checked', seat: version }],
  changes,
});

async function watching() {
  const room = await scriptedRoom();
  const connection = await room.client().connect();
  await connection.watch('t');
  const heard = [];
  connection.on('snapshot', (each) => heard.push(each));
  const watches = () => room.commands.filter(({ action }) => action === 'watch').length;
  const versionsUpTo = async (version) => {
    await eventually(() => expect(heard.at(-1)?.version).toBe(version));
    return heard.map((each) => each.version);
  };
  return { room, connection, heard, watches, versionsUpTo };
}

test.each([
  [undefined, true],
  [false, false],
])('with the option %s, a ticket is asked for with patches: %s', async (option, patches) => {
  const room = await scriptedRoom();
  await room.client({ patches: option }).connect();
  expect(JSON.parse(room.requests[0].body)).toEqual({ patches });
});

test('listeners are given whole snapshots, and what they do to one spoils no other', async () => {
  const { room, connection, heard, watches, versionsUpTo } = await watching();
  connection.snapshot('t').table.seats.length = 0;
  room.push(
    patch(1, 2),
    patch(1, 2),
    patch(2, 2, {}),
    patch(2, 4, { later: [{}] }),
    patch(4, 5, { later: { field: 1 } }),
  );
  expect(await versionsUpTo(5)).toEqual([2, 4, 5]);
  const { table } = snapshot(1);
  expect(heard[0]).toEqual({
    ...snapshot(2),
    serverTime: 0,
    events: patch(1, 2).events,
    table: { ...table, nextHandAt: 2 },
  });
  expect(watches()).toBe(1);
});

test.each([
  ['was lost', [patch(2, 3), patch(3, 4)]],
  ['was lost, and only the reminder came', [patch(4, 4, {})]],
  ['does not fit', [patch(1, 4, { tournament: { level: 2 } })]],
])('after a patch that %s, the table is asked for once', async (_, patches) => {
  const { room, watches, versionsUpTo } = await watching();
  room.version = 4;
  room.push(...patches);
  await versionsUpTo(4);
  room.push(patch(4, 5));
  expect([await versionsUpTo(5), watches()]).toEqual([[4, 5], 2]);
});

test('patches that cross are told in order, each with its events', async () => {
  const { room, heard, versionsUpTo } = await watching();
  room.push(patch(2, 3), patch(1, 2));
  expect([await versionsUpTo(3), heard.map(({ events }) => events[0].seat)]).toEqual([
    [2, 3],
    [2, 3],
  ]);
});

test('a command whose answer cannot be applied resolves once the table has caught up', async () => {
  const { room, connection } = await watching();
  room.version = 3;
  room.script.push((reply) => reply(patch(2, 3)));
  await connection.sitOut('t');
  expect(connection.snapshot('t').version).toBe(3);
});

test('a command is still answered when the table may no longer be watched', async () => {
  const { room, connection, watches } = await watching();
  room.script.push(
    (reply) => reply(patch(2, 3)),
    (reply) => reply({ type: 'error', code: 'forbidden', message: 'No.' }),
  );
  await connection.leave('t');
  expect(watches()).toBe(2);
});

test('a straggler does not subscribe the socket to a table that it has left', async () => {
  const { room, connection, watches } = await watching();
  await connection.unwatch('t');
  room.push(patch(2, 3));
  await connection.sitOut('other');
  await connection.sitOut('other');
  expect(watches()).toBe(1);
});
