import { expect, test } from 'vitest';
import { spellsOutCards } from '../../../domain/chat/card-talk.ts';

const lines = (text) => text.trim().split(/\s*[|\n]\s*/);

const SHORTHAND = `
  AhKd | ahkd | AHKD | Ah Kd | Ah, Kd | [Ah Kd] | Ah/Kd | 10h 9h | Ts9s | 7c2d lol | I had AsAh | Ah As
  AcTs | AsKs | AhKdQc2s | folded 9c 9d | Kd | I have AK | QQ again | AJs | 72o | j'ai AK | i have ak | I have A-K
  [7h] [2c] | (7h)(2c) | 7h & 2c | 7h and 2c | ah and kd | ah et kd | ah.kd | ah_kd | I folded 7c | I have the 9h!
  I have 99 | I have A5 | I folded J3 | i had k9s | I have 77, sorry | I folded 72 | I have KT | j'ai 99 | I have 9h-10h | 10h-9h`;
const LARGER_HANDS = `
  AAKK | AKQJT | I made A2345 | 8642A | A-2-3-4-5 | I have 7-5-4-3-2 | KKQJ double suited`;
const SYMBOLS = `
  K♠ | k ♠ | 10♥ | A♦️K♦️ | 7♣2♦ | ♠A | ♥K | ♥️10 | Q♡ | R♠ | D♥ V♥ | 🂡 | ace ♠`;
const ENGLISH = `
  ace of spades | The Queen Of Hearts is mine | 7 of clubs | ten of diamonds | deuce of clubs | king-of-hearts
  pocket aces | POCKET KINGS | pocket 9s | pocket 77 | pocket rockets | pocket sixes | a pair of jacks
  pair of 8 | a pair of K
  set of tens | trip queens | quad deuces | I have aces | I folded a king | got two queens | I have tens
  I folded nines | I'm holding the ace | ace king | ace-queen | king jack | seven deuce offsuit | 9 8 suited
  two aces | three 7s | 3 kings | aces full | I've aces | ive two kings`;
const FRENCH = `
  as de pique | l'as de cœur | roi de coeur | dame de trèfle | Valet de Carreau | dix de pique | 7 de trèfle
  une paire d'as | paire d’as | paire de rois | brelan de dames | carré de valets | paire de 9
  j'ai l'as | J’ai deux rois | j'avais une dame | j'ai les as | as-roi | deux as | trois dames
  j'ai as roi | J'avais dame valet | j'ai roi 10`;
const DISGUISED = ['ＡｈＫｄ', 'A\u200BhK\u200Bd', 'ace   of   spades', 'pócket áces'];

const INNOCENT_ENGLISH = `
  Ah | ah | as | As | Ah well | ah ah ah | ahah | Ah, as I said | as good as it gets | As if | nice hand | gg | ty
  nh wp | good luck all | brb 5 min | back in 10s | he acts first | she asks a lot | Acts like a pro | that's an ad
  I have to go | I have two kids | I had ten minutes | I have tens of reasons | king of the hill | jack of all trades
  one of the clubs in town | my heart sank | I ♥ this game | a pair of shoes | out of pocket | set of rules
  what a trip | hi Jack | that was ace | it's 2 to call | raise to 40? | the 90s were great | 3rd time today
  thanks | cash game or sit-and-go? | a hearty welcome | two of us are left | OK | LOL | that's the 4th hand
  Ah! As if | Ah. As I said | I have 2h to play | I've got 10s left | I've two kids | I won 7532 | 5-4-3-2-1 go
  JAJAJA | AAAA | KKKK | TATA | two tenants | I ♥a good flop | a pair of 8 sided dice | set of 3
  I have 99 chips | I have 5k | I have 25 | I've got 33 minutes | all I have at the moment | I had a 5 minute break`;
const INNOCENT_FRENCH = `
  ah bon | Ah, tu as gagné | tu as de la chance | t'as vu ça ? | As-tu fini ? | bien joué | bonne chance à tous
  merci de tout cœur | ça pique | je reviens à 9h | rendez-vous à 10h30 | j'ai faim | j'ai deux enfants
  j'ai assez joué | une paire de lunettes | le roi du bluff | bonsoir madame | quoi de neuf ? | à toi de jouer
  j'ai un coup de cœur | il reste deux places | ah ah, tu as raison | j'ai la dalle | à demain
  Ah ! As-tu fini ? | entre 7h et 9h | deux astuces
  9h-10h | dispo 9h - 10h demain | j'ai 44 ans`;

test.each([...[SHORTHAND, LARGER_HANDS, SYMBOLS, ENGLISH, FRENCH].flatMap(lines), ...DISGUISED])(
  '"%s" spells out cards',
  (line) => {
    expect(spellsOutCards(line)).toBe(true);
  },
);

test.each([INNOCENT_ENGLISH, INNOCENT_FRENCH].flatMap(lines))('"%s" does not', (line) => {
  expect(spellsOutCards(line)).toBe(false);
});
