import { expect, test } from 'vitest';
import { nameSchema } from '../../../domain/protocol/fields.ts';

test.each(['\u2800', '\u2800 \u2800', '\u3164', '\u200B\u0301', '\u200D\uFE0F', '\u{1D159}'])(
  '%j shows nothing, and is no name',
  (name) => {
    expect(nameSchema.safeParse(name).error?.issues[0].message).toBe('expected some visible text');
  },
);

test.each([
  'Ann\u200B',
  'A\u200Dnn',
  'An\u200Cn',
  '\u2060Ann',
  'Ann\uFE0F',
  'A\u00ADnn',
  'Ann\u2800',
  'Ann\u3164',
  'Ann\u{E0061}',
  ' Ann\u200E ',
])('%j is Ann', (name) => {
  expect(nameSchema.parse(name)).toBe('Ann');
});

test.each([
  ['Persian', 'علی\u200Cرضا'],
  ['Sinhala', 'ශ්\u200Dරී'],
  ['a family', '👨\u200D👩\u200D👧'],
  ['a skin tone and a job', '👩🏽\u200D🚀'],
  ['a rainbow flag', '🏳\uFE0F\u200D🌈'],
  ['a suit', '♠\uFE0F Ace'],
  ['a keycap', '7\uFE0F\u20E3'],
  ['the flag of Wales', '🏴\u{E0067}\u{E0062}\u{E0077}\u{E006C}\u{E0073}\u{E007F}'],
  ['a variant of a Japanese character', '辻\u{E0100}\u3000太郎'],
])('%s keeps its invisible characters', (_, name) => {
  expect(nameSchema.parse(name)).toBe(name);
});

test('a joiner that joins nothing is dropped from Persian too', () => {
  expect(nameSchema.parse('علی\u200C')).toBe('علی');
});
