import { MIXES, mostSeats } from '../../domain/contest/mix.ts';
import type { Limit, VariantName } from '../../domain/variants/variant.ts';
import { VARIANTS } from '../../domain/variants/variants.ts';
import type { NewTable } from '../sdk/index.ts';

/** Six seats where the game allows, at stakes that give a new wallet four buy-ins of 400 chips. */
export function botTable(variant: VariantName, limit: Limit): NewTable {
  const { maxSeats, forcedBets } = VARIANTS[variant];
  const stakes = forcedBets === 'blinds' ? { bigBlind: 10 } : { ante: 1, bringIn: 3, smallBet: 10 };
  return { variant, limit, seats: Math.min(6, maxSeats), stakes };
}

export function mixedBotTable(mix: keyof typeof MIXES): NewTable {
  return { mix, seats: Math.min(6, mostSeats(MIXES[mix].games)), stakes: { bigBlind: 10 } };
}
