// Only the words are looked at, never the real cards: a filter that knew them would give them away.

const RANK = '(?:10|[2-9tjqka])';
const RANK_WORD = 'ace|king|queen|jack|ten|nine|eight|seven|six|five|four|three|trey|two|deuce';
const RANK_WORDS = `(?:${RANK_WORD}|10|[2-9tjqka])(?:e?s|'s)`;
const FRENCH_RANK_WORD = 'as|roi|dame|reine|valet|dix|neuf|huit|sept|six|cinq|quatre|trois|deux';
const ANY_RANK = `(?:${RANK_WORD}|${FRENCH_RANK_WORD}|${RANK})`;
const SUIT_WORD = '(?:spade|heart|diamond|club|pique|coeur|carreau|trefle)';
const SUIT_SYMBOL = '[♠♥♦♣♤♡♢♧]';
const HOLDING = "(?:have|had|got|hold|holding|folded|i'?ve)";
const CLAIM = `(?:${HOLDING}|j'ai|j'avais|jete|couche)`;
const NO_NOUN = '(?=[.!?, ]*$|[.!?,] | (?:here|again|too|lol|and|but|so|aussi|encore|et|mais|mdr)\\b)';
const COURT = '(?:ace|king|queen|jack)';

const ANNOUNCEMENTS = [
  // K♠, and the playing cards of Unicode. French cards are lettered R, D and V.
  new RegExp(`(?:\\b(?:${ANY_RANK}|[rdv])|[♠♥♦♣♤♡♢♧]${RANK}) ?${SUIT_SYMBOL}|[\\u{1F0A1}-\\u{1F0DE}]`, 'iu'),
  new RegExp(`[♠♦♣♤♢♧]${RANK}\\b`, 'iu'),
  // A heart is also a verb, so the rank after one counts only as a capital or a number.
  /[♥♡](?:10|[2-9TJQKA])\b/u,
  // ace of spades, as de pique
  new RegExp(`\\b${ANY_RANK}[ -](?:of|de)[ -]${SUIT_WORD}`, 'i'),
  // pocket aces, a pair of kings, I have queens, une paire d'as
  new RegExp(`\\b(?:pocket|pair of|set of|trip|quad) (?:${RANK_WORDS}|rockets|([2-9tjqka])\\1)\\b`, 'i'),
  new RegExp(`\\bpair of ${RANK}\\b(?![ -]?\\w)`, 'i'),
  new RegExp(`\\b${HOLDING} (?:an? |the |two |three |four )?${COURT}s?\\b`, 'i'),
  new RegExp(`\\b${HOLDING} (?:(?:${RANK_WORD})e?s(?! of\\b)|[akq]-?[kqj]|a-?a|j-?j)\\b`, 'i'),
  // two aces, three 7s, kings full, deux rois
  new RegExp(
    `\\b(?:(?:two|three|four) (?:${RANK_WORD}|10|[2-9])'?e?s|[234] ${COURT}s|${COURT}s full)\\b`,
    'i',
  ),
  /\b(?:deux|trois|quatre) (?:as|rois|dames|valets)\b/i,
  // "I folded 7c". With more words after it, it is as likely a time: "I have 2h to play".
  new RegExp(`\\b${HOLDING} (?:an? |the )?${RANK}[cdhs]\\b(?! ?\\w)`, 'i'),
  new RegExp(`\\b(?:paire|brelan|carre) (?:de |d')(?:${FRENCH_RANK_WORD}|10|[2-9])s?\\b`, 'i'),
  /\bj'(?:ai|avais) (?:l'|une? |les? |la |deux |trois )(?:as|rois?|dames?|valets?)\b/i,
  // j'ai as roi, j'avais dame dix
  new RegExp(`\\bj'(?:ai|avais) (?:as|roi|dame|valet)[ -](?:et )?(?:${FRENCH_RANK_WORD}|10|[2-9])\\b`, 'i'),
  // I have A5, I folded J3, j'ai 99. Digits with a noun after them are an amount: "I have 99 chips".
  new RegExp(`\\b${CLAIM} (?:[akqjt]-?(?:10|[2-9])|[2-9]-?[aqj])[so]?\\b`, 'i'),
  new RegExp(`\\b(?:${CLAIM} ([2-9])\\1|(?:folded|hold|holding) [2-9]{2})${NO_NOUN}`, 'i'),
  /\b(?:[Hh]ave|had|got|hold|holding|folded|ai|avais) [AKQJT]{2}\b/,
  // ace-king, seven deuce offsuit
  new RegExp(`\\b${COURT}[ -](?:${RANK_WORD})\\b|\\b(?:as|roi|dame)-(?:roi|dame|valet|dix)\\b`, 'i'),
  new RegExp(`\\b${ANY_RANK}[ -]?${ANY_RANK} (?:suited|off-?suit)\\b`, 'i'),
  // Shorthand counts only in its usual capitals: AK, QQ, AJs, 72o, Kd.
  /\b(?:AA|KK|QQ|JJ|AK|AQ|KQ|[AKQJT][KQJT2-9][so]|[3-9][2-8]o|[KQJ][cdhs]|Ac|T[cd])\b/,
];

