import { foldName } from '../protocol/names.ts';

/** Accents in any script. The marks that tell one Japanese syllable from another are not accents. */
const ACCENTS = /(?![\u3099\u309A])\p{Script=Inherited}|(?=\p{Mark})\p{Script=Hebrew}/gu;
const UNSEEN = /[\p{White_Space}\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** Capitals whose stroke does not come off as an accent, and the Greek and Cyrillic ones that are drawn as Latin. */
const DRAWN_AS = {
  A: 'ΑА',
  B: 'ΒВ',
  C: 'С',
  D: 'ĐÐ',
  E: 'ΕЕ',
  H: 'ĦΗН',
  I: 'ΙІ',
  J: 'Ј',
  K: 'ΚК',
  L: 'Ł',
  M: 'ΜМ',
  N: 'Ν',
  O: 'ØΟО',
  P: 'ΡР',
  S: 'Ѕ',
  T: 'ŦΤТ',
  X: 'ΧХ',
  Y: 'ΥУ',
  Z: 'Ζ',
};
const LATIN = new Map(
  Object.entries(DRAWN_AS).flatMap(([latin, others]) => [...others].map((other) => [other, latin])),
);

/** The same for names that look alike, which no two members of a club may have. */
export function lookOf(name: string): string {
  const bare = foldName(name.toLowerCase()).normalize('NFD').replace(ACCENTS, '').replace(UNSEEN, '');
  return [...bare].map((letter) => LATIN.get(letter) ?? letter).join('');
}
