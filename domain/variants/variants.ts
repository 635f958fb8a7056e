import { badugi, deuceSevenSingleDraw, deuceSevenTripleDraw, fiveCardDraw } from './draw-games.ts';
import { fiveCardOmaha, fiveCardOmahaHiLo, holdem, omaha, omahaHiLo, shortDeck } from './flop-games.ts';
import { razz, stud, studHiLo } from './stud-games.ts';
import type { Variant, VariantName } from './variant.ts';

export const VARIANTS: Readonly<Record<VariantName, Variant>> = {
  holdem,
  omaha,
  'five-card-draw': fiveCardDraw,
  stud,
  'omaha-hi-lo': omahaHiLo,
  'stud-hi-lo': studHiLo,
  razz,
  'short-deck': shortDeck,
  'deuce-seven-single-draw': deuceSevenSingleDraw,
  'deuce-seven-triple-draw': deuceSevenTripleDraw,
  badugi,
  'five-card-omaha': fiveCardOmaha,
  'five-card-omaha-hi-lo': fiveCardOmahaHiLo,
};
