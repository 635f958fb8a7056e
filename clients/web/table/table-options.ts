import type { GameName } from '../../../domain/contest/mix.ts';
import type { TableSettings } from '../../../domain/protocol/play/table-settings.ts';
import { VARIANTS } from '../../../domain/variants/variants.ts';
import type { Words } from '../words/en.ts';

// Which settings a table has, given its game and its kind. The form shows and sends exactly these, and a table's
// rules list exactly these.

export type Amount = Exclude<keyof Words['newTable']['fields'], 'prizes'>;
export type Switch =
  | 'private'
  | 'spectators'
  | 'calledClock'
  | 'muckBeatenHands'
  | 'wholeRaises'
  | 'buttonBlind'
  | 'noShortReturn';

export interface Shape extends Pick<TableSettings, 'buttonBlind'> {
  readonly games: readonly GameName[];
  readonly isCash: boolean;
  readonly hasCalledClock: boolean;
}

export interface Options {
  /** What a table costs. */
  readonly prices: readonly Amount[];
  readonly others: readonly Amount[];
  readonly switches: readonly Switch[];
  readonly hasStraddle: boolean;
}

const only = <const Name>(isWanted: boolean, ...names: Name[]) => (isWanted ? names : []);

/** A mix has its stakes stated as blinds if any of its games has them. */
export function haveBlinds(games: readonly GameName[]): boolean {
  return games.some(({ variant }) => VARIANTS[variant].forcedBets === 'blinds');
}

export function optionsOf({ games, buttonBlind, isCash, hasCalledClock }: Shape): Options {
  const hasBlinds = haveBlinds(games);
  const isFixed = ({ limit }: GameName) => limit === 'fixed-limit';
  const stakes: Amount[] = hasBlinds
    ? ['bigBlind', ...only(!buttonBlind, 'smallBlind'), 'ante']
    : ['smallBet', 'bringIn', 'ante'];
  return {
    prices: isCash ? stakes : ['entry', 'startingStack', 'levelMinutes'],
    others: [
      ...(isCash ? (['minBuyIn', 'maxBuyIn'] as const) : stakes),
      ...only(games.some(isFixed) && hasBlinds, 'smallBet'),
      ...only(games.some(isFixed), 'bigBet', 'maxRaises'),
      ...only(hasCalledClock, 'callAfterSeconds', 'houseAfterSeconds'),
      ...only(!hasCalledClock, 'turnSeconds', 'timeBankSeconds'),
      ...only(isCash, 'sitOutHands', 'seatHoldSeconds'),
      'sitOutMinutes',
      'maxPauseMinutes',
    ],
    switches: [
      'spectators',
      'calledClock',
      'muckBeatenHands',
      ...only(!games.every(isFixed), 'wholeRaises'),
      ...only(hasBlinds, 'buttonBlind'),
      ...only(isCash, 'noShortReturn'),
    ],
    hasStraddle: isCash && hasBlinds && !buttonBlind,
  };
}

export function amountsIn(settings: TableSettings): Partial<Record<Amount, number>> {
  const { stakes, buyIn, sitAndGo, calledClock } = settings;
  return { ...settings, ...stakes, ...sitAndGo, ...calledClock, minBuyIn: buyIn.min, maxBuyIn: buyIn.max };
}
