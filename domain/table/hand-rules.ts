import type { HandRules } from '../hand/state.ts';
import type { Stakes, TableSettings } from '../protocol/play/table-settings.ts';

export const NO_RAKE: HandRules['rake'] = { percent: 0, cap: 0 };

/** The big blind, or in stud the small bet. */
export function unitOf(stakes: Stakes): number {
  return 'bigBlind' in stakes ? stakes.bigBlind : stakes.smallBet;
}

type HandSettings = Pick<
  TableSettings,
  'variant' | 'limit' | 'stakes' | 'maxRaises' | 'wholeRaises' | 'boards'
> & { readonly bombPot?: boolean };

/** What the hand engine is told of a table's settings. */
export function handRulesOf(
  { variant, limit, stakes, maxRaises, wholeRaises, boards, bombPot }: HandSettings,
  rake = NO_RAKE,
): HandRules {
  return {
    variant,
    limit,
    smallBet: limit === 'fixed-limit' ? stakes.smallBet : unitOf(stakes),
    bigBet: stakes.bigBet,
    bringIn: 'bringIn' in stakes ? stakes.bringIn : 0,
    maxRaises,
    wholeRaises: wholeRaises && limit !== 'fixed-limit',
    rake,
    ...(boards === 2 && { boards }),
    ...(bombPot && { bombPot }),
  };
}
