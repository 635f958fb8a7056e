import type { Limit, VariantName } from '../../../variants/variant.ts';

export interface StreetWords {
  /** Between `***` marks. A single draw has none. */
  readonly heading: string | null;
  /** Follows "folded" in the summary. */
  readonly when: string;
}

interface GameWords {
  readonly title: string;
  /** One for each of the variant's streets. */
  readonly streets: readonly StreetWords[];
}

const FLOP: readonly StreetWords[] = [
  { heading: 'HOLE CARDS', when: 'before Flop' },
  { heading: 'FLOP', when: 'on the Flop' },
  { heading: 'TURN', when: 'on the Turn' },
  { heading: 'RIVER', when: 'on the River' },
];

const STUD: readonly StreetWords[] = [
  ...['3rd', '4th', '5th', '6th'].map((nth) => ({ heading: `${nth} STREET`, when: `on the ${nth} Street` })),
  { heading: 'RIVER', when: 'on the River' },
];

const PREDRAW: StreetWords = { heading: 'DEALING HANDS', when: 'before the Draw' };
const SINGLE_DRAW: readonly StreetWords[] = [PREDRAW, { heading: null, when: 'after the Draw' }];
const TRIPLE_DRAW: readonly StreetWords[] = [
  PREDRAW,
  { heading: 'FIRST DRAW', when: 'after the 1st Draw' },
  { heading: 'SECOND DRAW', when: 'after the 2nd Draw' },
  { heading: 'THIRD DRAW', when: 'after the 3rd Draw' },
];

export const GAME_WORDS: Readonly<Record<VariantName, GameWords>> = {
  holdem: { title: "Hold'em", streets: FLOP },
  'short-deck': { title: "6+ Hold'em", streets: FLOP },
  omaha: { title: 'Omaha', streets: FLOP },
  'omaha-hi-lo': { title: 'Omaha Hi/Lo', streets: FLOP },
  'five-card-omaha': { title: '5 Card Omaha', streets: FLOP },
  'five-card-omaha-hi-lo': { title: '5 Card Omaha Hi/Lo', streets: FLOP },
  stud: { title: '7 Card Stud', streets: STUD },
  'stud-hi-lo': { title: '7 Card Stud Hi/Lo', streets: STUD },
  razz: { title: 'Razz', streets: STUD },
  'five-card-draw': { title: '5 Card Draw', streets: SINGLE_DRAW },
  'deuce-seven-single-draw': { title: 'Single Draw 2-7 Lowball', streets: SINGLE_DRAW },
  'deuce-seven-triple-draw': { title: 'Triple Draw 2-7 Lowball', streets: TRIPLE_DRAW },
  badugi: { title: 'Badugi', streets: TRIPLE_DRAW },
};

export const LIMIT_WORDS: Readonly<Record<Limit, string>> = {
  'no-limit': 'No Limit',
  'pot-limit': 'Pot Limit',
  'fixed-limit': 'Limit',
};
