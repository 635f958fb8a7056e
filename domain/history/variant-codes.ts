import { LIMITS, type Limit, VARIANT_NAMES, type VariantName } from '../variants/variant.ts';

const LIMIT_LETTERS: Readonly<Record<Limit, string>> = {
  'no-limit': 'N',
  'pot-limit': 'P',
  'fixed-limit': 'F',
};

const GAME_CODES: Readonly<Record<VariantName, string>> = {
  holdem: 'T',
  omaha: 'O',
  'five-card-draw': '5D',
  stud: '7S',
  'omaha-hi-lo': 'O/8',
  'stud-hi-lo': '7S/8',
  razz: 'R',
  'short-deck': 'S',
  'deuce-seven-single-draw': '2L1D',
  'deuce-seven-triple-draw': '2L3D',
  badugi: 'B',
  'five-card-omaha': '5O',
  'five-card-omaha-hi-lo': '5O/8',
};

export interface Game {
  readonly variant: VariantName;
  readonly limit: Limit;
}

export function codeOf({ variant, limit }: Game): string {
  return LIMIT_LETTERS[limit] + GAME_CODES[variant];
}

/** PHH defines eleven of these codes. The rest extend its scheme to every game at every limit. */
const GAMES: ReadonlyMap<string, Game> = new Map(
  LIMITS.flatMap((limit) => VARIANT_NAMES.map((variant) => [codeOf({ variant, limit }), { variant, limit }])),
);

export const CODE_SCHEME = `N, P or F followed by one of ${Object.values(GAME_CODES).join(', ')}`;

export function gameOf(code: string): Game | undefined {
  return GAMES.get(code);
}
