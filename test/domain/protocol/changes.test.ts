import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChange, comparer } from '../../../domain/protocol/patches/changes.ts';
import { withLongNames } from '../../../domain/protocol/patches/short-names.ts';

/** Few names and values, so that two of them are often alike. */
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, 0, 1, '', 'a', '{"seat":', true),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('seat', '0', '"'), fc.option(tie('value'), { nil: undefined })),
  ),
}));

const read = (json) => withLongNames(JSON.parse(json));
const sent = (json) => JSON.parse(JSON.stringify(json));

test('a change turns any JSON value into any other, and leaves the first as it was', () => {
  fc.assert(
    fc.property(value, value, (before, after) => {
      const [held, change] = [sent(before), comparer()(before, after)];
      expect(change === undefined ? held : applyChange(held, read(change))).toStrictEqual(sent(after));
      expect(held).toStrictEqual(sent(before));
    }),
    { numRuns: 2000 },
  );
});

test('a change names only what differs', () => {
  const before = { seats: [{ stack: 9 }, { stack: 5, bot: true }], board: [], hand: null, pot: 3 };
  const after = { seats: [{ stack: 9 }, { stack: 4 }], board: ['As'], hand: { number: 1 }, pot: 3 };
  expect(read(comparer()(before, after))).toEqual({
    seats: { 1: { stack: 4, bot: [] } },
    board: [['As']],
    hand: [{ number: 1 }],
  });
});

test('an object that two viewers share is compared with what each of them had', () => {
  const [compare, shared] = [comparer(), { cards: [null] }];
  expect([compare({ cards: [null] }, shared), compare({ cards: ['As'] }, shared)]).toEqual([
    undefined,
    '{"c":{"0":null}}',
  ]);
});

test.each([
  [{ hand: null }, { hand: { number: 2 } }],
  [{ seats: [1] }, { seats: { 1: 2 } }],
])('a change that was made from another value is refused: %j', (before, change) => {
  expect(() => applyChange(before, change)).toThrow(TypeError);
});
