import { expect, test } from 'vitest';
import { lookOf } from '../../../domain/club/look-alikes.ts';

test.each([
  ['case', 'Marie', 'mARIE'],
  ['accents, composed or not', 'Zo\u00e9', 'Zoe\u0301'],
  ['accents', 'Zoë Müller', 'Zoe Muller'],
  ['a stroke', 'Søren Łukasz', 'Soren Lukasz'],
  ['spaces', 'Jean Luc', 'Jean\u3000\u00a0Lu c'],
  ['invisible characters', 'Anna', 'An\u200bna\u00ad\u200d'],
  ['width', 'Anna', 'Ａｎｎａ'],
  ['a sharp s', 'Strauß', 'STRAUẞ'],
  ['a dotted capital', 'İpek', 'ipek'],
  ['a Cyrillic letter', 'Anna', '\u0410nn\u0430'],
  ['Greek accents', 'Νίκος', 'ΝΙΚΟΣ'],
  ['Arabic vowel marks', 'مُحَمَّد', 'محمد'],
])('names that differ only by %s look alike', (_, one, other) => {
  expect(lookOf(one)).toBe(lookOf(other));
});

test.each([
  ['Anna', 'Anne'],
  ['Bob 1', 'Bob 2'],
  ['कमल', 'कमला'],
  ['ハン', 'バン'],
  ['🂡', '🂢'],
])('%s and %s do not', (one, other) => {
  expect(lookOf(one)).not.toBe(lookOf(other));
});
