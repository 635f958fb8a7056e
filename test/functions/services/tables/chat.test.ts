import { describe, expect, test } from 'vitest';
import { HOUR, SECOND, testRoom } from '../../../support/test-room.ts';
import { accepted, dealtTable, openTable } from '../../../support/test-table.ts';
import { errorReply, problem } from '../../replies.ts';
import { collideNextWrites, recordWrites } from '../../store-probes.ts';

async function chatting(options = {}) {
  const { room, table, players } = await dealtTable(options);
  const say = (text, fields = {}) => table.send(players[0], 'chat', { text, ...fields });
  const heardBy = (socket = players[1]) => socket.take('chat').map(({ text }) => text);
  async function recent(action = 'watch', fields = {}) {
    const newcomer = await room.player('N');
    accepted(await table.send(newcomer, action, fields));
    return heardBy(newcomer);
  }
  return { room, table, players, say, heardBy, recent };
}

test('a line reaches players and spectators, and is no commit', async () => {
  const { room, table, players, say } = await chatting();
  const spectator = await room.player('S');
  const { version } = await table.send(spectator, 'watch');
  expect((await say('good luck')).type).toBe('ok');
  const line = { type: 'chat', tableId: table.id, playerId: players[0].id, name: 'A', text: 'good luck' };
  for (const socket of [...players, spectator]) {
    expect(socket.take('chat')).toEqual([{ ...line, time: room.now, lineId: expect.any(String) }]);
  }
  expect(await table.version()).toBe(version);
});

test('someone who arrives, to watch or to sit, gets the last twenty lines in order, for a day', async () => {
  const { room, say, recent } = await chatting();
  const lines = Array.from({ length: 23 }, (_, index) => `line ${index}`);
  for (const line of lines) {
    room.now += 3 * SECOND;
    accepted(await say(line));
  }
  expect(await recent()).toEqual(lines.slice(3));
  expect(await recent('sit', { buyIn: 200 })).toEqual(lines.slice(3));
  room.now += 24 * HOUR - SECOND;
  expect(await recent()).toEqual(['line 22']);
});

test('the length limit counts characters, not bytes', async () => {
  const { say, heardBy } = await chatting({ settings: { chatMaxLength: 10 } });
  expect(await say('x'.repeat(11))).toEqual(errorReply('invalid-message', /at most 10 characters/));
  accepted(await say('🙂'.repeat(10)));
  expect(heardBy()).toEqual(['🙂'.repeat(10)]);
});

test('the rate limit holds across sockets and Lambdas sending at once, and lifts after ten seconds', async () => {
  const { room, table, players, say, heardBy } = await chatting({ settings: { chatLinesPerTenSeconds: 3 } });
  const sockets = [players[0], await players[0].connect()];
  collideNextWrites(room, 8);
  const replies = await Promise.all(
    Array.from({ length: 8 }, (_, index) =>
      table.send(sockets[index % 2], 'chat', { text: `line ${index}` }),
    ),
  );
  expect(replies.map(({ type, code }) => code ?? type).sort()).toEqual([
    ...Array(3).fill('ok'),
    ...Array(5).fill('rate-limited'),
  ]);
  expect(heardBy()).toHaveLength(3);
  room.restart();
  room.now += 10 * SECOND - 1;
  expect(await say('early')).toEqual(errorReply('rate-limited', /3 lines/));
  room.now += 1;
  accepted(await say('in time'));
});

test('a line that announces cards reaches nobody, its retry is no repeat, and a repeat mutes for the hand', async () => {
  const { table, say, heardBy, recent } = await chatting();
  for (const _ of [1, 2])
    expect(await say('I have AhKd', { id: 'x' })).toEqual(errorReply('cards-in-chat', /withheld/));
  accepted(await say('sorry'));
  expect(await say('pocket aces')).toEqual(errorReply('muted', /until this hand ends/));
  expect(await say('hello')).toEqual(errorReply('muted', /until this hand ends/));
  expect([heardBy(), await recent()]).toEqual([['sorry'], ['sorry']]);
  await table.checkDown();
  accepted(await say('I had AhKd'));
  expect(heardBy()).toEqual(['I had AhKd']);
});

describe('names and chat', () => {
  test.each([
    ['Arabic with a direction mark', 'حظ سعيد\u200f!'],
    ['Persian with a non-joiner', 'می\u200cخواهم'],
    ['Japanese', '頑張って'],
    ['Hindi', 'शुभकामनाएँ'],
    ['a joined emoji', '🧑\u200d🚀'],
    ['a decomposed accent', 'cafe\u0301'],
    ['markup', '<b onclick="x">&amp;</b>'],
    ['JSON and escapes', '"},{"a":"\\n%s$&'],
    ['a property of every object', '__proto__'],
  ])('stay as they were typed: %s', async (_, text) => {
    const room = testRoom();
    const speaker = await room.player(text);
    const table = await openTable(room, speaker, { name: text });
    await table.sit(speaker);
    accepted(await table.send(speaker, 'chat', { text }));
    room.restart();
    const reader = await room.player('B');
    const { settings, seats } = (await table.send(reader, 'watch')).table;
    const [line] = reader.take('chat');
    expect([settings.name, seats[0].name, line.name, line.text]).toEqual([text, text, text, text]);
  });

  test.each([
    ['a null', '\0'],
    ['a line break', '\n'],
    ['a terminal escape', '\x1b[2J'],
    ['a delete', '\x7f'],
    ['a C1 control', '\x9b'],
    ['a line separator', '\u2028'],
    ['a right-to-left override', '\u202e'],
    ['a left-to-right override', '\u202d'],
    ['a direction isolate', '\u2067'],
    ['half of a surrogate pair', '\ud83d'],
  ])('are refused with %s', async (_, character) => {
    const room = testRoom();
    const a = await room.player('A');
    const table = await openTable(room, a);
    const text = `a${character}b`;
    const writes = recordWrites(room);
    const badName = problem(400, 'invalid-message', /^name: control characters/);
    expect(await room.http('POST', '/v1/guests', { name: text })).toEqual(badName);
    expect(
      await a.http('POST', '/v1/tables', { variant: 'holdem', limit: 'no-limit', seats: 2, name: text }),
    ).toEqual(badName);
    expect(await table.send(a, 'chat', { text })).toEqual(
      errorReply('invalid-message', /^text: control characters/),
    );
    expect(writes).toEqual([]);
  });

  test.each(['', '   ', '\u200b\u3164'])('are refused when nothing would show: %j', async (name) => {
    expect(await testRoom().http('POST', '/v1/guests', { name })).toEqual(
      problem(400, 'invalid-message', /visible/),
    );
  });
});
