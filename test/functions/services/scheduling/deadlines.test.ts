import { describe, expect, test } from 'vitest';
import { reminderTimeOf } from '../../../../functions/services/scheduling/wake-ups.ts';
import { HOUR, MINUTE, SECOND, START, testRoom } from '../../../support/test-room.ts';
import { accepted, dealtTable, openTable, walletOf } from '../../../support/test-table.ts';
import { errorReply, messagesOf } from '../../replies.ts';
import { collideNextWrites, failWritesTo, overtakeNextWrite, recordWrites } from '../../store-probes.ts';

const NO_BANK = { table: { timeBankSeconds: 0 } };

async function timeOutsAt(table) {
  const commits = (await table.log()).map(({ commit }) => commit);
  return commits
    .filter(({ events }) => events.some(({ type }) => type === 'timedOut'))
    .map(({ time }) => time);
}

test('with every client gone, a turn times out at its deadline and not before', async () => {
  const { room, table, players } = await dealtTable();
  const deadline = room.now + 60 * SECOND;
  for (const player of players) await player.disconnect();
  room.restart();
  await room.pass(60 * SECOND - 1);
  expect(await timeOutsAt(table)).toEqual([]);
  await room.pass(1);
  expect(await timeOutsAt(table)).toEqual([deadline]);
});

test('an absent player checks when that is free', async () => {
  const { room, table } = await dealtTable({ players: 3, ...NO_BANK });
  await table.play('call', 'call');
  await room.pass(30 * SECOND);
  const { hand } = await table.view();
  expect([hand.street, hand.pots]).toEqual(['flop', [{ amount: 30, seats: [0, 1, 2] }]]);
});

test('the timer of a turn that was taken does nothing, however often it comes', async () => {
  const { room, table } = await dealtTable(NO_BANK);
  const dealtAt = room.now;
  room.delivers.timers = false;
  await room.pass(29 * SECOND);
  await table.play('call', 'check');
  await room.pass(4 * SECOND);
  await table.play(20);
  await room.pass(2 * SECOND);
  const [writes, armed] = [recordWrites(room), room.armed.length];
  for (const _ of [1, 2]) await room.fire({ stream: `table/${table.id}`, dueAt: dealtAt + 30 * SECOND });
  expect([writes, room.armed.slice(armed)]).toEqual([[], []]);
  expect((await table.turn()).deadline).toBe(dealtAt + 63 * SECOND);
});

test('a timer that is late twice times out one player, and the next gets a whole turn', async () => {
  const { room, table } = await dealtTable({ players: 3, ...NO_BANK });
  const { deadline } = await table.turn();
  for (const timeOuts of [[], []]) {
    expect(await timeOutsAt(table)).toEqual(timeOuts);
    room.now += 10 * MINUTE;
    await room.fire({ stream: `table/${table.id}`, dueAt: deadline });
  }
  expect(await timeOutsAt(table)).toEqual([room.now]);
  expect((await table.turn()).deadline).toBe(room.now + 30 * SECOND);
});

test('a timer delivered twice at once, and again later, times out one player', async () => {
  const { room, table } = await dealtTable({ players: 3 });
  const { deadline, view } = await table.turn();
  const fire = () => room.fire({ stream: `table/${table.id}`, dueAt: deadline });
  room.now = deadline;
  collideNextWrites(room, 2);
  await Promise.all([fire(), fire()]);
  await fire();
  expect(await timeOutsAt(table)).toEqual([deadline]);
  expect(await table.version()).toBe(view.version + 1);
});

test('a timer for a table that does not exist ends there', async () => {
  const room = testRoom();
  expect(await room.fire({ stream: 'table/none', dueAt: START })).toEqual({ batchItemFailures: [] });
  expect(room.armed).toEqual([]);
});

test('of a batch of timers, only the one that fails is delivered again', async () => {
  const { room, table } = await dealtTable();
  room.now = (await table.turn()).deadline;
  const Records = [
    { messageId: 'broken', body: '{' },
    // As version 0.1.0 armed it.
    { messageId: 'sound', body: JSON.stringify({ tableId: table.id, dueAt: room.now }) },
  ];
  expect(await room.lambdas.timer({ Records })).toEqual({
    batchItemFailures: [{ itemIdentifier: 'broken' }],
  });
  expect(await timeOutsAt(table)).toEqual([room.now]);
  expect(messagesOf(room.takeErrors())).toEqual(['Failed to run a timer.']);
});

