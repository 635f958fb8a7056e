import type { NewTable } from '../../../domain/protocol/play/new-table.ts';
import { type Limit, VARIANT_NAMES, type VariantName } from '../../../domain/variants/variant.ts';
import { botTable, mixedBotTable } from '../tables.ts';

const CUSTOMARY_LIMITS: Readonly<Record<VariantName, Limit>> = {
  holdem: 'no-limit',
  omaha: 'pot-limit',
  'five-card-draw': 'fixed-limit',
  stud: 'fixed-limit',
  'omaha-hi-lo': 'fixed-limit',
  'stud-hi-lo': 'fixed-limit',
  razz: 'fixed-limit',
  'short-deck': 'no-limit',
  'deuce-seven-single-draw': 'no-limit',
  'deuce-seven-triple-draw': 'fixed-limit',
  badugi: 'fixed-limit',
  'five-card-omaha': 'pot-limit',
  'five-card-omaha-hi-lo': 'pot-limit',
};

/** Long enough to read the chances before each street of an all-in. */
export const RUN_OUT_SECONDS = 1.5;

const HOME_GAME: NewTable = {
  ...botTable('holdem', 'no-limit'),
  name: 'Home game',
  runItTwice: true,
  bombPots: { everyHands: 5, ante: 20, boards: 2 },
};

/** In the order that they open, by the names that the state file keeps them under. */
export const HOUSE_TABLES: ReadonlyMap<string, NewTable> = new Map([
  ...VARIANT_NAMES.map((variant) => [variant, botTable(variant, CUSTOMARY_LIMITS[variant])] as const),
  ['home-game', HOME_GAME],
  ['eight-game', mixedBotTable('eight-game')],
]);
