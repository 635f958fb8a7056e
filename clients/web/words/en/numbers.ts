export const n = new Intl.NumberFormat('en').format;
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
export const place = (rank: number) => `${rank}${SUFFIXES[ordinals.select(rank)] ?? 'th'}`;
export const cards = (count: number) => (count === 1 ? '1 card' : `${count} cards`);
