import { expect, test } from 'vitest';
import { splitHands } from '../../../domain/history/split.ts';
import { phh } from './phh.ts';

test('a file gives the same hands and lines wherever it is cut into pieces', () => {
  const text = `# A night\n[1]\n${phh()}[2]\nvariant\n[3]\nnote = '''\n[4]\n'''\n${phh()}`;
  const whole = [...splitHands([text])];
  expect(whole.map((each) => [each.hand, 'fault' in each ? each.line : each.source.line])).toEqual([
    [1, 2],
    [2, 10],
    [3, 11],
  ]);
  const windows = text.replaceAll('\n', '\r\n');
  for (let cut = 0; cut <= windows.length; cut++)
    expect([...splitHands([windows.slice(0, cut), '', windows.slice(cut)])]).toEqual(whole);
});

test('the first hand comes before much of the file has been read', () => {
  let read = 0;
  function* pieces() {
    while (read < 1000) yield `[${++read}]\n${phh()}`;
  }
  expect(splitHands(pieces()).next().value).toMatchObject({ hand: 1 });
  expect(read).toBeLessThan(20);
});
