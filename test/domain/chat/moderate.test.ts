import { expect, test } from 'vitest';
import { moderate, NEW_SPEAKER } from '../../../domain/chat/moderate.ts';
import { HOST } from '../../support/driven-table.ts';
import { emptyTable, SECOND, tableOf } from '../../support/scripted-table.ts';

/** Returns a function that says a line and answers "sent", or the code that the speaker is given. */
function chatAt(table) {
  const speakers = {};
  return (playerId, text) => {
    const line = { playerId, text, time: table.now };
    const ruling = moderate(
      { table: table.state, changedAt: table.now },
      speakers[playerId] ?? NEW_SPEAKER,
      line,
      table.room,
    );
    speakers[playerId] = ruling.speaker ?? speakers[playerId];
    return ruling.refused ?? ruling.warning?.refused ?? 'sent';
  };
}

test('a message that spells out cards is withheld with a warning, from anyone dealt in, folded or not', () => {
  const say = chatAt(tableOf('ABC').deal().play('A fold'));
  expect([say('A', 'I folded AhKd'), say('B', 'as de pique')]).toEqual(['cards-in-chat', 'cards-in-chat']);
  expect(say('A', 'sorry')).toBe('sent');
});

test('a repeat mutes the speaker for the hand, and the next hand starts clean', () => {
  const table = tableOf('AB').deal();
  const say = chatAt(table);
  expect(['K♠', 'K♠', 'hello'].map((text) => say('A', text))).toEqual(['cards-in-chat', 'muted', 'muted']);
  expect(say('B', 'hello')).toBe('sent');
  table.play('A raise 30, B fold');
  expect(say('A', 'hello')).toBe('sent');
  table.deal();
  expect(say('A', 'K♠')).toBe('cards-in-chat');
});

test('cards may be named once the hand is over, and by those who were not dealt in', () => {
  const table = tableOf('AB').deal();
  table.sit('C');
  const say = chatAt(table);
  expect([say('C', 'pocket aces'), say('spectator', 'pocket aces')]).toEqual(['sent', 'sent']);
  table.play('A fold');
  expect(say('A', 'I had pocket aces')).toBe('sent');
});

test('the filter never looks at the real cards', () => {
  const answers = ['AhKd', '7c2s'].map((held) => {
    const say = chatAt(tableOf('AB').deal({ A: held }));
    return [say('A', 'Ah'), say('A', 'AhKd')];
  });
  expect(answers).toEqual([
    ['sent', 'cards-in-chat'],
    ['sent', 'cards-in-chat'],
  ]);
});

test.each([
  [280, {}],
  [10, { chatMaxLength: 10 }],
])('a line has at most %i characters, and an emoji is one', (length, room) => {
  const say = chatAt(emptyTable({ room }));
  expect([say('A', '🙂'.repeat(length)), say('A', 'x'.repeat(length + 1))]).toEqual([
    'sent',
    'invalid-message',
  ]);
});

test.each([
  [5, {}],
  [2, { chatLinesPerTenSeconds: 2 }],
])('a player may send %i lines in ten seconds', (count, room) => {
  const table = emptyTable({ room });
  const say = chatAt(table);
  expect(Array.from({ length: count }, () => say('A', 'hi'))).toEqual(Array(count).fill('sent'));
  table.wait(10 * SECOND - 1);
  expect([say('A', 'hi'), say('B', 'hi')]).toEqual(['rate-limited', 'sent']);
  table.wait(1);
  expect(say('A', 'hi')).toBe('sent');
});

test('the host mutes and unmutes a player', () => {
  const table = tableOf('AB');
  const say = chatAt(table);
  table.send(HOST, { type: 'mute', playerId: 'A' });
  expect([say('A', 'hi'), table.each('muted')]).toEqual(['muted', { A: true, B: false }]);
  table.send(HOST, { type: 'unmute', playerId: 'A' });
  expect(say('A', 'hi')).toBe('sent');
});

test.each([{ private: true }, { spectators: false }])(
  'chat is closed to outsiders at a table with %j',
  (settings) => {
    expect(chatAt(emptyTable(settings))('A', 'hi')).toBe('forbidden');
  },
);
