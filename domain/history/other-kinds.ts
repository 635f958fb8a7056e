import { HAND_FIELD } from './split.ts';

const KINDS: readonly (readonly [start: RegExp, what: string])[] = [
  [/^PokerStars .*#\d/, 'a PokerStars hand history'],
  [/^\{"tapis":/, 'a Tapis events file, which "tapis audit" reads'],
  [/^\{[\s\S]*"(?:seesAllCards|tableName)"/, 'a hand saved as JSON, which "tapis verify" reads'],
  [/^(?:\{\s*"|\[\s*\{)/, 'JSON'],
  [/^<[!?a-z]/i, 'a web page or XML'],
  [/^(?!#).*\b(?:Hand|Game) (?:History|No|#)/i, "another site's hand history"],
];

/** What a file seems to be, if it has no PHH hand and is something that people mistake for one. */
export function otherKindOf(text: string): string | undefined {
  if (HAND_FIELD.test(text)) return undefined;
  const start = text.trimStart().slice(0, 4096);
  return KINDS.find(([pattern]) => pattern.test(start))?.[1];
}
