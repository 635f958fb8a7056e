import { at } from '../invariant.ts';
import type { Game, Mix, Stakes, TableSettings } from '../protocol/play/table-settings.ts';
import { maxSeatsWith } from '../variants/boards.ts';
import type { VariantName } from '../variants/variant.ts';
import { VARIANTS } from '../variants/variants.ts';

export type GameName = Pick<Game, 'variant' | 'limit'>;
type Games = Pick<TableSettings, 'variant' | 'limit' | 'stakes' | 'mix' | 'buttonBlind'>;

const fixedLimit = (variant: VariantName): GameName => ({ variant, limit: 'fixed-limit' });
const HORSE = (['holdem', 'omaha-hi-lo', 'razz', 'stud', 'stud-hi-lo'] as const).map(fixedLimit);

/** A table stores only the name, so neither a list nor the way that stakes are derived below may ever change. */
export const MIXES: Readonly<Record<Extract<Mix, string>, { title: string; games: readonly GameName[] }>> = {
  horse: { title: 'HORSE', games: HORSE },
  'eight-game': {
    title: 'Eight-game',
    games: [
      fixedLimit('deuce-seven-triple-draw'),
      ...HORSE,
      { variant: 'holdem', limit: 'no-limit' },
      { variant: 'omaha', limit: 'pot-limit' },
    ],
  },
};

export function mostSeats(games: readonly Pick<Game, 'variant'>[], boards = 1): number {
  return Math.min(...games.map(({ variant }) => maxSeatsWith(VARIANTS[variant], boards)));
}

/** A table's games in order, which is one without a mix, at its own stakes or at those of a level. */
export function gamesOf(settings: Games, stakes = settings.stakes): Game[] {
  const { mix, variant, limit } = settings;
  if (!mix) return [{ variant, limit, stakes }];
  const games: Exclude<Mix, string>['games'] = typeof mix === 'string' ? MIXES[mix].games : mix.games;
  return games.map((game) => ({
    variant: game.variant,
    limit: game.limit,
    stakes: game.stakes
      ? risen(game.stakes, settings.stakes, stakes)
      : derivedStakes(game.variant, stakes, settings.buttonBlind),
  }));
}

/** Every amount in the stakes of those games. */
export function stakeAmounts(settings: Games, stakes = settings.stakes): number[] {
  return gamesOf(settings, stakes).flatMap((game) =>
    Object.values(game.stakes).filter((amount) => amount !== undefined),
  );
}

/** The place in the mix of a level's game. Levels count from 1. */
export function gameAtLevel(settings: Games, level: number): number {
  return (level - 1) % gamesOf(settings).length;
}

export function gameOfLevel(settings: Games, { level, stakes }: { level: number; stakes: Stakes }): Game {
  return at(gamesOf(settings, stakes), gameAtLevel(settings, level));
}

/** Every game keeps the table's two bets, and a game with blinds keeps its blinds. */
export function derivedStakes(variant: VariantName, table: Stakes, buttonBlind: boolean): Stakes {
  const hasBlinds = VARIANTS[variant].forcedBets === 'blinds';
  if (hasBlinds === 'bigBlind' in table) return table;
  const { smallBet, bigBet } = table;
  if (!hasBlinds) return studStakesAt(table);
  return {
    smallBlind: buttonBlind ? 0 : Math.floor(smallBet / 2),
    bigBlind: smallBet,
    ante: 0,
    smallBet,
    bigBet,
  };
}

/** The ante is a tenth of the small bet, and the bring-in a quarter. */
export function studStakesAt({ smallBet, bigBet }: Pick<Stakes, 'smallBet' | 'bigBet'>): Stakes {
  const part = (divisor: number) => Math.max(1, Math.floor(smallBet / divisor));
  return { ante: part(10), bringIn: part(4), smallBet, bigBet };
}

/** A game's own stakes keep their proportion to the table's small bet, and a level's big-blind ante to its blind. */
function risen(own: Stakes, opening: Stakes, level: Stakes): Stakes {
  const scale = (amount: number, by = level.smallBet / opening.smallBet) =>
    amount && Math.min(Number.MAX_SAFE_INTEGER, Math.max(1, Math.round(amount * by)));
  const bets = { ante: scale(own.ante), smallBet: scale(own.smallBet), bigBet: scale(own.bigBet) };
  if ('bringIn' in own) return { ...bets, bringIn: scale(own.bringIn) };
  const blinds = { smallBlind: scale(own.smallBlind), bigBlind: scale(own.bigBlind), ...bets };
  return 'bigBlind' in level && level.bigBlindAnte && own.ante === 0
    ? { ...blinds, bigBlindAnte: scale(level.bigBlindAnte, blinds.bigBlind / level.bigBlind) }
    : blinds;
}