/** Two or more cards, run together or separated: AhKd, "10h 9h", [7h] [2c], "7h and 2c". */
const CARD_RUN = new RegExp(`\\b${RANK}[cdhs](?:(?:\\W{0,3}| and | et )${RANK}[cdhs])+\\b`, 'gi');
const CARD = new RegExp(`${RANK}[cdhs]`, 'gi');
const RUN_THAT_IS_A_WORD = /^(?:[Aa](?:cts|sks)|ACTS|ASKS)$/;
const CARD_THAT_IS_A_WORD = /^a[dhs]$/i;
const HOURS = /^(\d+)h(?: et | ?[-–] ?)(\d+)h$/;

/** "9h-10h" is a time of day, which runs forwards. A hand is told from its higher card. */
function isTimeOfDay(run: string): boolean {
  const [, from, to] = HOURS.exec(run) ?? [];
  return Number(from) < Number(to) || (from !== undefined && run.includes('et'));
}

/** "Ah, as I said", "Ah! As if" and "ah ah" are prose, while "Ah As" and "ahas" are a pair of aces. */
function isHand(run: string): boolean {
  if (RUN_THAT_IS_A_WORD.test(run) || isTimeOfDay(run)) return false;
  const cards = run.match(CARD) ?? [];
  if (new Set(cards.map((card) => card.toLowerCase())).size < 2) return false;
  const isProse = /[ ,.!?]/.test(run) && cards.every((card) => CARD_THAT_IS_A_WORD.test(card));
  return !isProse || (!/[.!?:;]/.test(run) && cards.every((card) => /^A[a-z]$/.test(card)));
}

/** The larger hands of Omaha, stud and draw go without suits: AAKK, A2345, 7-5-4-3-2. Bare digits are an amount. */
const RANK_RUN = /(?<![\w-])(?:(?=\d*[AKQJT])[AKQJT2-9]{4,7}|[AKQJT2-9](?:-[AKQJT2-9]){3,6})(?![\w-])/g;
const RANK_ORDERS = ['23456789TJQKA', 'A23456789TJQK'];

/** A hand is told in order, up or down, which "JAJAJA" and "AK47" are not. "AAAA" is a scream. */
function isInOrder(run: string): boolean {
  const ranks = [...run.replaceAll('-', '')];
  const sortings = RANK_ORDERS.map((order) => ranks.toSorted((a, b) => order.indexOf(a) - order.indexOf(b)));
  const tellings = sortings.flatMap((sorted) => [sorted.join(''), sorted.toReversed().join('')]);
  return new Set(ranks).size > 1 && tellings.includes(ranks.join(''));
}

/** Drops accents, invisible characters and full-width forms, so that none of them hides a card. */
function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{Mark}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/œ/gi, 'oe')
    .replace(/’/g, "'")
    .replace(/[\s_]+/g, ' ');
}

export function spellsOutCards(text: string): boolean {
  const words = plain(text);
  return (
    ANNOUNCEMENTS.some((pattern) => pattern.test(words)) ||
    (words.match(CARD_RUN) ?? []).some(isHand) ||
    (words.match(RANK_RUN) ?? []).some(isInOrder)
  );
}
