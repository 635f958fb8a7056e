const JOINING = [
  'Arabic',
  'Syriac',
  'Nko',
  'Mongolian',
  'Devanagari',
  'Bengali',
  'Gurmukhi',
  'Gujarati',
  'Oriya',
  'Tamil',
  'Telugu',
  'Kannada',
  'Malayalam',
  'Sinhala',
  'Khmer',
  'Myanmar',
]
  .map((script) => `\\p{Script_Extensions=${script}}`)
  .join('');

/** Invisible characters in the places where they change how a name is drawn. */
const NEEDED = [
  // A joiner inside a word of Persian or an Indic script, or after the virama that ends one in Malayalam.
  `(?<=[${JOINING}])[\\u200C\\u200D](?=[${JOINING}])|(?<=\\u0D4D)\\u200D`,
  // A direction mark that puts punctuation or a number on its proper side of a right-to-left word.
  '(?<=[\\p{Script=Arabic}\\p{Script=Hebrew}])[\\u200E\\u200F\\u061C](?=[\\p{P}\\p{N}])|(?<=[\\p{Script=Arabic}\\p{Script=Hebrew}]\\p{P}+)[\\u200F\\u061C]',
  // Emoji: a choice of style, a keycap, a family, and the flag of a region.
  '(?<=\\p{Extended_Pictographic})(?<!\\p{Emoji_Presentation})\\uFE0F|(?<=[\\d#*])\\uFE0F(?=\\u20E3)',
  '(?<=\\p{Extended_Pictographic}\\uFE0F?|\\p{Emoji_Modifier})\\u200D(?=\\p{Extended_Pictographic})',
  '(?<=\\u{1F3F4})[\\u{E0030}-\\u{E007A}]{3,6}\\u{E007F}',
  // A choice among the forms of a Chinese character or a Mongolian letter.
  '(?<=\\p{Script=Han})[\\uFE00-\\uFE02\\u{E0100}-\\u{E01EF}]|(?<=\\p{Script=Mongolian})[\\u180B-\\u180F]',
].join('|');

const INVISIBLE = new RegExp(`(${NEEDED})|[\\p{Default_Ignorable_Code_Point}\\uFFF9-\\uFFFC]`, 'gu');
/** The blank braille pattern and the null notehead are symbols that draw nothing. */
const BLANKS = /[\p{White_Space}\u2800\u{1D159}]+/gu;

/** Drops what cannot be seen, so that two names which look the same for that reason are the same. */
export function tidyName(name: string): string {
  return name
    .replace(INVISIBLE, '$1')
    .replace(BLANKS, (run) => (run === '\u3000' ? run : ' '))
    .trim();
}

/** An accent with no letter under it does not count. */
export function showsACharacter(name: string): boolean {
  return /[^\p{Mark}\p{White_Space}\p{Default_Ignorable_Code_Point}]/u.test(name);
}

/** The name of a player, by id. Views are given one, since the log names nobody. */
export type Names = (playerId: string) => string;

/** For what is stored, and has its names joined in when it is read. */
export const NO_NAMES: Names = () => '';

/** The end of an id is random, so it tells apart players who have one name, or none. */
export function tagOf(playerId: string): string {
  return playerId.slice(-4);
}

/** For a player who has been erased, or whose issuer gave no name that can be shown. */
export function standInName(playerId: string): string {
  return `Player ${playerId.slice(-6)}`;
}

/** The same for names that differ only by case or width. Upper case, since Greek has two lower-case sigmas. */
export function foldName(name: string): string {
  return name.normalize('NFKC').toUpperCase();
}
