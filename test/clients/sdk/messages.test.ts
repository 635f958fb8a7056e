import { expect, test } from 'vitest';
import { scriptedRoom, snapshot } from './scripted-room.ts';

async function listening(event) {
  const room = await scriptedRoom();
  const connection = await room.client().connect();
  const heard = [];
  connection.on(event, (payload) => heard.push(payload));
  /** One socket keeps its order, so a reply shows that all pushed before it has been read. */
  async function deliver(...messages) {
    room.push(...messages);
    await connection.sitIn('t');
  }
  return { room, connection, heard, deliver };
}

test('only a higher version of a table is shown', async () => {
  const { connection, heard, deliver } = await listening('snapshot');
  await deliver(
    snapshot(5),
    snapshot(3),
    snapshot(5),
    snapshot(2, { tableId: 'u' }),
    snapshot(8),
    snapshot(7),
  );
  expect(heard.map(({ tableId, version }) => `${tableId}${version}`)).toEqual(['t5', 'u2', 't8']);
  expect(connection.snapshot('t').version).toBe(8);
});

test('an older snapshot still answers its command', async () => {
  const { room, connection, deliver } = await listening('snapshot');
  await deliver(snapshot(9));
  room.script.push((reply) => reply(snapshot(4)));
  await connection.sitOut('t');
  expect(connection.snapshot('t').version).toBe(9);
});

test('each turn is announced once, and acts under its own id', async () => {
  const { room, heard, deliver } = await listening('turn');
  await deliver(snapshot(2, { turn: 'a' }), snapshot(3, { turn: 'a' }), snapshot(5, { turn: 'c' }));
  await deliver(snapshot(4, { turn: 'b' }));
  expect(heard.map(({ id }) => id)).toEqual(['a', 'c']);
  await heard[0].act({ type: 'fold' });
  expect(room.commands.at(-1)).toMatchObject({
    action: 'act',
    tableId: 't',
    turn: 'a',
    move: { type: 'fold' },
  });
});

test('a chat line that is sent again is heard once', async () => {
  const { heard, deliver } = await listening('chat');
  const line = (lineId) => ({
    type: 'chat',
    tableId: 't',
    lineId,
    time: 0,
    playerId: 'p',
    name: 'P',
    text: 'hi',
  });
  await deliver(line('a'), line('b'), line('a'), line('c'));
  expect(heard.map(({ lineId }) => lineId)).toEqual(['a', 'b', 'c']);
});

test('an older wallet is dropped, but the end of a cooldown is heard at the same version', async () => {
  const { heard, deliver } = await listening('wallet');
  const message = (version, balance, allowed) => ({
    type: 'wallet',
    version,
    wallet: { balance, inPlay: 0, refill: { allowed, availableAt: null } },
  });
  await deliver(message(4, 0, false), message(3, 900, false), message(4, 0, true));
  expect(heard).toEqual([message(4, 0, false).wallet, message(4, 0, true).wallet]);
});

test('a seat offer is heard', async () => {
  const { heard, deliver } = await listening('seatOffered');
  const offer = { type: 'seatOffered', tableId: 't', seat: 1, until: 5 };
  await deliver(offer);
  expect(heard).toEqual([offer]);
});

test("a later room's messages, events and fields are passed over", async () => {
  const { room, connection, heard, deliver } = await listening('error');
  const later = snapshot(2, {
    events: [{ type: 'ranTwice' }, { type: 'checked', seat: 0, mood: 1 }],
    proof: {},
  });
  later.table.seats[0].avatar = 'cat';
  await deliver({ type: 'fireworks' }, 'not JSON', later);
  room.script.push((reply) => reply({ type: 'receipt' }));
  await connection.show('t');
  expect(connection.snapshot('t').events).toEqual([{ type: 'checked', seat: 0 }]);
  expect(heard).toEqual([]);
});

test("a later room's games, statuses and moves do not cost a snapshot or a turn", async () => {
  const { connection, heard, deliver } = await listening('turn');
  const errors = [];
  connection.on('error', (error) => errors.push(error));
  const later = snapshot(2, { turn: 'a' });
  const { moves } = structuredClone(later.table.you.turn);
  Object.assign(later.table, { status: 'onBreak' });
  Object.assign(later.table.settings, { variant: 'pineapple', limit: 'spread-limit', stakes: { bomb: 50 } });
  Object.assign(later.table.seats[0], { status: 'moving', lastAction: { type: 'insure' } });
  later.table.you.turn.moves.push({ type: 'runTwice' });
  await deliver(later);
  expect(heard).toMatchObject([
    { id: 'a', moves, table: { status: 'onBreak', settings: { variant: 'pineapple' } } },
  ]);
  expect(errors).toEqual([]);
});

test('a later kind of ledger entry is read, and every request states protocol 2', async () => {
  const room = await scriptedRoom();
  const entry = { version: 2, time: 0, kind: 'bounty', amount: 5, balance: 5, tableId: null, reason: null };
  room.answers.push({ body: { items: [entry], next: null } });
  expect((await room.client().ledgerPage()).items).toEqual([entry]);
  await room.client().connect();
  expect(room.requests.map(({ headers }) => headers['tapis-protocol'])).toEqual(['2', '2']);
});

test('a snapshot that cannot be read is reported', async () => {
  const { heard, deliver } = await listening('error');
  await deliver({ ...snapshot(2), table: null });
  expect(heard).toMatchObject([{ code: 'bad-response' }]);
});

test('a listener that fails is reported, and the others still hear', async () => {
  const { connection, heard, deliver } = await listening('error');
  const versions = [];
  connection.on('snapshot', () => Promise.reject(new Error('mine')));
  connection.on('snapshot', ({ version }) => versions.push(version));
  await deliver(snapshot(2));
  expect(heard).toEqual([new Error('mine')]);
  expect(versions).toEqual([2]);
});

test.each(['turns', 'toString'])(
  'listening for "%s", which is no event, throws and names the events',
  async (name) => {
    const { connection } = await listening('error');
    expect(() => connection.on(name, () => {})).toThrow(
      `There is no event "${name}". The events are snapshot, turn, handChecked, chat, wallet, seatOffered, removed, seated, finished, status, error.`,
    );
  },
);

test('waiting for a table ends when it meets the condition, or when the connection closes', async () => {
  const { connection, deliver } = await listening('snapshot');
  const myTurn = connection.waitFor('t', ({ you }) => you.turn);
  const closing = connection.waitFor('t', ({ status }) => status === 'closed');
  await deliver(snapshot(2), snapshot(3, { turn: 'a' }));
  expect((await myTurn).you.turn.id).toBe('a');
  connection.close();
  await expect(closing).rejects.toMatchObject({ code: 'closed' });
});