describe('when an action races its own timer, exactly one takes effect', () => {
  async function atDeadline() {
    const { room, table } = await dealtTable({ players: 3 });
    const { player, command, deadline, view } = await table.turn();
    room.now = deadline;
    return {
      room,
      act: () => player.send(command({ type: 'call' })),
      fire: () => room.fire({ stream: `table/${table.id}`, dueAt: deadline }),
      moves: async () =>
        (await table.eventsAfter(view.version))
          .map(({ type }) => type)
          .filter((type) => /^(called|folded)$/.test(type)),
    };
  }

  test('the action', async () => {
    const { room, act, fire, moves } = await atDeadline();
    overtakeNextWrite(room, async () => accepted(await act()));
    await fire();
    expect(await moves()).toEqual(['called']);
  });

  test('the timer', async () => {
    const { room, act, fire, moves } = await atDeadline();
    overtakeNextWrite(room, fire);
    expect(await act()).toEqual(errorReply('stale-turn', /turn/));
    expect(await moves()).toEqual(['folded']);
  });
});

test("a deadline beyond the queue's fifteen minutes is armed again until it comes", async () => {
  const { room, table } = await dealtTable({ table: { turnSeconds: 2400, timeBankSeconds: 0 } });
  room.delivers.sweep = false;
  const dueAt = room.now + 40 * MINUTE;
  await room.pass(41 * MINUTE);
  expect(await timeOutsAt(table)).toEqual([dueAt]);
  const shared = reminderTimeOf({ stream: `table/${table.id}`, dueAt });
  expect(room.armed.slice(1, 5).map((timer) => timer.dueAt)).toEqual([shared, shared, shared, dueAt]);
});

test('with no stream and no timers, the sweep alone deals, times out, cashes out and closes', async () => {
  const room = testRoom();
  Object.assign(room.delivers, { stream: false, timers: false });
  const players = await room.players('A', 'B');
  const table = await openTable(room, players[0], { private: true, timeBankSeconds: 0 });
  await players[1].http('POST', '/v1/invitations', { code: table.created.invitationCode });
  for (const player of players) await table.sit(player);
  await room.pass(MINUTE);
  const { player: absent, others } = await table.turn();
  accepted(await table.send(others[0], 'sitOut'));
  // Every deadline is late for the sweep, and so runs twice.
  await room.pass(2 * MINUTE);
  expect(await timeOutsAt(table)).toEqual([START + 3 * MINUTE]);
  await room.pass(48 * MINUTE);
  expect(await walletOf(absent)).toMatchObject({ balance: 1595, inPlay: 0 });
  expect(await walletOf(others[0])).toMatchObject({ balance: 1605, inPlay: 0 });
  expect((await table.view()).status).toBe('closed');
});

test('one table that fails does not keep the sweep from the others', async () => {
  const room = testRoom();
  const a = await room.player('A');
  const tables = [];
  for (let count = 0; count < 20; count++) tables.push(await openTable(room, a));
  const ids = tables.map(({ id }) => id).sort();
  failWritesTo(room, `table/${ids[0]}`);
  await room.pass(15 * MINUTE);
  expect((await a.http('GET', '/v1/tables')).body.items.map(({ id }) => id)).toEqual([ids[0]]);
  expect(room.takeErrors()).toMatchObject([{ message: 'Failed to sweep.', stream: `table/${ids[0]}` }]);
});

test('once no player is seated, nothing runs but the sweep, which closes the table after fifteen minutes', async () => {
  const { room, table, players } = await dealtTable();
  await table.play('fold');
  for (const player of players) accepted(await table.send(player, 'leave'));
  const closesAt = room.now + 15 * MINUTE;
  await room.pass(2 * MINUTE);
  expect(room.timers).toEqual([]);

  const [writes, armed] = [recordWrites(room), room.armed.length];
  await room.pass(closesAt - 1 - room.now);
  expect(writes).toEqual([]);
  await room.pass(MINUTE);
  expect((await table.view()).status).toBe('closed');
  expect(await table.send(players[0], 'sit', { buyIn: 200 })).toEqual(errorReply('table-closed', /closed/));

  writes.length = 0;
  const read = [];
  room.wrapStore((inner) => ({
    query(range) {
      read.push(range.pk.split(/[#/]/)[0]);
      return inner.query(range);
    },
  }));
  await room.pass(HOUR);
  expect([writes, room.armed.slice(armed)]).toEqual([[], []]);
  expect(new Set(read)).toEqual(
    new Set([
      'open-tables',
      'open-tournaments',
      'owing-rosters',
      'club-chores',
      'mail',
      'refills-due',
      'sweep-cursors',
    ]),
  );
});

test('a table at which nobody ever sat arms no timer', async () => {
  const room = testRoom();
  const table = await openTable(room, await room.player('A'));
  await room.pass(15 * MINUTE);
  expect([(await table.view()).status, room.armed]).toEqual(['closed', []]);
});
